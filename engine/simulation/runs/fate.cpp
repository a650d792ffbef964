#include "engine/simulation/runs/fate.h"

#include "engine/simulation/simulation.h"
#include "engine/structure/support_search.h"

namespace corbel {

Fate fateOf(Level level, Progress* progress) {
    // Rubble that rolls on for longer than this has put its weight on the buildings long before.
    constexpr int maxFrames = 2 * framesPerSecond;
    // Each frame does a few milliseconds of solving, and a very large building needs many.
    constexpr int maxSolvingFrames = 120 * framesPerSecond;
    GroundField ground(level.terrain);
    for (const std::vector<Block>& group : floatingGroups(unhashedStart(level).standing, ground)) {
        for (const Block& block : group) {
            level.blocks.erase(block);
        }
    }
    Simulation simulation(level, {}, progress);
    const SimulationState start = simulation.state();
    const SimulationState& state = simulation.state();
    const auto isWhole = [&] { return state.standing.size() == start.standing.size(); };
    for (bool goesOn = true;
         goesOn && isWhole() && state.frame < (state.pieces.falling().empty() ? maxSolvingFrames : maxFrames);) {
        goesOn = simulation.step() || !state.isAtRest();
    }

    Fate fate{.falling = BlockGrid(state.standing.changesSince(start.standing).removed)};
    for (const auto& [cells, joint] : state.joints.all()) {
        const std::optional<Block> block = state.standing.at(cells.first);
        if (block && joint != start.joints.between(cells.first, cells.second) && !fate.cracked.holds(*block)) {
            fate.cracked.insert(*block);
        }
    }
    bool isSettled = !state.isSolving() || !state.pieces.falling().empty();
    for (const Event& event : state.events) {
        isSettled = isSettled && event.type != EventType::Unsolved;
    }
    if (!isWhole()) {
        fate.outcome = Fate::Outcome::Falls;
    } else if (isSettled) {
        fate.outcome = fate.cracked.empty() ? Fate::Outcome::Sound : Fate::Outcome::Cracks;
    }
    return fate;
}

} // namespace corbel
