#include "engine/blocks/parts/junction.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/math/polygon.h"

namespace corbel {
namespace {

/// Less than a square centimetre is the touch of an edge, and so is a strip of under 5 mm.
constexpr double leastArea = 1e-4;
constexpr double leastWidth = 0.005;

struct OrientedBox {
    explicit OrientedBox(const Block& block) : OrientedBox(block.kind, block.centre()) {}
    /// Around a block of this kind whose cube has that centre.
    OrientedBox(const BlockKind& kind, const Vec3& middle)
        : centre(middle), axes(kind.part->axes), half(kind.extent() / 2.0) {
        if (const std::optional<Box> cut = flatCutOf(kind)) {
            centre += axes * (cut->centre() * half);
            half *= cut->size() / 2.0;
        }
    }

    [[nodiscard]] double reachAlong(const Vec3& way) const { return dot(abs(way * axes), half); }

    Vec3 centre;
    Mat3 axes;
    Vec3 half;
};

/// It is negative where they overlap.
double gapAlong(const Vec3& way, const OrientedBox& one, const OrientedBox& other) {
    return std::abs(dot(other.centre - one.centre, way)) - one.reachAlong(way) - other.reachAlong(way);
}

/// By the theorem of separating axes.
bool comeClose(const OrientedBox& one, const OrientedBox& other) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec3& way : {one.axes[axis], other.axes[axis], cross(one.axes[axis], other.axes[0]),
                                cross(one.axes[axis], other.axes[1]), cross(one.axes[axis], other.axes[2])}) {
            if (lengthSquared(way) > 1e-6 && gapAlong(normalize(way), one, other) > joiningGap) {
                return false;
            }
        }
    }
    return true;
}

/// Adds the integrals over a polygon's shadow on the plane of y and z, about the origin.
void addShadowOf(const Polygon& polygon, Junction& sums) {
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        const Vec3& a = polygon[0];
        const Vec3& b = polygon[index - 1];
        const Vec3& c = polygon[index];
        const double area = std::abs(cross(b - a, c - a).x) / 2;
        sums.area += area;
        sums.at += (a + b + c) * (area / 3);
        sums.secondMoments += (a * a + b * b + c * c + a * b + b * c + c * a) * (area / 6);
    }
    for (const Vec3& corner : polygon) {
        sums.bounds.include(corner);
    }
}

