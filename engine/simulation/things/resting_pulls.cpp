#include "engine/simulation/things/resting_pulls.h"

#include "engine/simulation/things/ties.h"

namespace corbel {

std::vector<PointLoad> restingPulls(Level level) {
    constexpr int frames = 6;
    if (level.links.empty()) {
        return {};
    }
    level.entities = {};
    SimulationState state = unhashedStart(level);
    StaticWorld staticWorld;
    const RuleSet& rules = ruleSetOf(level.rules);
    Demolition demolition(state, level, rules, staticWorld, nullptr);
    for (const Rig::Tie& tie : state.things.rig->ties) {
        for (const std::uint32_t grip : tie.grips) {
            const Anchor& anchor = state.things.anchors[grip];
            if (anchor.isOnPiece()) {
                demolition.wakeHeap(anchor.holder, {});
            } else if (const std::optional<Block> block = state.standing.at(anchor.cell)) {
                demolition.queueSupportCheck(*block, {});
            }
        }
    }
    demolition.dropFloating();
    for (int frame = 0; frame < frames; ++frame) {
        const LiveLinks links(state);
        recordLinkLoads(
            links,
            stepPieces(state.pieces, demolition.staticWorld(), rules.settings().physics, links.constraints).linkLoads,
            demolition);
    }
    return state.things.pullsOnStanding();
}

} // namespace corbel
