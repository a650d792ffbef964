#pragma once

#include "engine/core/error.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// A changed plan. Its host runs these actions in place of those that it had, and goes on from this frame.
struct Replan {
    std::vector<Action> actions;
    int frame = 0;
};

/// The charges that one firing sets off.
struct Volley {
    struct Charge {
        std::size_t action = 0; ///< that stuck it on
        Vec3 at{0};             ///< now, or once it is gone where it was stuck on
        double delay = 0;       ///< in seconds
        bool isPrimed = false;

        bool operator==(const Charge&) const = default;
    };

    std::vector<Charge> charges;
    std::optional<int> firedAt;

    bool operator==(const Volley&) const = default;
};

/// A player's plan is what they have done up to a frame. This looks at one, and says how to change it.
class Planning {
public:
    /// `actions` are those of the whole run, by frame. All three must outlive it.
    Planning(const Level& level, std::span<const Action> actions, const SimulationState& state);

    /// The charges that wait to be fired, or without any those that were fired last.
    [[nodiscard]] Volley volley() const;
    /// Each takes a charge of that volley. If it was fired, they go back to just before that.
    [[nodiscard]] Result<Replan> withDelay(std::size_t charge, double seconds) const;
    [[nodiscard]] Result<Replan> without(std::size_t charge) const;

    /// Goes back to just before the last firing or use of a tool.
    [[nodiscard]] Result<Replan> withoutLastStep() const;
    /// Goes back to just before the first firing, or without one keeps the charges, props and planks that came first.
    [[nodiscard]] Replan forAnotherTry() const;

private:
    [[nodiscard]] bool isFiring(const Action& action) const;
    [[nodiscard]] Replan before(std::size_t action) const;
    /// The plan up to the volley's firing, and the place in it of one of its charges.
    [[nodiscard]] Result<std::pair<Replan, std::size_t>> unfired(std::size_t charge) const;

    const Level& level_;
    const SimulationState& state_;
    std::span<const Action> done_;
};

} // namespace corbel
