#pragma once

#include "engine/simulation/rubble_weight.h"
#include "engine/simulation/simulation_state.h"

namespace corbel {

/// Tells which of the things that disturbed a building since its last solve overloaded one of its joints.
///
/// The statics are linear, so the share of a piece that came to rest is found by solving for its weight alone. If the
/// joint would hold without such pieces, the cause is the one with the largest share. Otherwise it is the nearest
/// change to the building itself.
class CrackCauses {
public:
    /// `graph` is the building's, and `disturbances` are those of its blocks. There is at least one.
    CrackCauses(const SimulationState& state, JointGraph graph, const RubbleLoad& rubble,
                std::vector<Disturbance> disturbances, const Progress* progress);

    [[nodiscard]] Cause of(const BuildingLoad::LoadedJoint& joint) const;

private:
    /// A piece that has just come to rest.
    struct Arrival {
        EventIndex rested;
        std::vector<Twist> displacements; ///< under its weight alone; empty if there was nothing to weigh it against
    };

    JointGraph graph_;
    std::vector<Disturbance> changes_;
    std::vector<Arrival> arrivals_; ///< the heaviest first
};

} // namespace corbel
