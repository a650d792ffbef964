#pragma once

#include "engine/math/box.h"

#include <vector>

namespace corbel {

/// How far what stands is drawn from its place, at the nodes of a lattice. Those on its faces never move.
struct SwayField {
    Vec3 origin{0};
    double spacing = 1;
    Int3 size{0};
    std::vector<Vec3f> moves; ///< along x, then y, then z
    double furthest = 0;      ///< no move is longer

    [[nodiscard]] Box bounds() const { return {origin, origin + Vec3(size - 1) * spacing}; }
    [[nodiscard]] std::size_t indexOf(const Int3& node) const {
        return (static_cast<std::size_t>(node.z) * size.y + node.y) * size.x + node.x;
    }
    /// That of the nearest node.
    [[nodiscard]] Vec3 near(const Vec3& point) const {
        return bounds().contains(point) ? Vec3(moves[indexOf(floorToInt((point - origin) / spacing + 0.5))]) : Vec3(0);
    }
};

} // namespace corbel
