#pragma once

#include "engine/blocks/joint_states.h"
#include "engine/core/tuning.h"
#include "engine/core/work.h"
#include "engine/structure/cracking/lump_graph.h"
#include "engine/structure/structure.h"

namespace corbel {

/// How finely a failure is worked out.
struct FailureSettings {
    Tuning tuning;
    double lumpShare = 1; ///< of those that a building is cut into

    [[nodiscard]] std::size_t maxLumps() const { return Tuning::whole(tuning.lumps * lumpShare); }
};

/// Forces that act only for a short time, against which a body's own inertia counts.
struct Blow {
    std::vector<BlockLoad> loads;
    double time = 0;
};

/// What acts on a building or a piece, besides the forces in its Structure.
struct Loading {
    std::vector<BlockLoad> lasting;
    Blow blow;
    std::vector<Vec3> foci; ///< places in the blocks' grid where it should be solved finely
    /// Parts of the loads above, each of which may be the cause of what breaks.
    std::vector<std::vector<BlockLoad>> candidates;
    std::vector<Bearing> bearings; ///< they take up what the loads lack for a balance
    bool isRacked = false;         ///< by a quake or the wind, so that diagonal tension counts too
};

/// What loads do to a building or a piece. Places are in its blocks' grid.
struct Failure {
    /// Why a section gave way. With neither, it was overloaded from the start, and no candidate is its cause.
    struct Attribution {
        /// It would have held without the candidates, and this one loads it most.
        std::optional<std::size_t> candidate;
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
        Attribution attribution;
        bool isDuctile = false;
    };
    struct Crush {
        Block block;
        Attribution attribution;
    };

    struct Buckle {
        double share; ///< of the critical load
        BlockKind block;
        Vec3 at;
        double play;              ///< in radians: how far its hinges would have turned before anything gave
        std::vector<Twist> moves; ///< the way that each part goes, about its centre of mass
    };

    std::optional<Buckle> buckle;
    std::vector<Break> breaks;
    std::vector<Crush> crushed; ///< in grid order
    /// The parts that have come away from the ground, or all of them if a piece has come apart; each in grid order.
    std::vector<std::vector<Block>> parts;
    double firstLoad = 0; ///< the worst, before anything gave
    int rounds = 0;       ///< whose balance was found. All of the above comes from those.
    bool converged = true;
    bool isFinished = false;
    bool isCoarse = false; ///< some lumps were more than one block

    /// It has found a balance in which ductile sections have handed load on to others, and nothing else has given.
    [[nodiscard]] bool hasOnlyYielded() const {
        return isFinished && crushed.empty() && parts.empty() && !buckle &&
               std::ranges::all_of(breaks, &Break::isDuctile);
    }
    [[nodiscard]] bool isSound() const { return breaks.empty() && crushed.empty() && parts.empty() && !buckle; }
};

/// A broken joint in the balance of a structure.
struct CrackOpening {
    std::uint32_t joint;
    Twist motion; ///< of its second body against its first, at its centre, that strains nothing
    Utilisation utilisation;
};

/// The same analysis under the structure's own forces, with nothing more allowed to break. It leaves out the joints
/// that are coming apart, and all if it finds no balance. It throws if it is cancelled.
std::vector<CrackOpening> crackOpeningsOf(const Structure& graph, const Progress* progress);

/// What the bearings do, with nothing allowed to break. None if the structure is too large to have a lump for each
/// block.
std::optional<std::vector<BlockLoad>> reactionsOfBearings(const Structure& graph, const Loading& loading);

/// A structure's first mode of buckling, to be shown. Places are in the structure.
struct BucklingShape {
    double share = 0;                       ///< of its critical load
    Vec3 at{0};                             ///< where it would give first
    std::vector<std::array<Vec3, 2>> lines; ///< between the parts that move, once they have

    /// From here on it is worth a warning: real members are never quite straight, and give before the critical load.
    [[nodiscard]] bool isNear() const { return share > 0.5; }
};

/// Under the structure's own forces.
BucklingShape bucklingShapeOf(const Structure& graph);

/// The last of the breaks that is on one of these blocks, which are in grid order.
std::optional<std::size_t> lastBreakOf(const Failure& failure, std::span<const Block> blocks);

/// Fails the worst sections and solves again, until there is a balance or something comes away. Between any two slices
/// `failure` holds what has been found so far.
Work analyseFailure(const Structure& graph, const MaterialTable& materials, const Loading& loading,
                    const FailureSettings& settings, Failure& failure);

/// The same, cut short once it has taken `allowed` and found one balance.
Work analyseFailureWithin(Effort allowed, const Structure& graph, const MaterialTable& materials,
                          const Loading& loading, const FailureSettings& settings, Failure& failure);

} // namespace corbel
