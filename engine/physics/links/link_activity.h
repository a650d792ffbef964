#pragma once

#include "engine/physics/bodies/piece_set.h"
#include "engine/physics/links/link_constraint.h"

namespace corbel {

/// The rubble that links tie to falling pieces, directly or not, each with the piece that it is tied to.
std::vector<std::pair<PieceId, PieceId>> rubbleLinkedToFalling(std::span<const LinkConstraint> links,
                                                               const PieceSet& pieces);

/// The links that these bodies have, in the order of their ids. Those that share bodies follow each other, which keeps
/// their matrix narrow. It marks those bodies as linked.
std::vector<ActiveLink> activateLinks(std::span<const LinkConstraint> links, std::vector<ActiveBody>& bodies);

/// Drops the contact points within each link's clearance.
void clearPivots(std::span<const ActiveLink> links, std::vector<ActiveBody>& bodies);

} // namespace corbel
