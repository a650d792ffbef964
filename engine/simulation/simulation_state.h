#pragma once

#include "engine/core/work.h"
#include "engine/level/level.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/simulation/checks/score.h"
#include "engine/simulation/event.h"
#include "engine/simulation/things/thing_states.h"
#include "engine/structure/building_load.h"

namespace corbel {

/// A change to the loads of the building that holds a block.
struct Disturbance {
    Block block;
    Cause cause;
    bool isPlaced = false;        ///< the block is new, and so is its weight
    std::optional<PieceId> piece; ///< that now weighs on the block more, or less, or elsewhere
};

class Review;

/// A look at one building that may take several frames, and the effort that it has been granted so far.
struct OpenReview {
    std::shared_ptr<Review> review;
    Effort granted = 0;
};

/// What a piece put on standing blocks when they were last solved for it.
struct Burden {
    double force = 0;
    Vec3 at{0};
    std::vector<Block> blocks;
};

/// One frame of a simulation, complete: stepping on from a copy gives the same bits. A copy shares all that it can.
struct SimulationState {
    int frame = 0;
    Terrain terrain;
    BlockGrid standing;
    /// The sum of the standing blocks' digests, kept up to date so that hashing does not visit them.
    std::uint64_t standingDigest = 0;
    Shared<DamageMap> damage;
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

    // These three stay empty under classic rules.
    Cracks cracks;
    Shared<std::vector<Disturbance>> dirtyLoads;
    /// The next solve starts from these, so they are part of the state.
    Shared<std::vector<std::shared_ptr<const BuildingLoad>>> lastSolved;

    // These are used only by the physical rules.
    JointStates joints; ///< of the standing blocks
    Shared<std::map<PieceId, Burden>> burdens;
    std::vector<OpenReview> reviews;
    /// Of buildings that were found to stand when solved in lumps, and wait for a search for weak spots.
    Shared<std::vector<Disturbance>> unsearched;
    /// The effort that has been spent on blows, and on the loads in pieces, and that later frames have yet to make up
    /// for.
    Effort owedForBlows = 0;
    Effort owedForPieces = 0;
    double crowding = 0; ///< the blocks by which fragments are larger, for all that has been falling lately

    /// About the smallest fragment that is made now.
    [[nodiscard]] std::size_t fewestBlocks() const { return 1 + static_cast<std::size_t>(crowding); }

    /// Whether any building's loads are yet to be solved.
    [[nodiscard]] bool isSolving() const { return !dirtyLoads->empty() || !reviews.empty() || !unsearched->empty(); }

    [[nodiscard]] bool isAtRest() const { return pieces.falling().empty() && !isSolving() && !things.isPending(frame); }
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

/// Frame 0 of a level.
SimulationState startingState(const Level& level);

} // namespace corbel
