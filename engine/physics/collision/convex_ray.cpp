#include "engine/physics/collision/convex_ray.h"

namespace corbel {

std::optional<ConvexHit> castAtConvex(const Convex& solid, const Ray& ray, double reach) {
    const Vec3 origin = (ray.origin - solid.centre) * solid.axes / solid.half;
    const Vec3 direction = ray.direction * solid.axes / solid.half;
    std::optional<ConvexHit> entry;
    static const ShapeGeometry cube((Shape()));
    for (const Facet& facet : (solid.chiselled != nullptr ? *solid.chiselled : cube).facets) {
        const double height = facet.plane.heightOf(origin);
        const double closing = -dot(facet.plane.normal, direction);
        if (height > 0 && closing <= 1e-12) {
            return std::nullopt;
        }
        if (closing < 0) {
            reach = std::min(reach, height / closing);
        } else if (height > 0 && (!entry || height / closing > entry->distance)) {
            entry = {height / closing, solid.axes * facet.plane.normal};
        }
    }
    return entry && entry->distance <= reach ? entry : std::nullopt;
}

} // namespace corbel
