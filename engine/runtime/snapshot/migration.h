#pragma once

#include "engine/runtime/snapshot/part_transfer.h"

namespace corbel {

/// Reads what a snapshot of version 1 has and the present one has not, and brings its state up to date.
class SnapshotMigration {
public:
    /// The numbers that the rules of a level had then. Those that are physical now may have been structural.
    static std::vector<int> numbersOf(Rules rules);

    void readCracks(PartTransfer& parts) { parts(cracks_); }
    void readBudgets(PartTransfer& parts) { parts(budgets_); }
    static void skipWarmStarts(PartTransfer& parts);
    /// Once all is read.
    void apply(SimulationState& state) const;

private:
    std::vector<JointStates::Pair> cracks_; ///< of the structural rules
    Collapse budgets_;                      ///< which the whole level shared
};

} // namespace corbel
