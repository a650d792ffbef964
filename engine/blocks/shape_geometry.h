#pragma once

#include "engine/blocks/shape_form.h"
#include "engine/math/polygon.h"

#include <memory>
#include <vector>

namespace corbel {

/// One flat polygon of a shape's surface.
struct Facet {
    Plane plane;
    std::vector<Vec3> corners;
    std::vector<Vec3> normals; ///< of the true surface at each corner
    std::optional<Face> side;  ///< the side of the cube that it lies in
};

/// What follows from a shape's definition, on the cube [-1, 1]^3.
struct ShapeGeometry {
    /// Enough for a ball's volume to be right within 1%.
    static constexpr int fineSteps = 12;

    explicit ShapeGeometry(Shape shape, int stepsPerQuarter = fineSteps);

    /// From a cache of the shapes that were used last, which takes at most `cacheBytes`. Safe on any thread.
    static std::shared_ptr<const ShapeGeometry> of(Shape shape);
    static constexpr std::size_t cacheBytes = std::size_t{64} << 20;

    /// A point of the solid that lies furthest in `direction`.
    [[nodiscard]] Vec3 furthest(const Vec3& direction) const {
        if (corners.empty()) {
            return form.furthest(direction);
        }
        const Vec3* best = corners.data();
        double most = std::numeric_limits<double>::lowest();
        for (const Vec3& corner : corners) {
            const double reach = dot(corner, direction);
            best = reach > most ? &corner : best;
            most = std::max(most, reach);
        }
        return *best;
    }

    ShapeForm form;
    std::vector<Vec3> corners; ///< only of a shape with planes
    /// A closed convex surface. The first `flatFacets` are truly flat; the rest approximate round parts.
    std::vector<Facet> facets;
    std::size_t flatFacets = 0;

    double volumeShare = 0; ///< of the cube
    Vec3 centroid{0};
    Mat3 inertia{0}; ///< about the centroid, for a mass of one
};

/// Planes must leave this share of the cube. A smaller crumb would be too light for the solver beside whole blocks.
constexpr double minVolumeShare = 0.004;

/// Equals the geometry's. For cut edges it makes none, so that weighing a level costs no memory however many shapes it
/// has.
double volumeShareOf(Shape shape);

} // namespace corbel
