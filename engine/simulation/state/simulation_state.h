#pragma once

#include "engine/blocks/parts/wide_bundles.h"
#include "engine/level/level.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/simulation/state/collapses.h"
#include "engine/simulation/state/event.h"
#include "engine/simulation/state/forcing.h"
#include "engine/simulation/state/load_state.h"
#include "engine/simulation/state/observation.h"
#include "engine/simulation/state/score.h"
#include "engine/simulation/state/thing_states.h"

namespace corbel {

/// One frame of a simulation, complete: stepping on from a copy gives the same bits. A copy shares all that it can.
struct SimulationState {
    int frame = 0;
    Terrain terrain;
    BlockGrid standing;
    /// The sum of the standing blocks' digests, kept up to date so that hashing does not visit them.
    std::uint64_t standingDigest = 0;
    Shared<DamageMap> damage;
    JointStates joints; ///< of the standing blocks
    PieceSet pieces;
    SharedList<Event> events;
    EventIndex forgottenEvents = 0; ///< the first so many are blank
    /// The place and the kind of each block that broke in those, for conditions to count.
    SharedList<std::pair<Vec3, BlockKind>> forgottenBreaks;
    std::int64_t broken = 0;
    std::int64_t lost = 0;
    SharedList<std::shared_ptr<const PieceShape>> lostShapes;
    int lastMoveFrame = 0; ///< the last frame that motion led to
    /// Blocks that are placed apart from all others start a building. Those are numbered on from the level's.
    std::uint32_t placedBuildings = 0;
    /// The frame and the place of each throw that began inside something. It is no event, so as not to renumber those.
    SharedList<std::pair<int, Vec3>> buriedThrows;

    ThingStates things;
    Score score; ///< it stays empty in a level without a challenge

    LoadState loads;
    Forcing forcing;
    Collapses collapses;
    std::shared_ptr<const Observation> observation;

    [[nodiscard]] bool isAtRest() const {
        return pieces.falling().empty() && !loads.isSolving() && !things.isPending(frame) && forcing.isCalm();
    }
    /// Frees what only tells of the distant past, which changes no later frame.
    void forgetPast();
    /// One of the report's whole numbers. Only `restFrame` can be missing.
    [[nodiscard]] std::optional<std::int64_t> count(Count which) const;
    /// Sixteen hex digits. The frame number is left out, so a world at rest keeps its hash.
    [[nodiscard]] std::string hash() const;
    /// The same as a number.
    [[nodiscard]] std::uint64_t digest() const;
};

/// The level's kept rubble, with ids that do not depend on its order in the file.
PieceSet keptPieces(const Level& level);

/// Frame 0 of a level, to show. Its hash is wrong, which spares a visit to every block.
SimulationState unhashedStart(const Level& level);

/// Frame 0 of a level, with its blocks as they are authored.
SimulationState startingState(const Level& level);

/// What `standingDigest` is for these blocks.
std::uint64_t digestOf(const BlockGrid& standing, const MaterialTable& materials);

/// The standing blocks that its damage, joints, anchors and ties refer to, by their lowest cells.
CellSet namedCellsOf(const SimulationState& state);

} // namespace corbel
