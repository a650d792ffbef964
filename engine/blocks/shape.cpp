#include "engine/blocks/shape.h"

#include "engine/core/text.h"

namespace corbel {
namespace {

/// Seven bits for each part of the normal and nine for the offset, each biased so that no plane packs to zero.
std::uint32_t packPlane(const CutPlane& plane) {
    const Int3 biased = plane.normal + 64;
    return biased.x | biased.y << 7 | biased.z << 14 | (plane.offset + 256) << 21;
}

CutPlane unpackPlane(std::uint32_t bits) {
    return {Int3(bits & 127, bits >> 7 & 127, bits >> 14 & 127) - 64, static_cast<int>(bits >> 21 & 511) - 256};
}

std::optional<Shape> slopesLike(const Shape::Planes& planes) {
    // A slope reaches only to the middle of a face whose opposite is cut too.
    if (planes.size() == 2 && any(lessThan(planes[0].normal * planes[1].normal, Int3(0)))) {
        return std::nullopt;
    }
    Shape shape;
    for (const CutPlane& plane : planes) {
        const auto edge =
            std::ranges::find(allEdges, plane.normal, [](Edge one) { return Int3(one.middle()) * CutPlane::scale; });
        if (edge == allEdges.end() || plane.offset != 0) {
            return std::nullopt;
        }
        shape = shape.with(*edge, Cut::Slope);
    }
    return shape;
}

template <class MoveFace>
Shape withFacesMoved(Shape shape, const MoveFace& move) {
    if (shape.hasPlanes()) {
        Shape::Planes planes = shape.planes();
        for (CutPlane& plane : planes) {
            const Int3 normal = plane.normal;
            plane.normal =
                move({0, 1}).step() * normal.x + move({1, 1}).step() * normal.y + move({2, 1}).step() * normal.z;
        }
        return Shape::cutBy({planes.data(), planes.size()});
    }
    Shape moved;
    for (const Edge edge : allEdges) {
        moved = moved.with(Edge::between(move(edge.first()), move(edge.second())), shape.cutOf(edge));
    }
    return moved;
}

Shape cutAlong(Cut cut, std::initializer_list<std::string_view> names) {
    Shape shape;
    for (const Edge edge : allEdges) {
        if (std::ranges::find(names, edge.name()) != names.end()) {
            shape = shape.with(edge, cut);
        }
    }
    return shape;
}

} // namespace

Edge Edge::between(Face a, Face b) {
    const int along = 3 - a.axis - b.axis;
    if (a.axis != (along + 1) % 3) {
        std::swap(a, b);
    }
    return {4 * along + (a.sign > 0 ? 1 : 0) + (b.sign > 0 ? 2 : 0)};
}

std::optional<Edge> Edge::named(std::string_view name) {
    std::string folded = foldName(name);
    std::erase(folded, ' ');
    for (const Edge edge : allEdges) {
        const std::string own = edge.name();
        if (folded == own || folded == own.substr(2) + own.substr(0, 2)) {
            return edge;
        }
    }
    return std::nullopt;
}

Edge Edge::nearest(const Vec3& point) {
    return std::ranges::max(allEdges, {}, [&](Edge edge) { return dot(edge.middle(), point); });
}

std::string Edge::name() const {
    const auto text = [](Face face) { return std::string{face.sign > 0 ? '+' : '-', "xyz"[face.axis]}; };
    return first().axis < second().axis ? text(first()) + text(second()) : text(second()) + text(first());
}

CutPlane CutPlane::nearest(const Plane& plane) {
    const Vec3 sizes = abs(plane.normal);
    const double factor = scale / sizes[largestAxis(sizes)];
    return {Int3(round(plane.normal * factor)),
            static_cast<int>(std::round(std::clamp(plane.offset * factor, -3.0 * scale, 3.0 * scale)))};
}

Plane CutPlane::plane() const {
    const double size = length(Vec3(normal));
    return {Vec3(normal) / size, offset / size};
}

Shape Shape::cutBy(std::span<const CutPlane> planes) {
    Planes kept;
    for (const CutPlane& plane : planes) {
        if (plane.cutsCube() && kept.size() < maxPlanes && (kept.empty() || packPlane(kept[0]) != packPlane(plane))) {
            kept.push_back(plane);
        }
    }
    if (const std::optional<Shape> sloped = slopesLike(kept)) {
        return *sloped;
    }
    const std::uint32_t first = packPlane(kept[0]);
    const std::uint32_t second = kept.size() > 1 ? packPlane(kept[1]) : 0;
    Shape shape;
    shape.bits_ = planesFlag | std::max(first, second);
    shape.secondPlane_ = std::min(first, second);
    return shape;
}

Shape::Planes Shape::planes() const {
    Planes all;
    if (hasPlanes()) {
        all.push_back(unpackPlane(bits_));
    }
    if (secondPlane_ != 0) {
        all.push_back(unpackPlane(secondPlane_));
    }
    return all;
}

Shape Shape::with(Edge edge, Cut cut) const {
    const std::uint32_t edges = hasPlanes() ? 0 : bits_;
    Shape changed;
    changed.bits_ = (edges & ~(3U << (2 * edge.index))) | static_cast<std::uint32_t>(cut) << (2 * edge.index);
    return changed;
}

Shape Shape::upright() const {
    std::vector<CutPlane> kept;
    std::ranges::copy_if(planes(), std::back_inserter(kept), [](const CutPlane& plane) { return plane.normal.y == 0; });
    Shape shape = cutBy(kept);
    for (const Edge edge : allEdges) {
        if (edge.axis() == 1 && cutOf(edge) != Cut::Sharp) {
            shape = shape.with(edge, cutOf(edge));
        }
    }
    return shape;
}

Shape Shape::turned(int axis) const {
    const Face about{axis, 1};
    return withFacesMoved(*this, [&](Face face) {
        if (face.axis == axis) {
            return face;
        }
        return face.axis == about.u() ? Face{about.v(), face.sign} : Face{about.u(), -face.sign};
    });
}

Shape Shape::mirrored(int axis) const {
    return withFacesMoved(*this, [&](Face face) { return face.axis == axis ? face.opposite() : face; });
}

const std::array<Shape, shapeNames.size()>& namedShapes() {
    static const std::array shapes{
        Shape(),
        cutAlong(Cut::Slope, {"+x+y"}),
        cutAlong(Cut::Slope, {"+x+y", "+y+z"}),
        cutAlong(Cut::Slope, {"+x+y", "-x+y"}),
        cutAlong(Cut::Slope, {"+x+y", "-x+y", "+y+z", "+y-z"}),
        cutAlong(Cut::Round, {"+x+y"}),
        cutAlong(Cut::Round, {"+x+y", "-x+y"}),
        cutAlong(Cut::Round, {"+x+z", "-x+z", "+x-z", "-x-z"}),
        cutAlong(Cut::Round, {"+x+z", "-x+z", "+x-z", "-x-z", "+x+y", "-x+y", "+y+z", "+y-z"}),
        cutAlong(Cut::Round,
                 {"+x+z", "-x+z", "+x-z", "-x-z", "+x+y", "-x+y", "+y+z", "+y-z", "+x-y", "-x-y", "-y+z", "-y-z"}),
    };
    return shapes;
}

std::optional<Shape> shapeNamed(std::string_view name) {
    const auto index = findName(name, shapeNames);
    return index ? std::optional(namedShapes()[*index]) : std::nullopt;
}

std::optional<std::string_view> nameOf(Shape shape) {
    const auto& shapes = namedShapes();
    const auto index = static_cast<std::size_t>(std::ranges::find(shapes, shape) - shapes.begin());
    return index < shapes.size() ? std::optional(shapeNames[index]) : std::nullopt;
}

} // namespace corbel
