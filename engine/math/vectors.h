#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cstdint>
#include <tuple>

namespace corbel {

using Vec3 = glm::dvec3;
using Vec3f = glm::vec3;
using Int3 = glm::ivec3;
using Mat3 = glm::dmat3;
using Quat = glm::dquat;

inline const Quat noRotation{1, 0, 0, 0};
inline const Vec3 upward{0, 1, 0};

inline double lengthSquared(const Vec3& v) {
    return dot(v, v);
}

/// `v` at unit length, or `fallback` if it has no direction.
inline Vec3 directionOr(const Vec3& v, const Vec3& fallback) {
    const double squared = lengthSquared(v);
    return squared > 1e-24 ? v / std::sqrt(squared) : fallback;
}

inline int floorToInt(double value) {
    const int truncated = static_cast<int>(value);
    return value < truncated ? truncated - 1 : truncated;
}

inline Int3 floorToInt(const Vec3& v) {
    return {floorToInt(v.x), floorToInt(v.y), floorToInt(v.z)};
}

template <class Vector>
int largestAxis(const Vector& v) {
    if (v.x >= v.y && v.x >= v.z) {
        return 0;
    }
    return v.y >= v.z ? 1 : 2;
}

inline Int3 axisStep(int axis, int length = 1) {
    Int3 step(0);
    step[axis] = length;
    return step;
}

inline Mat3 absolute(const Mat3& m) {
    return {abs(m[0]), abs(m[1]), abs(m[2])};
}

/// The order in which anything on a grid is listed: by layer from the bottom, then by row.
struct GridOrder {
    bool operator()(const Int3& a, const Int3& b) const { return std::tie(a.y, a.z, a.x) < std::tie(b.y, b.z, b.x); }
};

/// Tells apart all points that are within a million steps of the origin. For the others it is a hash of 63 bits.
inline std::uint64_t keyOf(const Int3& point) {
    const glm::vec<3, std::uint64_t> bits(point & 0x1fffff);
    const std::uint64_t near = bits.x | bits.y << 21 | bits.z << 42;
    const glm::vec<3, std::uint64_t> far((point + (1 << 20)) >> 21);
    if ((far.x | far.y | far.z) == 0) {
        return near;
    }
    return (near + far.x * 0x9e3779b97f4a7c15 + far.y * 0xbf58476d1ce4e5b9 + far.z * 0x94d049bb133111eb) &
           ~(1ULL << 63);
}

struct GridHash {
    std::size_t operator()(const Int3& v) const noexcept {
        const auto bits = [](int value) { return static_cast<std::uint64_t>(value); };
        return bits(v.x) * 73856093 + bits(v.y) * 19349663 + bits(v.z) * 83492791;
    }
};

/// A turn and then a move.
struct Pose {
    Vec3 position{0};
    Quat rotation = noRotation;

    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return position + rotation * local; }
    [[nodiscard]] Vec3 toLocal(const Vec3& world) const { return conjugate(rotation) * (world - position); }
    [[nodiscard]] Pose carrying(const Pose& local) const {
        return {toWorld(local.position), rotation * local.rotation};
    }
};

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< of unit length

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

} // namespace corbel
