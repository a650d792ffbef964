#include "engine/simulation/rules/cracking.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/simulation/rubble_weight.h"
#include "engine/simulation/rules/crack_causes.h"

namespace corbel {
namespace {

void crackWorstJoints(const BuildingLoad& building, const CrackCauses& causes, Demolition& demolition,
                      const StructuralSettings& settings) {
    const BuildingLoad::Solution& solution = building.solution();
    for (const BuildingLoad::LoadedJoint& joint : solution.overloaded) {
        if (joint.load.value >= settings.crackingTogether * solution.worst.load.value) {
            demolition.crack(building.blocks()[joint.a], building.blocks()[joint.b], building.placeOf(joint),
                             joint.load, causes.of(joint));
        }
    }
}

} // namespace

bool crackOverloadedJoints(Demolition& demolition, const StructuralSettings& settings) {
    SimulationState& state = demolition.editState();
    const Progress* progress = demolition.progress();
    const auto dirtyLoads = std::exchange(state.dirtyLoads, {});
    if (dirtyLoads->empty()) {
        return false;
    }
    StaticWorld& staticWorld = demolition.staticWorld();
    std::vector<std::shared_ptr<const BuildingLoad>> solved;
    BuildingLoad::Solutions known;
    BlockGrid unsolved = state.standing;
    const PointLoadIndex pulls(state.things.pullsOnStanding());
    bool cracked = false;
    for (const Disturbance& change : *dirtyLoads) {
        const Block& block = change.block;
        if (!unsolved.holds(block)) {
            continue;
        }
        if (const JoinedBlocks joined(state.standing, block); joined.hasMoreThan(limits::solvedBlocks)) {
            demolition.log({EventType::Unsolved, block.centre(), change.cause});
            for (const Disturbance& other : *dirtyLoads) {
                if (joined.contains(other.block.cell) && unsolved.holds(other.block)) {
                    unsolved.erase(other.block);
                }
            }
            continue;
        }
        JointGraph graph(connectedTo(block, unsolved, state.cracks, progress), demolition.materials(),
                         {&staticWorld.ground()}, state.cracks, progress);
        for (const Block& member : graph.blocks) {
            unsolved.erase(member);
        }
        graph.addLoads(pulls.in(graph.index.cells()));
        const RubbleLoad rubble(graph, state.pieces, staticWorld);
        rubble.addTo(graph);
        const BuildingLoad& building = *solved.emplace_back(
            std::make_shared<BuildingLoad>(graph, LoadSolver::Pinned, *state.lastSolved, &known, progress));
        if (building.isUnsolved()) {
            demolition.log({EventType::Unsolved, building.blocks()[0].centre(), change.cause});
        } else if (building.hasLoads() && !building.solution().overloaded.empty()) {
            std::vector<Disturbance> own;
            std::ranges::copy_if(*dirtyLoads, std::back_inserter(own),
                                 [&](const auto& entry) { return building.indexOf(entry.block.cell).has_value(); });
            crackWorstJoints(building, CrackCauses(state, std::move(graph), rubble, std::move(own), progress),
                             demolition, settings);
            cracked = true;
        }
    }
    constexpr std::size_t maxKept = 4;
    if (!solved.empty()) {
        solved.resize(std::min(solved.size(), maxKept));
        state.lastSolved = Shared(std::move(solved));
    }
    return cracked;
}

} // namespace corbel
