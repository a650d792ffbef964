#include "engine/physics/links/link_rows.h"

namespace corbel {

SmallVector<LinkRow, 7> rowsOf(const LinkConstraint& link, const std::array<LinkSide, 2>& sides) {
    const Vec3 span = sides[1].centre + sides[1].arm - sides[0].centre - sides[0].arm;
    SmallVector<LinkRow, 7> rows;
    const auto addAlong = [&](const Vec3& way, double error, bool isOneSided) {
        rows.push_back({way, {cross(sides[0].arm, way), cross(sides[1].arm, way)}, error, isOneSided});
    };
    const auto addAbout = [&](const Vec3& way, double error, bool isOneSided) {
        rows.push_back({Vec3(0), {way, way}, error, isOneSided});
    };
    if (link.type == LinkType::Rope) {
        addAlong(directionOr(-span, upward), link.length - length(span), true);
        return rows;
    }
    for (int axis = 0; axis < 3; ++axis) {
        addAlong(Vec3(axisStep(axis)), span[axis], false);
    }
    if (link.type == LinkType::Hinge) {
        const Vec3 axis = sides[0].turn * link.axis;
        const Vec3 across = sides[0].turn * normalize(cross(link.axis, Vec3(axisStep(largestAxis(-abs(link.axis))))));
        const Vec3 tilt = cross(axis, sides[1].turn * link.axis);
        for (const Vec3& way : {across, cross(axis, across)}) {
            addAbout(way, dot(tilt, way), false);
        }
        if (link.limits) {
            const double angle = hingeAngle(link.axis, link.limits, sides[0].turn, sides[1].turn);
            addAbout(axis, angle - (*link.limits)[0], true);
            addAbout(-axis, (*link.limits)[1] - angle, true);
        }
    }
    return rows;
}

} // namespace corbel
