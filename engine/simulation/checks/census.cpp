#include "engine/simulation/checks/census.h"

#include "engine/physics/collision/compound_shape.h"

namespace corbel {

double Sighting::top() const {
    const BlockShape shape(block, block.centre());
    return centre().y + shape.convex.extent(conjugate(grid.rotation) * upward);
}

void forEachSighting(const SimulationState& state, const BuildingList& buildings,
                     const std::optional<std::string>& building, const std::optional<Box>& box,
                     const std::function<void(const Sighting&)>& visit) {
    const std::vector<BuildingId> ids = building ? buildings.idsNamed(*building) : std::vector<BuildingId>();
    const auto isNamed = [&](const BlockKind& kind) {
        return !building || std::ranges::binary_search(ids, kind.building);
    };
    const auto consider = [&](const Sighting& seen) {
        if (isNamed(seen.block.kind) && (!box || box->contains(seen.centre()))) {
            visit(seen);
        }
    };
    // A chunk's palette tells whether it has any of the building, so the rest of a town costs next to nothing.
    state.standing.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        const IntBox cells = BlockChunk::cellsOf(key);
        if ((!box || box->overlaps(toMetres(cells.grown(blockSides.back())))) &&
            std::ranges::any_of(chunk.palette(), isNamed, &BlockChunk::Entry::kind)) {
            state.standing.forEachIn(cells, [&](const Block& block) {
                if (cells.contains(block.cell)) {
                    consider({Measure::Standing, block});
                }
            });
        }
    });
    state.pieces.forEach([&](PieceId, const Piece& piece) {
        if (!box || box->overlaps(piece.roughBounds())) {
            const Pose grid = piece.gridPose();
            for (const Block& block : piece.shape->blocks) {
                consider({piece.isRubble ? Measure::Rubble : Measure::Falling, block, grid});
            }
        }
    });
    const auto considerBroken = [&](const Vec3& at, const BlockKind& kind) {
        consider({Measure::Broken, {Cell(0), kind}, {at - kind.size() / 2}});
    };
    for (const auto& [at, kind] : state.forgottenBreaks) {
        considerBroken(at, kind);
    }
    for (EventIndex index = state.forgottenEvents; index < state.events.size(); ++index) {
        if (const Event& event = state.events[index]; event.type == EventType::Broken) {
            considerBroken(event.at, event.block);
        }
    }
}

std::vector<BuildingCounts> countByBuilding(const SimulationState& state, const BuildingList& buildings) {
    std::vector<BuildingCounts> counts(buildings.nextId());
    const auto count = [&](const BlockKind& kind, std::size_t column) {
        if (kind.building < counts.size()) {
            ++counts[kind.building][column];
        }
    };
    forEachSighting(state, buildings, {}, {},
                    [&](const Sighting& seen) { count(seen.block.kind, static_cast<std::size_t>(seen.state)); });
    for (const auto& shape : state.lostShapes) {
        for (const Block& block : shape->blocks) {
            count(block.kind, buildingCountKinds.size() - 1);
        }
    }
    return counts;
}

} // namespace corbel
