#pragma once

#include "engine/level/level.h"
#include "engine/math/cube_root.h"
#include "engine/physics/settings.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {

/// Effort that a collapse earns frame by frame. Some may be borrowed from later frames, so that a lone event is worked
/// out in full, while a stream of them keeps to the rate.
struct Allowance {
    Effort eachFrame;
    Effort maxDebt;
};

/// The tuned numbers of a simulation. A unit of effort is about a nanosecond, but is counted and never timed.
struct Settings {
    explicit Settings(const Level& level)
        : hasLoads(level.hasLoads()), detail(level.detail), fragmentScale(1 / cubeRoot(level.detail)) {
        // The classic rules have their own formulas for damage, which stands in for the loads that they lack.
        if (!hasLoads) {
            damageRate = 2;
            blastCore = 1;
            fastestBlastPush = 30;
        }
    }

    // From the level
    bool hasLoads;        ///< or else joints never fail
    double detail;        ///< scales the number of fragments
    double fragmentScale; ///< of their length, which gives that many

    PhysicsSettings physics;

    // Damage
    double damageRate = 0.25;     ///< for each m/s above the harmless speed, of a hit by one tonne
    double blastImpulse = 500;    ///< N s, for each point of damage
    double fastestBlastPush = 12; ///< m/s; no blast adds more to the speed of any part of a piece
    /// The share of a blast's radius within which the blocks that it breaks are gone. Beyond that they fly as rubble.
    double blastCore = 1.0 / 3;
    double blastLumps = 40; ///< about the most that one blast tears from the buildings, or from one piece
    double chargeJolt = 6;  ///< m/s; a harder hit sets a charge off

    // The analysis of joints
    FailureSettings buildings;
    FailureSettings pieces{.maxLumps = 64, .maxRounds = 8, .lastingTime = 1};
    FailureSettings impacts{.maxLumps = 320, .maxRounds = 16, .together = 0.9};
    int longestUnchecked = 30;      ///< frames that a moving piece may go without an analysis
    int settlingFrames = 4;         ///< that the contacts of rubble take to find their forces when a run starts
    int reactionPeriod = 4;         ///< frames between looks at what falling pieces put on buildings
    double reactionTolerance = 0.1; ///< the share by which that, or a link's pull, may change without a new solve
    double reactionShift = 0.25;    ///< m, by which it may move
    double lightestReaction = 500;  ///< N; a lighter piece causes no solve
    double lightestPull = 100;      ///< N; nor does a smaller change in a link

    // Impacts
    double impactScale = 3;              ///< m²/s; over the square of its speed, this is how long an impact lasts
    double longestImpact = 0.1;          ///< s
    double weakestImpact = 2000;         ///< J; one with less energy bends nothing
    std::int64_t maxStruckBlocks = 1500; ///< an impact on a larger building is solved on this many around it
    int maxStepsPerFrame = 3;            ///< a frame is stepped again when an impact has broken what stopped it

    // Perforation
    /// Johnson's density × speed² / tension of what is hit. From here up, it gives way before its structure can answer.
    double localDamageNumber = 0.1;
    double plugSlip = 0.04;  ///< the share of its thickness over which a plug resists being sheared out
    double thickestPlug = 4; ///< m; with more behind them, blocks are crushed

    // Fragments
    double shatteringStrain = 0.02; ///< the energy to shatter a cubic metre, as a share of the tension limit in pascals
    double leastFragment = 0.75;    ///< m; smaller blocks break as if they had this size
    double fragmentBlocks = 1.4;    ///< across a fragment of the hardest hit
    double fragmentSeverity = 0.4;  ///< of a hit, in the material's own speed √(tension / density), that adds a block
    double coarsening = 0.45;       ///< how much larger fragments are for each metre from a hit
    double joltCoarsening = 0.1;    ///< the same, where the whole piece is stopped short
    double memberLength = 4;        ///< how many times as long as a lump of masonry a fragment of timber or metal is
    double scatterShare = 0.5;      ///< of the speed above the harmless one, at which fragments part
    /// How far each fragment's way strays from the outward one, so that those in the middle do not stay as a stack.
    double scatterJitter = 0.6;
    // A collapse's fragments get a block larger for each so many of its blocks, and of its pieces, that are falling.
    // That bounds the number of its pieces, and so the cost of a step.
    double crowdOfBlocks = 1500;
    double crowdOfPieces = 120;
    /// Blocks a frame by which they get smaller again. If that were quick, a heap would grind itself down for good.
    double crowdFading = 1.0 / 300;

    // The work of one collapse in one frame
    Effort forSolves = 2'500'000; ///< less what stepping its pieces takes
    Effort leastForSolves = 600'000;
    Allowance forImpacts{600'000, 8'000'000};
    Allowance forPieces{1'500'000, 8'000'000};
    Effort ofSteppingAPiece = 11'000; ///< with the few contacts that it has in a heap
    Effort ofSteppingAContact = 2'800;

    [[nodiscard]] double impactDamage(double speed, double mass) const {
        return std::max(0.0, speed - physics.harmlessSpeed) * std::sqrt(mass / 1000) * damageRate;
    }
    /// In seconds. A faster impact has less time to spread, and punches a hole where a slow one topples.
    [[nodiscard]] double impactTime(double speed) const {
        return std::min(longestImpact, impactScale / (speed * speed));
    }
    /// Of one step of the physics. Lumps that a blast has just torn out have very many contacts.
    [[nodiscard]] Effort effortOfStepping(std::size_t bodies, std::size_t contacts) const {
        return std::max(ofSteppingAPiece * static_cast<Effort>(bodies),
                        ofSteppingAContact * static_cast<Effort>(contacts));
    }
};

} // namespace corbel
