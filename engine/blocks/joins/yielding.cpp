#include "engine/blocks/joins/yielding.h"

#include "engine/core/nature.h"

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
    : forces(material.tension * area + friction * std::max(0.0, -pull)),
      moments(material.tension * area * length(levers)), push(material.compression * area) {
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
    // The two moments keep within an ellipse.
    glm::dvec2 used = glm::dvec2(moment[u], moment[v]) / whole;
    used = used * used / std::max(1.0, dot(used, used));
    moments[u] = whole.x * std::sqrt(std::max(leastShare * leastShare, 1 - used.y));
    moments[v] = whole.y * std::sqrt(std::max(leastShare * leastShare, 1 - used.x));
}

} // namespace corbel
