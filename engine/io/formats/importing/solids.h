#pragma once

#include "engine/math/box.h"

#include <array>
#include <bit>

namespace corbel {

using Triangle = std::array<Vec3, 3>;

/// Its normal, as long as its area.
inline Vec3 areaOf(const Triangle& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0;
}

/// Of a ray within its square. A hair off the middle, none meets an edge that two triangles share.
inline const glm::dvec2 rayPlace(0.5000317, 0.5000719);

/// Rays run along `axis` through the middles of squares of side `spacing`. Calls `visit(u, v, at)` for each that
/// crosses a triangle, with its square on the next two axes and where along it that is.
template <class Visit>
void forEachCrossing(const Triangle& corners, int axis, double spacing, const Visit& visit) {
    const Vec3 normal = areaOf(corners);
    if (std::abs(normal[axis]) <= 1e-9 * length(normal)) {
        return;
    }
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const auto [lowest, highest] = std::minmax({corners[0][v], corners[1][v], corners[2][v]});
    for (int row = floorToInt(lowest / spacing - rayPlace.y) + 1; (row + rayPlace.y) * spacing < highest; ++row) {
        const double across = (row + rayPlace.y) * spacing;
        double from = std::numeric_limits<double>::max();
        double to = std::numeric_limits<double>::lowest();
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3& a = corners[corner];
            const Vec3& b = corners[(corner + 1) % 3];
            if ((a[v] < across) != (b[v] < across)) {
                const double at = glm::mix(a[u], b[u], (across - a[v]) / (b[v] - a[v]));
                from = std::min(from, at);
                to = std::max(to, at);
            }
        }
        if (from >= to) {
            continue;
        }
        for (int column = floorToInt(from / spacing - rayPlace.x) + 1; (column + rayPlace.x) * spacing < to; ++column) {
            const double rise =
                normal[u] * ((column + rayPlace.x) * spacing - corners[0][u]) + normal[v] * (across - corners[0][v]);
            visit(column, row, corners[0][axis] - rise / normal[axis]);
        }
    }
}

/// Which of 4 × 4 × 4 points in a cube are solid.
struct SampleMask {
    static constexpr int side = 4;
    static constexpr int samples = side * side * side;
    static constexpr std::uint64_t full = ~std::uint64_t{0};
    static constexpr std::uint64_t lowerHalf = full >> samples / 2;

    static std::uint64_t bitAt(const Int3& sample) {
        return std::uint64_t{1} << (sample.x + side * (sample.z + side * sample.y));
    }

    /// `isSolid(point)` is asked within the cube [-1, 1]^3.
    template <class Test>
    static std::uint64_t of(const Test& isSolid) {
        std::uint64_t mask = 0;
        IntBox{Int3(0), Int3(side)}.forEach([&](const Int3& sample) {
            mask |= isSolid((Vec3(sample) + 0.5) * (2.0 / side) - 1.0) ? bitAt(sample) : 0;
        });
        return mask;
    }

    static int difference(std::uint64_t one, std::uint64_t other) { return std::popcount(one ^ other); }
};

} // namespace corbel
