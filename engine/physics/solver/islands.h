#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"
#include "engine/physics/links/link_constraint.h"

namespace corbel {

/// Finds the islands of the graph of contacts and links by union-find. Sets each body's island, and returns for each
/// the number of substeps that its island takes: the fewest, doubled any number of times, or 0 if it touches nothing.
std::vector<int> formIslands(std::vector<ActiveBody>& bodies, std::span<const ActiveLink> links, const Tuning& tuning);

} // namespace corbel
