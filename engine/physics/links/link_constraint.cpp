#include "engine/physics/links/link_constraint.h"

#include "engine/math/trigonometry.h"

#include <numbers>

namespace corbel {

double TieState::angle() const {
    return 2 * arcTangent(length(Vec3(bend.x, bend.y, bend.z)), std::abs(bend.w));
}

double hingeAngle(const Vec3& axis, const std::optional<std::array<double, 2>>& limits, const Quat& first,
                  const Quat& second) {
    const Quat relative = conjugate(first) * second;
    const double angle = 2 * arcTangent(dot(Vec3(relative.x, relative.y, relative.z), axis), relative.w);
    const double middle = limits ? ((*limits)[0] + (*limits)[1]) / 2 : 0;
    return middle + std::remainder(angle - middle, 2 * std::numbers::pi);
}

} // namespace corbel
