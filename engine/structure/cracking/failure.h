#pragma once

#include "engine/blocks/joint_states.h"
#include "engine/core/work.h"
#include "engine/structure/joint_graph.h"

namespace corbel {

/// The tuned numbers of progressive failure.
struct FailureSettings {
    std::size_t maxLumps = 320;
    int maxRounds = 24;
    double together = 0.7; ///< sections within this share of the worst load fail with it
    double gape = 0.01;    ///< m; a crack that opens or slides this far has come apart
    /// Seconds. A lasting load is solved as one step of this length, which is far longer than buildings take to swing.
    double lastingTime = 4;
};

/// A load on one block of a JointGraph, at a place in that graph.
struct BlockLoad {
    std::uint32_t block;
    Vec3 at;
    Wrench load;
};

/// Forces that act only for a short time, against which a body's own inertia counts.
struct Blow {
    std::vector<BlockLoad> loads;
    double time = 0;
};

/// What acts on a building or a piece, besides the forces in its JointGraph.
struct Loading {
    std::vector<BlockLoad> lasting;
    Blow blow;
    std::vector<Vec3> foci; ///< places in the blocks' grid where it should be solved finely
    /// Parts of the loads above, each of which may be to blame for what breaks.
    std::vector<std::vector<BlockLoad>> suspects;
};

/// What loads do to a building or a piece. Places are in its blocks' grid.
struct Failure {
    /// Why a section gave way. With neither, it was overloaded from the start, and no suspect is to blame.
    struct Blame {
        /// It would have held without the suspects, and this one loads it most.
        std::optional<std::size_t> suspect;
        /// It held until others broke, and this is the nearest of those.
        std::optional<std::size_t> earlierBreak;
    };
    /// One section that changed its state.
    struct Break {
        std::vector<JointStates::Pair> joints;
        BlockKind block;
        JointState state;
        double load;
        Vec3 at;
        Blame blame;
    };
    struct Crush {
        Block block;
        Blame blame;
    };

    std::vector<Break> breaks;
    std::vector<Crush> crushed; ///< in grid order
    /// The parts that have come away from the ground, or all of them if a piece has come apart; each in grid order.
    std::vector<std::vector<Block>> parts;
    double firstLoad = 0; ///< the worst, before anything gave
    int rounds = 0;       ///< whose balance was found. All of the above comes from those.
    bool converged = true;
    bool isFinished = false;
    bool isCoarse = false; ///< some lumps were more than one block

    [[nodiscard]] bool isSound() const { return breaks.empty() && crushed.empty() && parts.empty(); }
};

/// The last of the breaks that is on one of these blocks, which are in grid order.
std::optional<std::size_t> lastBreakOf(const Failure& failure, std::span<const Block> blocks);

/// Fails the worst sections and solves again, until there is a balance or something comes away. Between any two slices
/// `failure` holds what has been found so far.
Work analyseFailure(const JointGraph& graph, const JointStates& states, const MaterialTable& materials,
                    const Loading& loading, const FailureSettings& settings, Failure& failure);

/// The same, cut short once it has taken `allowed` and found one balance. Returns the effort.
Effort analyseFailureWithin(Effort allowed, const JointGraph& graph, const JointStates& states,
                            const MaterialTable& materials, const Loading& loading, const FailureSettings& settings,
                            Failure& failure);

} // namespace corbel
