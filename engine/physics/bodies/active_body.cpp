#include "engine/physics/bodies/active_body.h"

namespace corbel {

Mat3 ActiveBody::inverseInertiaOver(double substepTime) const {
    constexpr double elasticTurn = 0.02;
    Mat3 own = piece->shape->inverseInertia;
    const double lack = tieMoment * substepTime * substepTime / elasticTurn - 1 / (own[0][0] + own[1][1] + own[2][2]);
    if (lack > 0) {
        own = inverse(piece->shape->inertia + Mat3(lack));
    }
    return collider.axes * own * transpose(collider.axes);
}

Vec3 ActiveBody::trueMomentOf(const Vec3& moment, double substepTime) const {
    if (ties == 0) {
        return moment;
    }
    return collider.axes * (piece->shape->inertia * (inverseInertiaOver(substepTime) * moment * collider.axes));
}

} // namespace corbel
