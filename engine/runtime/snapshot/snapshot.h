#pragma once

#include "engine/core/error.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// All that a simulation needs to go on from one frame, beside its level.
struct Snapshot {
    /// It rises with each change to the bytes, and a SnapshotMigration reads the earlier one.
    static constexpr std::uint8_t version = 5;

    SimulationState state;
    std::uint32_t pastActions = 0;
    std::vector<Action> future; ///< from its frame on
};

/// `start` is the level's frame 0.
std::string snapshotBytes(Snapshot snapshot, const Level& level, const SimulationState& start);

/// Refuses one that is damaged, of another level, or of a later version.
Result<Snapshot> readSnapshot(std::string_view bytes, const Level& level, const SimulationState& start);

} // namespace corbel
