#pragma once

#include "engine/physics/contacts/static_world.h"
#include "engine/simulation/rule_set.h"
#include "engine/simulation/simulation_state.h"

namespace corbel {

/// Turns a level and a list of actions into frames. They alone decide every bit of every frame.
class Simulation {
public:
    /// If `progress` is cancelled, this or a step throws from within its load solve, and the simulation is spent.
    explicit Simulation(Level level, std::vector<Action> actions = {}, Progress* progress = nullptr);

    [[nodiscard]] const Level& level() const { return level_; }
    /// By frame, and within a frame as they were given.
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    [[nodiscard]] const SimulationState& state() const { return state_; }

    /// Applies the actions of the current frame, checks support, and moves on to the next frame.
    /// Returns whether anything moved, or under the physical rules whether any work was done.
    bool step();

    /// Goes to a state that this simulation was in before.
    void restore(SimulationState state) { state_ = std::move(state); }
    /// Adds an action at the current frame, and forgets those of later frames.
    void act(Action::Operation operation);
    /// The same, but those of later frames stay.
    void insert(Action::Operation operation);
    /// Replaces the actions of the current frame and of all later ones by such ones from `actions`.
    void replaceFuture(std::span<const Action> actions);

    /// Causes number the actions from the very first, so these count too.
    [[nodiscard]] std::uint32_t forgottenActions() const { return forgottenActions_; }
    /// Frees what only tells of frames before the last one. It cannot go back to those afterwards.
    void forgetPast();
    /// Each is one half of that.
    void forgetActionsBefore(int frame);
    void forgetOldEvents() { state_.forgetPast(); }
    /// Goes on from any state of its level, which so many actions led to.
    void transplant(SimulationState state, std::uint32_t pastActions, std::span<const Action> future);

private:
    void findUncarried();
    void start(Demolition& demolition);
    void applyActions(std::span<const Action> due, Demolition& demolition);
    void move(Demolition& demolition);

    Level level_;
    std::vector<Action> actions_;
    std::uint32_t forgottenActions_ = 0;
    const RuleSet* rules_;
    Progress* progress_;
    SimulationState state_;
    StaticWorld staticWorld_;
    /// One block of each group that floats in the level as authored, and one piece of each heap that nothing carries.
    std::vector<Block> floatingAtStart_;
    std::vector<PieceId> uncarriedAtStart_;
    /// One block of each building that does not bear its loads.
    std::vector<Block> overloadedAtStart_;
    bool resumesRun_ = false;
};

} // namespace corbel
