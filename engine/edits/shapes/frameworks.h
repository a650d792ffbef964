#pragma once

#include "engine/blocks/block.h"
#include "engine/blocks/parts/members.h"
#include "engine/core/error.h"
#include "engine/level/forms/form_record.h"

namespace corbel {

/// A truss spans from one point to the other. Joists, bays and timber frames fill the rectangle between them, at the
/// first one's height.
Result<std::vector<Beam>> beamsOf(const BeamOptions& options, const Vec3& from, const Vec3& to);

} // namespace corbel
