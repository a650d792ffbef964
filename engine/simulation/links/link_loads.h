#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// The links and the ties that can act in a step: those that are whole, and do not lie on one thing alone.
struct LiveLinks {
    std::vector<LinkConstraint> constraints;
    std::vector<std::uint32_t>
        indices; ///< in the rig, of those that are links. Those that follow are all ties, in their order.

    LiveLinks(const SimulationState& state, const MaterialTable& materials);
};

/// Keeps what the links did in a step, snaps those that gave, and has the buildings that they pull on solved again.
void recordLinkLoads(const LiveLinks& links, std::span<const LinkLoad> loads, Demolition& demolition);

/// Those of the standing blocks that a link holds.
std::set<Cell, GridOrder> linkedCellsOf(const ThingStates& things);

/// Snaps the links that have lost a block, and lets a rope off a bend that has.
void snapLooseEnds(Demolition& demolition);

} // namespace corbel
