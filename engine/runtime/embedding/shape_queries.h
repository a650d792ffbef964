#pragma once

#include "engine/runtime/character_query.h"

namespace corbel {

/// A box that is grown by a radius. With no extent it is a ball, and with only a height a capsule.
struct RoundedBox {
    Pose pose;
    Vec3 half{0};
    double radius = 0;
};

/// Where a shape touches a block or the ground.
struct Touch {
    Vec3 point;
    Vec3 normal;                ///< toward the shape
    double gap = 0;             ///< negative where they overlap
    std::optional<Block> block; ///< none for the ground
    std::optional<PieceId> piece;
    double travelled = 0; ///< by a sweep
};

/// One for each block that it overlaps, and one for the ground.
std::vector<Touch> overlapsOf(const RoundedBox& shape, const SolidWorld& world);

/// The first as it moves along a unit vector. What it touches at the start and moves away from does not stop it.
std::optional<Touch> sweep(const RoundedBox& shape, const Vec3& direction, double reach, const SolidWorld& world);

} // namespace corbel
