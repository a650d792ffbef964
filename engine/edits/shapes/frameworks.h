#pragma once

#include "engine/blocks/block.h"
#include "engine/core/error.h"

namespace corbel {

/// What a drag with the beam tool makes.
enum class BeamForm : std::uint8_t { Single, Joists, RoofTruss, BridgeTruss, Bays, TimberFrame };

struct BeamOptions {
    static constexpr int maxStoreys = 60;

    BeamForm form = BeamForm::Single;
    BeamSection section{0.2, 0.2};
    double spacing = 0; ///< of joists, of a bridge's two trusses, or of columns; 0 for the usual
    double height = 0;  ///< of a truss, or of a storey; 0 for the usual
    int storeys = 2;

    bool operator==(const BeamOptions&) const = default;
};

/// A truss spans from one point to the other. Joists, bays and timber frames fill the rectangle between them, at the
/// first one's height.
Result<std::vector<Beam>> beamsOf(const BeamOptions& options, const Vec3& from, const Vec3& to);

/// All segments of a beam that is given in a frame.
BlockRun segmentsOf(const Beam& beam, const Frame& frame, MaterialId material);

} // namespace corbel
