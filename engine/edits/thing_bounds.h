#pragma once

#include "engine/edits/selection.h"

namespace corbel {

/// Of the diamond that stands for an entity with no look of its own.
constexpr double markerRadius = 0.3;

/// Of its board, which is about as wide as its longest line needs.
Vec3 signSizeOf(const Entity& sign);

/// What a click on an entity must hit, and what is outlined when it is selected.
Box handleOf(const Entity& entity);
/// Around all that is selected.
Box boundsOf(const std::set<ObjectRef>& objects, const Level& level);

struct ThingHit {
    ObjectRef thing;
    double distance;
};

/// The nearest entity or link on a ray, within `reach` and below any `slice`, which is in cells.
std::optional<ThingHit> castAtThings(const Level& level, const Ray& ray, double reach, std::optional<int> slice);

} // namespace corbel
