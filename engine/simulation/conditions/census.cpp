#include "engine/simulation/conditions/census.h"

#include "engine/physics/collision/compound_shape.h"

namespace corbel {

double Sighting::top() const {
    const BlockShape shape(block, block.centre());
    return centre().y + shape.convex.extent(conjugate(grid.rotation) * upward);
}

void forEachSighting(const SimulationState& state, const BuildingList& buildings, std::span<const Subject> subjects,
                     const std::function<void(std::size_t, const Sighting&)>& visit) {
    if (subjects.empty()) {
        return;
    }
    const SubjectIndex index(subjects, buildings);
    const auto consider = [&](const Sighting& seen) {
        forEachNarrow(seen.block, [&](const Block& block) {
            const Sighting own{seen.state, block, seen.grid};
            index.forEachAbout(block.kind.building, own.centre(), [&](std::size_t subject) { visit(subject, own); });
        });
    };
    // A chunk's palette tells whether it has any of the building, so the rest of a town costs next to nothing.
    state.standing.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        const IntBox cells = BlockChunk::cellsOf(key);
        const Box reach = chunk.boundsAt(key).grown(blockSides.back() * cellSize);
        if (std::ranges::any_of(chunk.palette(), [&](const BlockChunk::Entry& entry) {
                return index.mayConcern(entry.kind.building, reach);
            })) {
            state.standing.forEachIn(cells, [&](const Block& block) {
                if (cells.contains(block.cell)) {
                    consider({Measure::Standing, block});
                }
            });
        }
    });
    state.pieces.forEach([&](PieceId, const Piece& piece) {
        const Box reach = piece.roughBounds();
        if (!index.mayConcern(std::nullopt, reach)) {
            return;
        }
        const Pose grid = piece.gridPose();
        std::optional<BuildingId> building;
        bool concerns = false;
        for (const Block& block : piece.shape->blocks) {
            if (std::exchange(building, block.kind.building) != block.kind.building) {
                concerns = index.mayConcern(building, reach);
            }
            if (concerns) {
                consider({piece.isRubble ? Measure::Rubble : Measure::Falling, block, grid});
            }
        }
    });
    const auto considerBroken = [&](const Vec3& at, const BlockKind& kind) {
        const Block block = Block::firstOf(kind);
        consider({Measure::Broken, block, {at - block.centre()}});
    };
    for (const auto& [at, kind] : state.forgottenBreaks) {
        considerBroken(at, kind);
    }
    for (EventIndex number = state.forgottenEvents; number < state.events.size(); ++number) {
        if (const Event& event = state.events[number]; event.type == EventType::Broken) {
            considerBroken(event.at, event.block);
        }
    }
}

std::vector<BuildingCounts> countByBuilding(const SimulationState& state, const BuildingList& buildings) {
    std::vector<BuildingCounts> counts(buildings.nextId());
    const auto count = [&](const BlockKind& kind, std::size_t column) {
        if (kind.building < counts.size()) {
            counts[kind.building][column] += kind.count();
        }
    };
    forEachSighting(state, buildings, std::array{Subject()}, [&](std::size_t, const Sighting& seen) {
        count(seen.block.kind, static_cast<std::size_t>(seen.state));
    });
    for (const auto& shape : state.lostShapes) {
        for (const Block& block : shape->blocks) {
            count(block.kind, buildingCountKinds.size() - 1);
        }
    }
    return counts;
}

} // namespace corbel
