#pragma once

#include "engine/structure/cracking/contact_statics.h"

namespace corbel {

/// One way in which an anchored structure swings.
struct RitzMode {
    double frequency = 0;     ///< in rad/s
    std::vector<Twist> shape; ///< of each lump, with a modal mass of one
};

/// By Wilson's load-dependent Ritz vectors, the lowest first. The lowest are true modes. Together they hold the exact
/// answer to a steady acceleration of the ground, so those that are left out need no correction.
std::vector<RitzMode> ritzModesOf(std::span<const Lump> lumps, const ContactStatics& solved, std::size_t most);

/// The momentum of a lump that moves so, or the force that accelerates it so.
inline Wrench inertiaOf(const Lump& lump, const Twist& motion) {
    return SpatialVector{Vec3(lump.mass), lump.inertia} * motion;
}

} // namespace corbel
