#include "engine/blocks/shape.h"

#include "engine/core/text.h"

namespace corbel {
namespace {

template <class MoveFace>
Shape withFacesMoved(Shape shape, const MoveFace& move) {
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

Shape Shape::with(Edge edge, Cut cut) const {
    Shape changed;
    changed.bits_ = (bits_ & ~(3U << (2 * edge.index))) | static_cast<std::uint32_t>(cut) << (2 * edge.index);
    return changed;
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
