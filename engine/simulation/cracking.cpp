#include "engine/simulation/cracking.h"

#include "engine/simulation/rubble_weight.h"

namespace corbel {
namespace {

/// Joints this near the worst load go with it. The others may be relieved by that, or else go in a later frame.
constexpr double crackingTogether = 0.7;

bool crackWorstJoints(const BuildingLoad& building, const Cause& cause, Demolition& demolition) {
    if (building.isUnsolved()) {
        demolition.log({EventType::Unsolved, building.blocks()[0].centre(), cause});
    }
    if (!building.hasLoads()) {
        return false;
    }
    const BuildingLoad::Solution& solution = building.solution();
    for (const BuildingLoad::LoadedJoint& joint : solution.overloaded) {
        if (joint.load.value >= crackingTogether * solution.worst.load.value) {
            demolition.crack(building.blocks()[joint.a], building.blocks()[joint.b], building.placeOf(joint),
                             joint.load.value, cause);
        }
    }
    return !solution.overloaded.empty();
}

} // namespace

bool crackOverloadedJoints(SimulationState& state, const MaterialTable& materials, Surroundings& surroundings,
                           Demolition& demolition) {
    const auto unsettled = std::exchange(state.unsettled, {});
    if (unsettled->empty()) {
        return false;
    }
    surroundings.set(state.terrain, state.standing);
    std::vector<std::shared_ptr<const BuildingLoad>> solved;
    BuildingLoad::Solutions known;
    BlockGrid unsolved = state.standing;
    bool cracked = false;
    for (const auto& [block, cause] : *unsettled) {
        if (!unsolved.holds(block)) {
            continue;
        }
        Framework framework(connectedTo(block, unsolved, state.cracks), materials, surroundings.ground(), state.cracks);
        for (const Block& member : framework.blocks) {
            unsolved.erase(member);
        }
        addRubbleWeight(framework, state.pieces, surroundings);
        solved.push_back(std::make_shared<BuildingLoad>(std::move(framework), *state.lastSolved, &known));
        cracked = crackWorstJoints(*solved.back(), cause, demolition) || cracked;
    }
    constexpr std::size_t mostKept = 4;
    if (!solved.empty()) {
        solved.resize(std::min(solved.size(), mostKept));
        state.lastSolved = Shared(std::move(solved));
    }
    return cracked;
}

} // namespace corbel