/// Where `other` comes up to one face of `holder`, or goes in through it.
std::optional<Junction> patchOn(const OrientedBox& holder, int axis, const OrientedBox& other) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    Junction patch{.axes = {holder.axes[axis], holder.axes[u], holder.axes[v]}};
    const Vec3 half(holder.half[axis], holder.half[u], holder.half[v]);
    const Vec3 centre = (other.centre - holder.centre) * patch.axes;
    const Mat3 axes = transpose(patch.axes) * other.axes;
    patch.sign = centre.x < 0 ? -1 : 1;
    for (const Face face : allFaces) {
        if (axes[face.axis].x * face.sign * patch.sign > -1e-6) {
            continue;
        }
        Polygon polygon;
        Polygon scratch;
        for (const auto& [alongU, alongV] : {std::pair{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
            const Vec3 corner(face.step() + axisStep(face.u(), alongU) + axisStep(face.v(), alongV));
            scratch.push_back(centre + axes * (corner * other.half));
        }
        clipPolygon(scratch, {Vec3(patch.sign, 0, 0), half.x + joiningGap}, 0, polygon);
        for (const int side : {1, 2}) {
            clipPolygon(polygon, {Vec3(axisStep(side)), half[side]}, 0, scratch);
            clipPolygon(scratch, {Vec3(axisStep(side, -1)), half[side]}, 0, polygon);
        }
        addShadowOf(polygon, patch);
    }
    if (patch.area < leastArea || std::min(patch.bounds.size().y, patch.bounds.size().z) < leastWidth) {
        return std::nullopt;
    }
    const Vec3 inPlane(0, 1, 1);
    Vec3 centroid = patch.at / patch.area;
    patch.secondMoments = max(patch.secondMoments - centroid * centroid * patch.area, 1e-14) * inPlane;
    patch.bounds = {(patch.bounds.min - centroid) * inPlane, (patch.bounds.max - centroid) * inPlane};
    centroid.x = (std::clamp(centroid.x, -half.x, half.x) + patch.sign * half.x) / 2;
    patch.at = holder.centre + patch.axes * centroid;
    return patch;
}

/// Across the face along whose normal they overlap least.
std::optional<Junction> patchBetween(const OrientedBox& first, const OrientedBox& second) {
    int best = 0;
    double widest = std::numeric_limits<double>::lowest();
    for (int face = 0; face < 6; ++face) {
        if (const double gap = gapAlong((face < 3 ? first : second).axes[face % 3], first, second);
            gap > widest + 1e-7) {
            widest = gap;
            best = face;
        }
    }
    if (widest > joiningGap) {
        return std::nullopt;
    }
    std::optional<Junction> patch = best < 3 ? patchOn(first, best, second) : patchOn(second, best - 3, first);
    if (patch && best >= 3) {
        patch->sign = -patch->sign;
    }
    return patch && comeClose(first, second) ? patch : std::nullopt;
}

std::optional<Junction> beamWithBlock(const Block& segment, const Block& block) {
    const OrientedBox own(segment);
    const OrientedBox other(block);
    // The stretch of its axis that lies within the block, by the method of slabs.
    const Vec3 start = (own.centre - other.centre) * other.axes;
    const Vec3 way = own.axes[0] * other.axes;
    double enter = -own.half.x;
    double leave = own.half.x;
    for (int axis = 0; axis < 3; ++axis) {
        const double reach = other.half[axis] + joiningGap;
        const double slope = std::abs(way[axis]) < 1e-9 ? 1e-9 : way[axis];
        const double one = (-reach - start[axis]) / slope;
        const double two = (reach - start[axis]) / slope;
        enter = std::max(enter, std::min(one, two));
        leave = std::min(leave, std::max(one, two));
    }
    if (enter <= leave) {
        Junction socket = sectionOfBeam(*segment.kind.part, own.centre + own.axes[0] * ((enter + leave) / 2));
        socket.sign = enter + leave < 0 ? -1 : 1;
        socket.isSocket = true;
        return socket;
    }
    // The corner of a slanted end is no bearing.
    const std::optional<Junction> patch = patchBetween(own, other);
    return patch && std::abs(dot(patch->axes[0], own.axes[0])) < 0.5 ? patch : std::nullopt;
}

/// A whole beam's axis.
struct Axis {
    explicit Axis(const Part& beam)
        : from(beam.pose.toWorld(beam.cell * Vec3(0, 0.5, 0.5))), way(beam.axes[0]), span(beam.beam->span()) {}

    [[nodiscard]] double nearestTo(const Vec3& point) const { return std::clamp(dot(point - from, way), 0.0, span); }
    [[nodiscard]] Vec3 at(double along) const { return from + way * along; }
    [[nodiscard]] bool endsAt(double along) const { return std::min(along, span - along) <= joiningGap; }

    Vec3 from;
    Vec3 way;
    double span;
};

bool isSegmentAt(const Block& segment, double along) {
    const Part& beam = *segment.kind.part;
    return segment.cell.x == std::min(beam.origin.x + floorToInt(along / beam.cell.x + 1e-6), beam.cells.max.x - 1);
}

std::optional<Junction> beamWithBeam(const Block& first, const Block& second) {
    const Part& a = *first.kind.part;
    const Part& b = *second.kind.part;
    const Axis one(a);
    const Axis other(b);
    const double cosine = dot(one.way, other.way);
    const bool areParallel = 1 - cosine * cosine < 1e-6;
    if (areParallel && std::abs(one.nearestTo(other.from) - one.nearestTo(other.at(other.span))) > joiningGap) {
        return patchBetween(OrientedBox(first), OrientedBox(second));
    }
    const Vec3 apart = other.from - one.from;
    const double onLine =
        areParallel ? 0 : (dot(apart, one.way) - cosine * dot(apart, other.way)) / (1 - cosine * cosine);
    const double onOther = other.nearestTo(one.at(std::clamp(onLine, 0.0, one.span)));
    const double onOne = one.nearestTo(other.at(onOther));
    if (!isSegmentAt(first, onOne) || !isSegmentAt(second, onOther) ||
        !comeClose(OrientedBox(first), OrientedBox(second))) {
        return std::nullopt;
    }

    const Vec3 between = other.at(onOther) - one.at(onOne);
    if (std::abs(dot(between, one.way)) + std::abs(dot(between, other.way)) < joiningGap &&
        length(between) > joiningGap && !areParallel) {
        // One lies across the other.
        const Vec3 normal = normalize(between);
        const Vec3 along = normalize(one.way - normal * dot(one.way, normal));
        const Vec3 size(0, b.cell.z, a.cell.z);
        return Junction{one.at(onOne) + between / 2.0,    {normal, along, cross(normal, along)}, 1, size.y * size.z,
                        Box::around(Vec3(0), size / 2.0), size * size * (size.y * size.z / 12)};
    }
    // The section is that of the one that ends there, or else the smaller.
    const bool isOfFirst = std::pair(!one.endsAt(onOne), a.beam->section.area()) <=
                           std::pair(!other.endsAt(onOther), b.beam->section.area());
    Junction junction = isOfFirst ? sectionOfBeam(a, one.at(onOne)) : sectionOfBeam(b, other.at(onOther));
    junction.sign = (isOfFirst ? onOne > one.span / 2 : onOther < other.span / 2) ? 1 : -1;
    return junction;
}

} // namespace

