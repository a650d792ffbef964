#pragma once

#include "engine/level/scenario.h"

namespace corbel {

/// Hits up to this speed, in m/s, do nothing.
constexpr double harmlessSpeed = 3;

inline double impactDamage(double speed, double mass) {
    return std::max(0.0, speed - harmlessSpeed) * std::sqrt(mass / 1000) * 2;
}

inline double blastDamage(const BlastAction& blast, const Vec3& blockCentre) {
    return blast.strength * std::max(0.0, 1 - distance(blockCentre, blast.at) / blast.radius);
}

/// The push of a blast on a block, in newton seconds per point of damage and square metre of its face.
constexpr double blastImpulse = 500;
/// No blast adds more than this to the speed of any part of a piece.
constexpr double fastestBlastPush = 30;

/// A block breaks once it has taken this much.
inline double toughnessOf(const BlockKind& kind, const MaterialTable& materials) {
    return materials[kind.material].strength * kind.cubeVolume();
}

} // namespace corbel
