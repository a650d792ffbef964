#include "engine/simulation/checks/level_check.h"

#include "engine/simulation/state/simulation_state.h"
#include "engine/simulation/stepping/resting_forces.h"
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
        check.grounded += isGrounded(block, ground) ? block.kind.count() : 0;
        const auto floating = countOf(search.floatingGroupOf(block));
        check.floating += floating;
        check.floatingGroups += floating > 0 ? 1 : 0;
        if (floating > 0 && check.floatingIn.size() < mostFindings && level.buildings.contains(block.kind.building)) {
            const std::string& name = level.buildings[block.kind.building].name;
            if (!name.empty() && std::ranges::count(check.floatingIn, name) == 0) {
                check.floatingIn.push_back(name);
            }
        }
    });
    if (toBreak) {
        check.drop = countOf(start.standing.holds(*toBreak) ? blocksDroppedBy(*toBreak, start.standing, ground)
                                                            : std::vector<Block>());
    }
    if (level.hasLoads()) {
        LoadSurvey survey;
        StaticWorld staticWorld;
        survey.update(restingLoadsOf(level), staticWorld, progress);
        check.load = survey.summary();
        check.findings = findingsOf(level, survey, progress);
        check.level = level;
        for (const Block& block : check.load->tooLarge) {
            check.tooLarge.push_back(level.buildings[block.kind.building].name);
        }
        check.stability = check.tooLarge.empty() ? stabilityOf(level, progress) : Stability();
    }
    return check;
}

} // namespace corbel
