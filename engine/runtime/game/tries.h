#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// A plan, and the frame in which its challenge was decided.
struct Try {
    std::vector<Action> actions;
    SimulationState end;
};

/// Runs a plan until the level's challenge is decided, and no step is left that could change that.
Try tryPlan(const Level& level, std::vector<Action> actions);

/// Plays the level's challenge without a thought: on foot, with some of each of its tools, aimed at random at what is
/// not to be spared. It gives up once nothing moves any more, or a minute after its last step.
Try tryAtRandom(const Level& level, int seed);

} // namespace corbel
