#include "engine/simulation/runs/level_check.h"

#include "engine/simulation/rule_set.h"
#include "engine/simulation/simulation_state.h"
#include "engine/simulation/things/resting_pulls.h"
#include "engine/structure/support_search.h"

namespace corbel {

LevelCheck checkLevel(const Level& level, const std::optional<Block>& toBreak, Progress* progress) {
    LevelCheck check{
        .blocks = level.blocks.size(), .buildings = std::ssize(level.buildings), .bounds = level.blocks.bounds()};
    GroundField ground(level.terrain);
    // The blocks of loose buildings are pieces, which neither stand nor float.
    const SimulationState start = unhashedStart(level);
    SupportSearch search(start.standing, ground);
    level.blocks.forEach([&](const Block& block) { check.mass += massOf(block.kind, level.materials); });
    start.standing.forEach([&](const Block& block) {
        check.grounded += isGrounded(block, ground) ? 1 : 0;
        const auto floating = std::ssize(search.floatingGroupOf(block));
        check.floating += floating;
        check.floatingGroups += floating > 0 ? 1 : 0;
    });
    if (toBreak) {
        check.drop = std::ssize(start.standing.holds(*toBreak) ? blocksDroppedBy(*toBreak, start.standing, ground)
                                                               : std::vector<Block>());
    }
    if (ruleSetOf(level.rules).hasLoads()) {
        LoadSurvey survey(level.rules == Rules::Structural ? LoadSolver::Pinned : LoadSolver::Fast);
        StaticWorld staticWorld;
        survey.update({level.materials, level.terrain, start.standing, start.pieces, {}, restingPulls(level)},
                      staticWorld, progress);
        check.load = survey.summary();
        for (const Block& block : check.load->tooLarge) {
            check.tooLarge.push_back(level.buildings[block.kind.building].name);
        }
    }
    if (ruleSetOf(level.rules).keepsCracks()) {
        check.fate = check.tooLarge.empty() ? fateOf(level, progress) : Fate();
    }
    return check;
}

} // namespace corbel
