#pragma once

#include "engine/level/scenario.h"

namespace corbel {

inline double blastDamage(const BlastAction& blast, const Vec3& blockCentre) {
    return blast.strength * std::max(0.0, 1 - distance(blockCentre, blast.at) / blast.radius);
}

/// A block breaks once it has taken this much.
inline double toughnessOf(const BlockKind& kind, const MaterialTable& materials) {
    const MaterialPhysics& physics = materials[kind.material].physics;
    return physics.isUnbreakable ? std::numeric_limits<double>::infinity() : physics.strength * kind.volume();
}

} // namespace corbel
