#include "engine/physics/dynamics/buoyancy.h"

namespace corbel {
namespace {

// These are the textbooks' figures for a sphere and for a cube.
constexpr double addedMass = 0.5;
constexpr double dragCoefficient = 1;

/// Sums the tetrahedra between the wet part of each facet and a point on the water's surface. The cut itself lies in
/// that surface, and so adds nothing.
void addCutPart(const ShapeGeometry& geometry, const Vec3& centre, const Mat3& axes, double surface,
                Displacement& sum) {
    const Vec3 apex(centre.x, surface, centre.z);
    Polygon whole;
    Polygon wet;
    for (const Facet& facet : geometry.facets) {
        whole.clear();
        for (const Vec3& corner : facet.corners) {
            whole.push_back(centre - apex + axes * corner);
        }
        clipPolygon(whole, {upward, 0}, 0, wet);
        for (std::size_t i = 2; i < wet.size(); ++i) {
            const Vec3 doubleArea = cross(wet[i - 1] - wet[0], wet[i] - wet[0]);
            const double volume = dot(doubleArea, wet[0]) / 6;
            sum.volume += volume;
            sum.moment += (apex + (wet[0] + wet[i - 1] + wet[i]) / 4.0) * volume;
            sum.waterplane -= doubleArea.y / 2;
        }
    }
}

} // namespace

Displacement displacementOf(const Piece& piece, double water) {
    static const ShapeGeometry cube{Shape()};
    const Mat3 turn = mat3_cast(piece.pose.rotation);
    const double surface = water - piece.pose.position.y;
    Displacement sum;
    for (const CompoundShape::Part& part : piece.shape->collider.parts) {
        const Convex solid = part.placed(Vec3(0), turn);
        const Box bounds = solid.bounds();
        if (bounds.min.y >= surface) {
            continue;
        }
        const ShapeGeometry& geometry = part.chiselled != nullptr ? *part.chiselled : cube;
        Vec3 half = part.half;
        // Water fills what is hollow, so a beam displaces only its own section.
        if (part.grid.isBeam()) {
            half.z = part.grid->beam->section.area() / (4 * half.y);
        }
        const Mat3 axes(solid.axes[0] * half.x, solid.axes[1] * half.y, solid.axes[2] * half.z);
        if (bounds.max.y > surface) {
            addCutPart(geometry, bounds.centre(), axes, surface, sum);
            continue;
        }
        const double volume = 8 * half.x * half.y * half.z * geometry.volumeShare;
        sum.volume += volume;
        sum.moment += (bounds.centre() + axes * geometry.centroid) * volume;
    }
    return sum;
}

void applyWater(Piece& piece, double water, const Tuning& tuning) {
    piece.buoyancy = 0;
    const Displacement wet =
        piece.pose.position.y - piece.shape->radius < water ? displacementOf(piece, water) : Displacement();
    if (wet.volume <= 0) {
        return;
    }
    const double mass = piece.shape->mass;
    const double displaced = waterDensity * wet.volume;
    // The waterplane is a spring. Stepping it implicitly keeps even the lightest piece from bouncing out.
    const double spring = waterDensity * gravity * std::max(wet.waterplane, 0.0) * frameTime * frameTime;
    // What rises must also push water aside. What sinks is spared that, so that it weighs truly on what it lands on.
    const double inertia = mass + 2 * spring + (displaced > mass ? addedMass * (displaced - mass) : 0);
    piece.buoyancy = gravity * (1 + (displaced - mass) / inertia);
    piece.spin += piece.spinFrom(cross(wet.moment, upward) * (waterDensity * gravity * frameTime * mass / inertia));

    const double thickness =
        std::max(piece.shape->finest, wet.volume / (2 * piece.shape->radius * piece.shape->radius));
    const double rate = tuning.waterDamping + dragCoefficient / 2 * length(piece.velocity) / thickness;
    const double kept = 1 / (1 + rate * frameTime * displaced / inertia);
    piece.velocity *= kept;
    piece.velocity.y /= 1 + spring / inertia;
    piece.spin *= kept / (1 + spring / inertia);
}

} // namespace corbel
