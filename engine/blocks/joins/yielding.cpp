#include "engine/blocks/joins/yielding.h"

#include "engine/core/nature.h"
#include <numbers>

namespace corbel {

Ductility Ductility::between(const MaterialPhysics& first, const MaterialPhysics& second) {
    const MaterialPhysics& weaker = second.yieldTension() < first.yieldTension() ? second : first;
    if (!weaker.isDuctile()) {
        return {};
    }
    return {1e6 * weaker.yieldTension(), 1e6 * std::min(first.compressionLimit(), second.compressionLimit()),
            glm::radians(weaker.ductility), weaker.reinforcement > 0};
}

double leverAbout(double arm, double own) {
    return std::abs(arm) >= 2 * own ? std::abs(arm) : own + arm * arm / (4 * own);
}

PlasticLimits::PlasticLimits(const Ductility& material, int axis, double area, const Vec3& levers, double pull,
                             const Vec3& moment)
    : forces(material.tension * area + friction * std::max(0.0, -pull)), moments(0), push(material.compression * area) {
    // A section that had no strength left one way would let a structure fall over sideways under no load at all.
    constexpr double leastShare = 0.3;
    constexpr double leastZone = 0.02;
    forces[axis] = material.tension * area;
    // The share of the depth that is in compression follows from the balance of the two blocks of stress.
    const double both = forces[axis] + push;
    const double zone = std::clamp((forces[axis] - pull) / both, leastZone, 1 - leastZone);
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const glm::dvec2 whole = 2 * both * zone * (1 - zone) * glm::dvec2(levers[v], levers[u]);
    // The two moments keep within the yield curve of a rectangle: greater + 3/4 lesser² = 1.
    glm::dvec2 used = abs(glm::dvec2(moment[u], moment[v])) / whole;
    const auto [lesser, greater] = std::minmax({used.x, used.y});
    const double bending = (greater + std::sqrt(greater * greater + 3 * lesser * lesser)) / 2;
    used /= std::max(1.0, bending);
    const auto leftBy = [&](double other) {
        return std::max(leastShare,
                        other < 2.0 / 3 ? 1 - 0.75 * other * other : std::sqrt(std::max(0.0, 1 - other) / 0.75));
    };
    moments[u] = whole.x * leftBy(used.y);
    moments[v] = whole.y * leftBy(used.x);
    // Torsion goes by the sand heap on a rectangle, and by von Mises gets what bending leaves.
    const auto [thin, thick] = std::minmax({levers[u], levers[v]});
    const double shear = material.tension * (material.hasBars ? 1 : std::numbers::inv_sqrt3);
    moments[axis] = shear * area * 2 * thin * (1 - thin / (3 * thick)) *
                    std::sqrt(std::max(leastShare * leastShare, 1 - bending * bending));
}

} // namespace corbel
