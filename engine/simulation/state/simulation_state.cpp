#include "engine/simulation/state/simulation_state.h"

#include "engine/core/hash.h"

#include <fmt/core.h>

namespace corbel {
namespace {

void addDamageTo(Hasher& hasher, const DamageMap& damage) {
    for (const auto& [cell, amount] : damage) {
        hasher.addEach(cell).add(amount);
    }
    hasher.add(damage.size());
}

void addJointsTo(Hasher& hasher, const JointStates& joints) {
    for (const auto& [cells, state] : joints.all()) {
        hasher.addEach(cells.first).addEach(cells.second).add(static_cast<int>(state));
    }
}

/// Turns each joined group of a loose building's blocks into a piece.
void loosen(const Level& level, SimulationState& state) {
    std::map<BuildingId, BlockGrid> buildings;
    level.looseBlocks().forEach([&](const Block& block) { buildings[block.kind.building].insert(block); });
    std::vector<std::vector<Block>> groups;
    for (auto& [id, blocks] : buildings) {
        std::ranges::move(joinedGroups(std::move(blocks)), std::back_inserter(groups));
    }
    // Their ids must not follow from the order of the file's records.
    std::ranges::sort(groups, GridOrder(), [](const std::vector<Block>& group) { return group[0].cell; });
    for (std::vector<Block>& group : groups) {
        const Cell origin = gridOriginFor(group);
        const JointStates joints = state.joints.among(group, -origin);
        state.things.anchors.followDetachment(group, origin, state.pieces.nextId());
        state.things.ties.followDetachment(group, origin, state.pieces.nextId());
        DamageMap damage;
        for (Block& block : group) {
            state.standing.erase(block);
            state.joints.forget(block.cell);
            if (const auto entry = state.damage.edit().extract(block.cell)) {
                damage[block.cell - origin] = entry.mapped();
            }
            block.cell -= origin;
        }
        Piece piece =
            Piece::placed(std::make_shared<PieceShape>(std::move(group), level.materials), {toMetres(origin)});
        piece.joints = joints;
        piece.home = origin;
        piece.collapse = Collapses::startedBy(state.pieces.nextId());
        piece.damage = Shared(std::move(damage));
        state.pieces.add(std::move(piece));
    }
}

std::uint64_t digestOf(const Piece& piece) {
    const Quat& turn = piece.pose.rotation;
    Hasher hasher;
    hasher.add(piece.shape->digest).add(piece.isRubble).add(piece.stillFrames).addEach(piece.pose.position);
    hasher.addEach(Vec3(turn.x, turn.y, turn.z)).add(turn.w).addEach(piece.velocity).addEach(piece.spin);
    addDamageTo(hasher, *piece.damage);
    addJointsTo(hasher, piece.joints);
    return hasher.value();
}

} // namespace

std::optional<std::int64_t> SimulationState::count(Count which) const {
    switch (which) {
    case Count::Frames:
        return frame;
    case Count::RestFrame:
        return isAtRest() ? std::optional(lastMoveFrame) : std::nullopt;
    case Count::Standing:
        return standing.size();
    case Count::Falling:
        return pieces.fallingBlocks();
    case Count::Rubble:
        return pieces.rubbleBlocks();
    case Count::Broken:
        return broken;
    default:
        return lost;
    }
}

void SimulationState::forgetPast() {
    // The rules look back for a fraction of this.
    constexpr int keptFrames = 2 * framesPerSecond;
    constexpr EventIndex page = decltype(events)::pageSize;
    while (forgottenEvents + page < events.size() && events[forgottenEvents + page - 1].frame < frame - keptFrames) {
        for (const Event& event : std::span(&events[forgottenEvents], page)) {
            if (event.type == EventType::Broken) {
                forgottenBreaks.append({event.at, event.block});
            }
        }
        events.blankPageOf(forgottenEvents);
        forgottenEvents += page;
    }
    pieces.shrink();
    lostShapes = {};
    buriedThrows = {};
}

std::string SimulationState::hash() const {
    return fmt::format("{:016x}", digest());
}

std::uint64_t SimulationState::digest() const {
    Hasher hasher;
    hasher.add(terrain.digest()).add(standingDigest).add(broken).add(lost);
    addDamageTo(hasher, *damage);
    addJointsTo(hasher, joints);
    pieces.forEach([&](PieceId id, const Piece& piece) { hasher.add(id).add(digestOf(piece)); });
    things.addTo(hasher, frame);
    forcing.addTo(hasher, frame);
    return hasher.value();
}

PieceSet keptPieces(const Level& level) {
    std::vector<Piece> rubble;
    for (const KeptRubble& kept : *level.rubble) {
        Piece& piece = rubble.emplace_back(Piece::placed(std::make_shared<PieceShape>(kept.blocks, level.materials),
                                                         {kept.pose.position, normalize(kept.pose.rotation)}));
        piece.isRubble = !kept.motion;
        if (kept.motion) {
            piece.velocity = kept.motion->velocity;
            piece.spin = kept.motion->spin;
        }
        piece.isRagged = kept.isRagged;
        piece.keptAs = rubble.size() - 1;
        piece.damage = Shared(kept.damage);
        piece.joints = kept.joints;
    }

    std::ranges::sort(rubble, {}, [](const Piece& piece) {
        return std::tuple(piece.pose.position.y, piece.pose.position.z, piece.pose.position.x, digestOf(piece));
    });
    PieceSet pieces;
    for (Piece& piece : rubble) {
        piece.collapse = Collapses::startedBy(pieces.nextId());
        pieces.add(std::move(piece));
    }
    return pieces;
}

SimulationState unhashedStart(const Level& level) {
    SimulationState state{
        .terrain = level.terrain, .standing = level.blocks, .damage = level.damage, .pieces = keptPieces(level)};
    state.joints = level.joints;
    state.things = ThingStates::of(level, state.pieces);
    loosen(level, state);
    return state;
}

SimulationState startingState(const Level& level) {
    SimulationState state = unhashedStart(level);
    state.standingDigest = digestOf(state.standing, level.materials);
    return state;
}

std::uint64_t digestOf(const BlockGrid& standing, const MaterialTable& materials) {
    std::uint64_t digest = 0;
    standing.forEach([&](const Block& block) { digest += digestOf(block, materials); });
    return digest;
}

CellSet namedCellsOf(const SimulationState& state) {
    CellSet cells;
    std::ranges::copy(*state.damage | std::views::keys, std::inserter(cells, cells.end()));
    for (const auto& [pair, joint] : state.joints.all()) {
        cells.insert(pair.first);
    }
    for (std::uint32_t id = 0; id < state.things.anchors.size(); ++id) {
        if (const Anchor& anchor = state.things.anchors[id]; anchor.holder == standingBlocksId) {
            cells.insert(anchor.cell);
        }
    }
    for (const Tie& tie : *state.things.ties.all) {
        for (std::size_t end = 0; end < 2; ++end) {
            for (const Tie::Strand& strand : *tie.strands) {
                if (tie.ends[end].holder == standingBlocksId) {
                    cells.insert(strand.cells[end]);
                }
            }
        }
    }
    return cells;
}

} // namespace corbel
