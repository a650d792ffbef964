#pragma once

#include "engine/physics/physics_step.h"
#include "engine/simulation/simulation_state.h"

namespace corbel {

class Demolition;
struct LiveLinks;

/// The tuned numbers that every set of rules has. The defaults are those of the classic rules.
struct RuleSettings {
    PhysicsSettings physics;
    double blastImpulse = 500;    ///< N s, for each point of damage and square metre of a block's face
    double fastestBlastPush = 30; ///< m/s; no blast adds more to the speed of any part of a piece

    /// The share of a blast's radius within which the blocks that it breaks are gone. Beyond that they fly as rubble.
    double blastCore = 1;
    std::size_t maxBlastLumps = 40; ///< about, that one blast tears from the buildings or from one piece
    /// Whether blocks that lose their support wake the rubble on them. That would else hang in the air, if they
    /// fall away before the two touch again.
    bool fallingWakesRubble = false;
    /// About how much of a large heap wakes when one of its pieces is disturbed. What moves then wakes more.
    std::size_t maxWokenAtOnce = SIZE_MAX;
    double damageRate = 2; ///< for each m/s above the harmless speed, of a hit by one tonne

    [[nodiscard]] double impactDamage(double speed, double mass) const {
        return std::max(0.0, speed - physics.harmlessSpeed) * std::sqrt(mass / 1000) * damageRate;
    }
};

/// All that differs between `classic`, `structural` and any later rules. A simulation chooses one when it is made, and
/// calls it at these points of each step. A rule set has no state of its own: what it must remember is in the
/// SimulationState, so that it is rewound with everything else.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    [[nodiscard]] virtual const RuleSettings& settings() const = 0;
    /// Whether joints have loads, which `check` reports and the editor shows.
    [[nodiscard]] virtual bool hasLoads() const = 0;
    /// Whether a cracked joint still bears, so that a building may crack and go on standing.
    [[nodiscard]] virtual bool keepsCracks() const { return false; }

    /// One block of each building that does not bear its loads as it was authored.
    [[nodiscard]] virtual std::vector<Block> overloadedAtStart(const SimulationState& state,
                                                               const MaterialTable& materials, StaticWorld& staticWorld,
                                                               Progress* progress) const = 0;
    /// After the frame's actions, and before any motion. Returns whether anything gave way.
    virtual bool solveLoads(Demolition& demolition) const = 0;
    /// Notes what the falling pieces now put on buildings, if the rules keep track of that.
    virtual void noteWeights(Demolition& /*demolition*/) const {}

    /// Moves the falling pieces on by one frame, and lets their hits take effect.
    virtual void movePieces(Demolition& demolition) const;

    /// After the pieces have moved, and their `rested` events are logged.
    virtual void piecesRested(const std::vector<PieceId>& ids, Demolition& demolition) const = 0;
    /// After the standing blocks have taken their hits.
    virtual void piecesStruck(const std::vector<PieceImpact>& impacts, Demolition& demolition) const = 0;

protected:
    /// Logs what a step of the physics did, damages the blocks that were hit, and calls the two above.
    void recordMotion(const StepOutcome& outcome, const LiveLinks& links, Demolition& demolition) const;
};

const RuleSet& ruleSetOf(Rules rules);

} // namespace corbel
