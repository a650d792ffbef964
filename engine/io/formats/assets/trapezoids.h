#pragma once

#include "engine/math/vectors.h"

#include <functional>
#include <span>

namespace corbel {

/// A point on the edge between two corners of an outline.
struct OutlinePoint {
    std::size_t from;
    std::size_t to;
    double share;
};

/// Whether it turns only left, and only once around.
bool isConvex(std::span<const glm::dvec2> outline);

/// Cuts what an outline encloses at the height of each corner, and visits the pieces counter-clockwise. Unlike the
/// clipping of ears, this cannot fail where the outline touches itself, as at the slit to a window.
void forEachTrapezoid(std::span<const glm::dvec2> outline,
                      const std::function<void(const std::array<OutlinePoint, 4>&)>& visit);

} // namespace corbel
