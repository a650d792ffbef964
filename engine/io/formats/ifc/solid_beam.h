#pragma once

#include "engine/blocks/parts/beam.h"
#include "engine/io/formats/ifc/solid.h"

namespace corbel {

/// The beam with the axis, the outline and the area of a solid, in the nearest profile. None if the solid is not
/// straight and even, or is past a beam's limits.
std::optional<Beam> beamLike(const ClosedMesh& solid);

} // namespace corbel
