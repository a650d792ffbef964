#pragma once

#include "engine/simulation/rules/structural_settings.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {

/// Effort that is earned frame by frame. Some may be borrowed from later frames, so that a lone event is worked out in
/// full, while a stream of them keeps to the rate.
struct Allowance {
    Effort eachFrame;
    Effort maxOwed;
};

/// Hard hits shatter pieces as under the structural rules, so those numbers are here too.
struct PhysicalSettings : StructuralSettings {
    PhysicalSettings() {
        physics.uncrushedRadius = std::numeric_limits<double>::infinity();
        physics.freelyRockingIsland = 8;
        physics.clearance = 0.005;
        physics.allBallsPlough = true;
        physics.stillAlone = {0.003, 30};
        // A piece can chatter on rough ground by more than that distance, without going anywhere.
        physics.creepSpeed = 0.25;
        physics.creepSetback = 3;
        fastestBlastPush = 12;
        blastCore = 1.0 / 3;
        scatterShare = 0.5;
        scatterJitter = 0.6;
        damageRate = 0.25;
        fastestScatter = 10;
        physics.skipsLevelGround = true;
        physics.crowd = 128;
        physics.ratioAtFewest = 10;
        physics.maxContactSubsteps = 4096;
        maxWokenAtOnce = physics.smallHeap;
        memberLength = 4;
    }

    FailureSettings buildings;
    FailureSettings pieces{.maxLumps = 64, .maxRounds = 8, .lastingTime = 1};
    FailureSettings blows{.maxLumps = 320, .maxRounds = 16, .together = 0.9};
    std::int64_t maxStruckBlocks = 1500; ///< a blow on a larger building is solved on this many around it

    /// In seconds. A faster blow is shorter, so it has less time to spread, and punches a hole where a slow one
    /// topples.
    [[nodiscard]] double blowTime(double speed) const { return std::min(longestBlow, blowScale / (speed * speed)); }

    double blowScale = 3;         ///< m²/s
    double longestBlow = 0.1;     ///< s
    double weakestBlow = 2000;    ///< J; one with less energy bends nothing
    int maxStepsPerFrame = 3;     ///< a frame is stepped again when a blow has broken what stopped it
    int longestUnchecked = 30;    ///< frames that a moving piece may go without a look at its joints
    int settlingFrames = 4;       ///< that the contacts of kept rubble take to find their forces
    int burdenPeriod = 4;         ///< frames between looks at what pieces put on buildings
    double burdenTolerance = 0.1; ///< the share by which that may change before the building is solved again
    double lightestBurden = 500;  ///< N

    // Crowds. Fragments get a block larger for each so many blocks, and so many pieces, that are falling. That bounds
    // the number of pieces, and so the cost of a step.
    double crowdOfBlocks = 1500;
    double crowdOfPieces = 120;
    /// Blocks a frame by which they get smaller again. If that were quick, a heap would grind itself down for good.
    double crowdFading = 1.0 / 300;

    // The work of one frame
    Effort forReviews = 2'500'000; ///< less what stepping the pieces takes
    Effort leastForReviews = 600'000;
    Allowance forBlows{600'000, 8'000'000};
    Allowance forPieces{1'500'000, 8'000'000};
    Effort ofSteppingAPiece = 11'000; ///< with the few contacts that it has in a heap
    Effort ofSteppingAContact = 2'800;

    /// Of one step of the physics. Lumps that a blast has just torn out touch many more.
    [[nodiscard]] Effort effortOf(std::size_t bodies, std::size_t contacts) const {
        return std::max(ofSteppingAPiece * static_cast<Effort>(bodies),
                        ofSteppingAContact * static_cast<Effort>(contacts));
    }
};

} // namespace corbel