Junction sectionOfBeam(const Part& beam, const Vec3& at) {
    const BeamSection& section = beam.beam->section;
    return {at,
            beam.axes,
            1,
            section.area(),
            Box::around(Vec3(0), beam.cell * Vec3(0, 0.5, 0.5)),
            section.secondMoments(),
            section};
}

IntBox cellsInReachOf(const Block& block, const Part& other) {
    const OrientedBox own(block);
    const Vec3 reach(own.reachAlong(other.axes[0]), own.reachAlong(other.axes[1]), own.reachAlong(other.axes[2]));
    return other.cellsIn(Box::around((own.centre - other.pose.position) * other.axes, reach + 2 * joiningGap));
}

Vec3 offsetBetween(const Vec3& from, const Vec3& to) {
    constexpr double stepsInAMetre = 1 << 30;
    // Adding this pushes all that is finer than a step out of a double.
    constexpr double shift = 0x1.8p52 / stepsInAMetre;
    return (to - from + shift) - shift;
}

std::optional<Junction> junctionAt(const Vec3& offset, const BlockKind& first, const BlockKind& second) {
    return patchBetween({first, Vec3(0)}, {second, offset});
}

std::optional<Junction> junctionOf(const Block& first, const Block& second) {
    const bool isFirstBeam = first.kind.part.isBeam();
    const bool isSecondBeam = second.kind.part.isBeam();
    const bool swaps = isFirstBeam != isSecondBeam ? isSecondBeam : GridOrder()(second.cell, first.cell);
    const Block& one = swaps ? second : first;
    const Block& other = swaps ? first : second;
    std::optional<Junction> junction;
    if (isFirstBeam || isSecondBeam) {
        junction = isFirstBeam == isSecondBeam ? beamWithBeam(one, other) : beamWithBlock(one, other);
    } else {
        const Vec3 centre = one.centre();
        junction = junctionAt(offsetBetween(centre, other.centre()), one.kind, other.kind);
        if (junction) {
            junction->at += centre;
        }
    }
    if (junction && swaps) {
        junction->sign = -junction->sign;
    }
    return junction;
}

} // namespace corbel
