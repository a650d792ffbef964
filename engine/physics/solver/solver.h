#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"
#include "engine/physics/links/link_constraint.h"

namespace corbel {

/// Finds how the bodies that have contacts or links move in this frame, and the forces that those end it with.
///
/// The method is Erin Catto's Soft Step, from his article Solver2D (2024): sequential impulses in substeps, each a warm
/// start, a solve with soft constraints, a position update and a relaxation, and after them all a pass for restitution.
void solveContacts(std::vector<ActiveBody>& bodies, std::span<ActiveLink> links, const Tuning& tuning);

} // namespace corbel
