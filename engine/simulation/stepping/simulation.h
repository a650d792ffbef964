#pragma once

#include "engine/core/progress.h"
#include "engine/simulation/state/simulation_state.h"
#include "engine/simulation/stepping/stages.h"

namespace corbel {

class Demolition;
struct StepContext;
struct Tuning;

/// Turns a level and a list of actions into frames. They alone decide every bit of every frame.
class Simulation {
public:
    /// If `progress` is cancelled, this or a step throws from within its load solve, and the simulation is spent.
    explicit Simulation(Level level, std::vector<Action> actions = {}, Progress* progress = nullptr);
    /// With other tuned numbers, to study them.
    Simulation(Level level, std::vector<Action> actions, Progress* progress, const Tuning& tuning);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    [[nodiscard]] const Level& level() const;
    /// By frame, and within a frame as they were given.
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    [[nodiscard]] const SimulationState& state() const { return state_; }

    /// Moves on to the next frame. Returns whether anything moved, or any building was being solved.
    bool step(const StageWatch& watch = {});

    /// Goes to a state that this simulation was in before.
    void restore(SimulationState state) { state_ = std::move(state); }
    void setObservation(std::shared_ptr<const Observation> observation) { state_.observation = std::move(observation); }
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
    void start(Demolition& demolition);
    void applyActions(std::span<const Action> due, Demolition& demolition);
    /// Returns whether anything gave way.
    bool loadBuildings(Demolition& demolition);

    std::unique_ptr<StepContext> context_;
    std::vector<Action> actions_;
    std::uint32_t forgottenActions_ = 0;
    SimulationState state_;
    /// One block of each group that floats in the level as authored, and of each building that may not bear its loads.
    std::vector<Block> floatingAtStart_;
    std::vector<Block> overloadedAtStart_;
    bool resumesRun_ = false; ///< the level is a kept result whose rubble is known to be in balance
};

} // namespace corbel
