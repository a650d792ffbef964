#include "engine/runtime/snapshot/migration.h"

namespace corbel {

std::vector<int> SnapshotMigration::numbersOf(Rules rules) {
    return rules == Rules::Classic ? std::vector{0} : std::vector{1, 2};
}

void SnapshotMigration::skipWarmStarts(PartTransfer& parts) {
    std::vector<std::pair<std::vector<Block>, std::vector<Twist>>> displacements;
    parts(displacements);
}

void SnapshotMigration::apply(SimulationState& state) const {
    // Such a crack held nothing. Friction alone is the nearest to that.
    for (const auto& [a, b] : cracks_) {
        if (const std::optional<Block> block = state.standing.at(a)) {
            state.joints.set(a, b, JointState::Slipped);
            state.loads.awaitingLumps.edit().push_back({*block});
        }
    }
    // In the place of its collapse, a piece had a flag that is gone.
    const CollapseId all = Collapses::startedBy(0);
    for (PieceId id = 0; id < state.pieces.nextId(); ++id) {
        if (state.pieces[id].shape) {
            state.pieces.edit(id).collapse = all;
        }
    }
    state.collapses.edit(all) = budgets_;
}

} // namespace corbel
