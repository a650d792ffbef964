#pragma once

#include "engine/simulation/stepping/simulation.h"

namespace corbel {

/// A simulation that can go to any frame. It keeps some frames and replays from the nearest earlier one, which is exact
/// because a state is complete. Keyframes thin out when they outgrow the budget.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{320} << 20;

    History(Level level, std::vector<Action> actions, std::size_t budgetBytes = defaultBudget,
            Progress* progress = nullptr);

    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const SimulationState& state() const { return simulation_.state(); }
    /// The latest frame reached with the present actions. Its events include those of every earlier frame.
    [[nodiscard]] const SimulationState& furthest() const {
        return state().frame >= furthest_.frame ? state() : furthest_;
    }

    /// It gives the observation of the frame that a step has led to, in replays too.
    using Observer =
        std::function<std::shared_ptr<const Observation>(const SimulationState& before, const Simulation& after)>;
    void setObserver(Observer observer) { observer_ = std::move(observer); }

    /// Returns whether anything moved.
    bool step(const StageWatch& watch = {});
    void seek(int frame);
    /// Goes to a state that it reached with the present actions.
    void resume(SimulationState known);
    /// Adds an action at the current frame. What came later is forgotten.
    void act(Action::Operation operation);
    /// As those of a simulation. The frames that came later are forgotten.
    void insert(Action::Operation operation);
    void replaceFuture(std::span<const Action> actions);
    /// It can go back no further than this.
    [[nodiscard]] int firstFrame() const { return keyframes_.begin()->first; }
    /// For a run without end, whose actions and events would else outgrow the budget. Call it before each step. It
    /// frees old events, and gives up the earliest frames once their actions take too much.
    void keepToBudget();
    /// Each makes the frame that it leads to the first.
    void forgetPast();
    void transplant(SimulationState state, std::uint32_t pastActions, std::span<const Action> future);

private:
    struct Keyframe {
        SimulationState state;
        std::size_t bytes;
    };
    void keepKeyframe();
    void forgetLaterFrames();
    void startHere();
    void thinOut();
    void recount();

    Simulation simulation_;
    Observer observer_;
    std::size_t budget_;
    std::size_t bytes_ = 0;       ///< an estimate of what the keyframes hold
    std::size_t actionBytes_ = 0; ///< that `keepToBudget` has set aside
    int spacing_ = 10;
    std::map<int, Keyframe> keyframes_;
    /// The frames just before the target of the last seek, so that stepping back seldom replays.
    std::map<int, SimulationState> recent_;
    SimulationState furthest_;
};

} // namespace corbel
