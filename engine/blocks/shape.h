#pragma once

#include "engine/math/polygon.h"
#include "engine/math/vectors.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace corbel {

/// One of a cube's six sides.
struct Face {
    int axis;
    int sign; ///< +1 or -1

    [[nodiscard]] int index() const { return 2 * axis + (sign > 0 ? 1 : 0); }
    [[nodiscard]] Face opposite() const { return {axis, -sign}; }
    [[nodiscard]] Int3 step() const { return axisStep(axis, sign); }
    /// The two axes across the face; the first turns into the second about `axis`.
    [[nodiscard]] int u() const { return (axis + 1) % 3; }
    [[nodiscard]] int v() const { return (axis + 2) % 3; }
    bool operator==(const Face&) const = default;
};
constexpr std::array<Face, 6> allFaces{{{0, -1}, {0, 1}, {1, -1}, {1, 1}, {2, -1}, {2, 1}}};

/// One of a cube's twelve edges.
struct Edge {
    int index;

    static Edge between(Face a, Face b);
    /// Reads "+x+y", with its faces in either order.
    static std::optional<Edge> named(std::string_view name);
    /// The edge closest to a point of the cube [-1, 1]^3.
    static Edge nearest(const Vec3& point);

    /// The axis that the edge runs along.
    [[nodiscard]] int axis() const { return index / 4; }
    [[nodiscard]] Face first() const { return {(axis() + 1) % 3, (index & 1) != 0 ? 1 : -1}; }
    [[nodiscard]] Face second() const { return {(axis() + 2) % 3, (index & 2) != 0 ? 1 : -1}; }
    /// On the cube [-1, 1]^3.
    [[nodiscard]] Vec3 middle() const { return first().step() + second().step(); }
    [[nodiscard]] Vec3 end(int sign) const { return middle() + Vec3(axisStep(axis(), sign)); }
    [[nodiscard]] std::string name() const;
    bool operator==(const Edge&) const = default;
};
constexpr std::array<Edge, 12> allEdges{{{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}, {10}, {11}}};

enum class Cut : std::uint8_t { Sharp, Round, Slope };
constexpr std::array<std::string_view, 3> cutNames{"sharp", "round", "slope"};

/// A flat cut at any angle. It keeps the points p of the cube [-1, 1]^3 with dot(normal, p) <= offset.
struct CutPlane {
    /// The largest part of a normal. It has many divisors, so common pitches are exact.
    static constexpr int scale = 60;

    Int3 normal;
    int offset;

    /// The plane's normal may have any length but zero.
    static CutPlane nearest(const Plane& plane);
    [[nodiscard]] Plane plane() const;
    [[nodiscard]] bool cutsCube() const {
        return offset < std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z);
    }
};

/// How a block is cut: along its edges, or else by one or two planes. The default is the plain cube.
class Shape {
public:
    static constexpr std::size_t maxPlanes = 2;
    using Planes = SmallVector<CutPlane, maxPlanes>;

    /// Of the first `maxPlanes` that cut the cube. Where sloped edges give the same solid, it has those instead.
    static Shape cutBy(std::span<const CutPlane> planes);
    [[nodiscard]] bool hasPlanes() const { return (bits_ & planesFlag) != 0; }
    [[nodiscard]] Planes planes() const;

    [[nodiscard]] Cut cutOf(Edge edge) const {
        return hasPlanes() ? Cut::Sharp : static_cast<Cut>(bits_ >> (2 * edge.index) & 3);
    }
    /// A shape with planes loses them.
    [[nodiscard]] Shape with(Edge edge, Cut cut) const;
    /// Without the cuts that face up or down.
    [[nodiscard]] Shape upright() const;
    /// Sharp becomes round, round a slope, and a slope sharp again.
    [[nodiscard]] Shape withNextCut(Edge edge) const {
        return with(edge, static_cast<Cut>((static_cast<int>(cutOf(edge)) + 1) % 3));
    }
    [[nodiscard]] bool isCube() const { return bits_ == 0; }
    [[nodiscard]] std::uint64_t code() const { return std::uint64_t{secondPlane_} << 31 | bits_; }

    /// A quarter turn about `axis`, counter-clockwise seen from its positive end.
    [[nodiscard]] Shape turned(int axis) const;
    [[nodiscard]] Shape mirrored(int axis) const;

    auto operator<=>(const Shape&) const = default;

private:
    static constexpr std::uint32_t planesFlag = 1U << 30;

    std::uint32_t bits_ = 0; ///< two for each edge, or the flag and the first plane
    std::uint32_t secondPlane_ = 0;
};

constexpr std::array<std::string_view, 10> shapeNames{"cube",    "ramp",  "hip",    "roof", "pyramid",
                                                      "quarter", "vault", "pillar", "dome", "ball"};

/// The shapes of `shapeNames`, in the same order.
const std::array<Shape, shapeNames.size()>& namedShapes();
std::optional<Shape> shapeNamed(std::string_view name);
std::optional<std::string_view> nameOf(Shape shape);

} // namespace corbel
