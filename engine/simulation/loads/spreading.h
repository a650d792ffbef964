#pragma once

#include "engine/simulation/loads/contact_loads.h"

namespace corbel {

/// Spreads one `field` of the contacts over the blocks that they touch. A manifold has only its corners, which would
/// make a beam that lies flat on a floor span from end to end. So all that one thing does in one direction becomes a
/// pressure that varies linearly, as under a rigid footing, and has the same force and moment.
///
/// The loads are in the structure's own axes.
std::vector<BlockLoad> spreadOver(const Structure& graph, const ContactLoads& contacts,
                                  Vec3 ContactLoad::Point::* field);

} // namespace corbel
