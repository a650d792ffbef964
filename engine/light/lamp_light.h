#pragma once

#include "engine/light/occluders.h"

namespace corbel {

struct Lamp {
    Vec3 at{0};
    Vec3f color{1}; ///< linear, times its intensity
    double range = 1;
    Vec3 direction{0, -1, 0};
    double cone = -1; ///< the cosine of half its opening

    [[nodiscard]] IntBox cells() const { return cellsReachedBy(Box::around(at, Vec3(range))); }
    bool operator==(const Lamp&) const = default;
};

/// The linear light that lamps give to each cell of `cells`, in grid order.
///
/// How much of a lamp a cell sees is the mean of what its three neighbours toward the lamp see, weighted by the
/// direction. That takes one visit a cell, gives soft shadows, and cannot pass a wall. `glowing` are those of `blocks`
/// that lamps lie within.
std::vector<Vec3f> spreadLampLight(const Terrain& terrain, const BlockGrid& blocks, const BlockGrid& glowing,
                                   std::span<const LooseShade> pieces, std::span<const Lamp> lamps,
                                   const IntBox& cells);

} // namespace corbel
