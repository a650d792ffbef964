#include "engine/simulation/runs/fate.h"

#include "engine/simulation/simulation.h"
#include "engine/simulation/things/ties.h"
#include "engine/structure/support_search.h"

#include <ranges>

namespace corbel {

Fate fateOf(Level level, Progress* progress) {
    // Rubble that rolls on for longer than this has put its weight on the buildings long before.
    constexpr int maxFrames = 2 * framesPerSecond;
    // Each frame does a few milliseconds of solving, and a very large building needs many.
    constexpr int maxSolvingFrames = 120 * framesPerSecond;
    // What hangs on a link is not left out, since it loads what it hangs on. Charges and triggers are.
    level.entities = {};
    GroundField ground(level.terrain);
    const SimulationState authored = unhashedStart(level);
    BlockGrid fixed = authored.standing;
    const std::set<Cell, GridOrder> tied = tiedCellsOf(authored.things);
    for (const std::vector<Block>& group : floatingGroups(authored.standing, ground)) {
        const bool hangs = std::ranges::any_of(group, [&](const Block& block) { return tied.contains(block.cell); });
        for (const Block& block : group) {
            fixed.erase(block);
            if (!hangs) {
                level.blocks.erase(block);
            }
        }
    }
    Simulation simulation(level, {}, progress);
    const SimulationState start = simulation.state();
    const SimulationState& state = simulation.state();
    const auto isWhole = [&] {
        const auto hasSnapped = [&](std::size_t tie) { return state.things.ties[tie].isSnapped; };
        return state.standing.size() >= fixed.size() &&
               std::ranges::none_of(std::views::iota(std::size_t{0}, state.things.ties.size()), hasSnapped);
    };
    for (bool goesOn = true;
         goesOn && isWhole() && state.frame < (state.pieces.falling().empty() ? maxSolvingFrames : maxFrames);) {
        goesOn = simulation.step() || !state.isAtRest();
    }

    Fate fate{.falling = BlockGrid(state.standing.changesSince(fixed).removed)};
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
