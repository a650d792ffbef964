#pragma once

#include "engine/simulation/changes/demolition.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {

/// What may have caused a failure.
struct CandidateCauses {
    std::vector<Disturbance> changes; ///< at least one
    std::vector<Cause> causesOfLoads; ///< for each of its loading's candidates

    /// That of the load which the failure is attributed to, or else the nearest change. A piece's weight counts as a
    /// change only where nothing else has changed.
    [[nodiscard]] Cause of(std::optional<std::size_t> candidate, const Vec3& at) const;
};

/// Cracks, crushes and parts a piece, or without one as much of a building as still stands.
void applyFailure(const Failure& failure, std::optional<PieceId> piece, const CandidateCauses& candidates,
                  Demolition& demolition);

} // namespace corbel
