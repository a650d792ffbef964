#pragma once

#include "engine/core/limits.h"
#include "engine/math/vectors.h"

#include <limits>
#include <optional>

namespace corbel {

/// An axis-aligned box that includes its faces. The default one is empty.
struct Box {
    Vec3 min{std::numeric_limits<double>::max()};
    Vec3 max{std::numeric_limits<double>::lowest()};

    static Box around(const Vec3& centre, const Vec3& half) { return {centre - half, centre + half}; }

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Box grown(double margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Box moved(const Vec3& offset) const { return {min + offset, max + offset}; }
    [[nodiscard]] Box swept(const Vec3& travel) const {
        return {min + glm::min(travel, 0.0), max + glm::max(travel, 0.0)};
    }
    [[nodiscard]] Box turned(const Mat3& turn) const { return around(turn * centre(), absolute(turn) * size() * 0.5); }
    /// Holds all of it, once a pose has turned and moved it.
    [[nodiscard]] Box placed(const Pose& pose) const { return turned(mat3_cast(pose.rotation)).moved(pose.position); }
    [[nodiscard]] bool overlaps(const Box& other) const {
        // One comparison in place of six, whose branches a search could not predict.
        const Vec3 apart = glm::max(min - other.max, other.min - max);
        return std::max({apart.x, apart.y, apart.z}) <= 0;
    }
    [[nodiscard]] bool contains(const Vec3& point) const { return overlaps({point, point}); }
    bool operator==(const Box&) const = default;
    [[nodiscard]] double distanceTo(const Vec3& point) const { return length(point - clamp(point, min, max)); }

    void include(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    void include(const Vec3& point) { include({point, point}); }
};

inline const Box worldBounds{{-limits::worldRadius, limits::worldBottom, -limits::worldRadius},
                             {limits::worldRadius, limits::worldTop, limits::worldRadius}};

/// The box, carried up and down past the world's top and bottom.
inline Box columnThrough(Box box) {
    box.min.y = limits::worldBottom - limits::radius;
    box.max.y = limits::worldTop + limits::radius;
    return box;
}

/// The grid points from `min` up to, but not including, `max`.
struct IntBox {
    Int3 min{0};
    Int3 max{0};

    [[nodiscard]] Int3 size() const { return max - min; }
    [[nodiscard]] bool empty() const { return min.x >= max.x || min.y >= max.y || min.z >= max.z; }
    [[nodiscard]] IntBox grown(int margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] IntBox moved(const Int3& offset) const { return {min + offset, max + offset}; }
    [[nodiscard]] IntBox clipped(const IntBox& other) const {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }
    [[nodiscard]] bool overlaps(const IntBox& other) const { return !clipped(other).empty(); }
    [[nodiscard]] bool contains(const Int3& point) const { return overlaps({point, point + 1}); }
    bool operator==(const IntBox&) const = default;
    /// The cubes of side 2^shift that this box reaches into.
    [[nodiscard]] IntBox coarser(int shift) const { return {min >> shift, ((max - 1) >> shift) + 1}; }

    template <class Visit>
    void forEach(const Visit& visit) const {
        for (int y = min.y; y < max.y; ++y) {
            for (int z = min.z; z < max.z; ++z) {
                for (int x = min.x; x < max.x; ++x) {
                    visit(Int3(x, y, z));
                }
            }
        }
    }
};

/// The cubes of a grid with this spacing that `box` reaches into.
inline IntBox gridCover(const Box& box, double spacing) {
    return {floorToInt(box.min / spacing), floorToInt(box.max / spacing) + 1};
}

} // namespace corbel
