#include "engine/simulation/rules/structural.h"

#include "engine/physics/dynamics/waking.h"
#include "engine/simulation/demolition.h"
#include "engine/simulation/load_survey.h"
#include "engine/simulation/rubble_weight.h"
#include "engine/simulation/rules/cracking.h"
#include "engine/simulation/rules/fracture.h"

namespace corbel {

std::vector<Block> StructuralRules::overloadedAtStart(const SimulationState& state, const MaterialTable& materials,
                                                      StaticWorld& staticWorld, Progress* progress) const {
    return overloadedBuildings({materials, state.terrain, state.standing, state.pieces}, LoadSolver::Pinned,
                               staticWorld, progress);
}

bool StructuralRules::solveLoads(Demolition& demolition) const {
    return crackOverloadedJoints(demolition, settings_);
}

void StructuralRules::piecesRested(const std::vector<PieceId>& ids, Demolition& demolition) const {
    if (ids.empty()) {
        return;
    }
    // Any `rested` event will do here. If a joint cracks, CrackCauses works out which piece it was.
    const Cause rested{static_cast<EventIndex>(demolition.state().events.size() - 1)};
    for (const Block& block : blocksCarrying(ids, demolition.state().pieces, demolition.staticWorld())) {
        demolition.markLoadsDirty({block, rested});
    }
}

void StructuralRules::piecesStruck(const std::vector<PieceImpact>& impacts, Demolition& demolition) const {
    fracture(impacts, demolition, settings_);
}

} // namespace corbel
