#pragma once

#include "engine/simulation/runs/causes.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// What the timeline and the overlays show of a run, from frame 0 to its last. A copy costs a few pointers.
struct RunRecord {
    struct Sample {
        std::int64_t movingBlocks = 0;
        double energy = 0; ///< of motion, in joules
        Vec3f ground{0};   ///< its acceleration in the step that led to the frame
        float wind = 0;    ///< its speed then
    };
    /// A stretch of the way that a piece's centre of mass took.
    struct Stretch {
        int frame; ///< in which it got to `to`
        PieceId piece;
        Vec3f from;
        Vec3f to;
    };

    SharedList<Sample> samples; ///< one a frame
    SharedList<Stretch> paths;  ///< by frame
    EventLog events;
    Shared<std::vector<Action>> actions;
    int branch = 0; ///< changes whenever an action replaces what came later

    [[nodiscard]] int lastFrame() const { return std::max(0, static_cast<int>(samples.size()) - 1); }
    [[nodiscard]] int lastMovingFrame() const;
    /// Shortly before the motion that had the most energy began.
    [[nodiscard]] int frameBeforeClimax() const;
    /// How many stretches were complete by this frame.
    [[nodiscard]] std::size_t pathsUpTo(int frame) const;
};

class RunRecorder {
public:
    [[nodiscard]] const RunRecord& record() const { return record_; }

    /// Takes in a frame if it is the one after the last.
    void add(const SimulationState& state);
    /// Forgets all after `state`, from where the run now follows `actions`.
    void branchAt(const SimulationState& state, const std::vector<Action>& actions);

private:
    RunRecord record_;
    std::vector<std::optional<Vec3>> pathEnds_; ///< by piece
};

} // namespace corbel
