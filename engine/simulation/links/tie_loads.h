#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

void addTieConstraints(const SimulationState& state, const MaterialTable& materials,
                       std::vector<LinkConstraint>& constraints);

/// Keeps what the ties did in a step, tears those that have gone too far, and has the buildings that they pull on
/// solved again. It adds their pulls on pieces to `pulls`. The ties are the last of `constraints`.
void recordTieLoads(std::span<const LinkConstraint> constraints, std::span<const LinkLoad> loads,
                    std::map<PieceId, std::vector<PointLoad>>& pulls, Demolition& demolition);

} // namespace corbel
