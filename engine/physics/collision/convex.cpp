#include "engine/physics/collision/convex.h"

namespace corbel {
namespace {

void takeBoxFace(const Convex& box, const Vec3& local, Feature& feature) {
    const int axis = largestAxis(abs(local));
    const double sign = local[axis] < 0 ? -1 : 1;
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    feature.normal = box.axes[axis] * sign;
    const Vec3 middle = box.centre + feature.normal * box.half[axis];
    const Vec3 u = box.axes[first] * (box.half[first] * sign);
    const Vec3 v = box.axes[second] * box.half[second];
    feature.corners.push_back(middle - u - v);
    feature.corners.push_back(middle + u - v);
    feature.corners.push_back(middle + u + v);
    feature.corners.push_back(middle - u + v);
}

/// The flat facet through `tip` that faces `local` best.
const Facet* flatFacetAt(const ShapeGeometry& geometry, const Vec3& tip, const Vec3& local) {
    const Facet* best = nullptr;
    double bestFacing = 0.3;
    for (const Facet& facet : std::span(geometry.facets).first(geometry.flatFacets)) {
        const double facing = dot(facet.plane.normal, local);
        if (facing > bestFacing && facet.plane.heightOf(tip) > -1e-3) {
            best = &facet;
            bestFacing = facing;
        }
    }
    return best;
}

/// The ends of the straight line along a round edge that faces `local`, if it lies about level.
std::optional<std::array<Vec3, 2>> roundEdgeLine(const ShapeForm& form, const Vec3& local) {
    const int axis = largestAxis(-abs(local));
    if (std::abs(local[axis]) > 0.45 || form.cutsAt(cornerToward(local))[axis] != Cut::Round) {
        return std::nullopt;
    }
    std::array<Vec3, 2> ends{local, local};
    ends[0][axis] = -1e-9;
    ends[1][axis] = 1e-9;
    ends = {form.furthest(ends[0]), form.furthest(ends[1])};
    return ends[1][axis] - ends[0][axis] > 0.01 ? std::optional(ends) : std::nullopt;
}

} // namespace

Feature featureToward(const Convex& convex, const Vec3& direction) {
    Feature feature{.normal = direction};
    const Vec3 local = direction * convex.axes;
    if (convex.chiselled == nullptr) {
        takeBoxFace(convex, local, feature);
        return feature;
    }
    const Vec3 tip = convex.chiselled->furthest(local);
    const Facet* flat = flatFacetAt(*convex.chiselled, tip, local);
    const bool liesFlat = flat != nullptr && dot(flat->plane.normal, local) > 0.9;
    if (const auto line = liesFlat ? std::nullopt : roundEdgeLine(convex.chiselled->form, local)) {
        feature.corners.push_back(convex.toWorld((*line)[0]));
        feature.corners.push_back(convex.toWorld((*line)[1]));
    } else if (flat != nullptr) {
        feature.normal = convex.axes * flat->plane.normal;
        for (const Vec3& corner : flat->corners) {
            feature.corners.push_back(convex.toWorld(corner));
        }
    } else {
        feature.corners.push_back(convex.toWorld(tip));
    }
    return feature;
}

} // namespace corbel
