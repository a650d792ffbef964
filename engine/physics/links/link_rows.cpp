#include "engine/physics/links/link_rows.h"

namespace corbel {
namespace {

/// A rope slides over its bends freely, so one tension pulls each side toward its neighbours.
LinkRow ropeRowOf(double ropeLength, const BySide<LinkSide>& sides) {
    LinkRow row{BySide<LinkRow::Term>(sides.size()), ropeLength, true};
    for (std::size_t from = 0, next = 2; from != 1; ++next) {
        const std::size_t to = next < sides.size() ? next : 1;
        const Vec3 span = sides[to].centre + sides[to].arm - sides[from].centre - sides[from].arm;
        const Vec3 way = directionOr(-span, upward);
        row.error -= length(span);
        row.terms[from].linear -= way;
        row.terms[to].linear += way;
        from = to;
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        row.terms[side].angular = cross(sides[side].arm, row.terms[side].linear);
    }
    return row;
}

} // namespace

SmallVector<LinkRow, 7> rowsOf(const LinkConstraint& link, const BySide<LinkSide>& sides) {
    if (link.type == LinkType::Rope) {
        return {ropeRowOf(link.length, sides)};
    }
    const Vec3 span = sides[1].centre + sides[1].arm - sides[0].centre - sides[0].arm;
    SmallVector<LinkRow, 7> rows;
    const auto addAlong = [&](const Vec3& way, double error) {
        rows.push_back({{{-way, -cross(sides[0].arm, way)}, {way, cross(sides[1].arm, way)}}, error});
    };
    const auto addAbout = [&](const Vec3& way, double error, bool isOneSided) {
        rows.push_back({{{Vec3(0), -way}, {Vec3(0), way}}, error, isOneSided});
    };
    for (int axis = 0; axis < 3; ++axis) {
        addAlong(Vec3(axisStep(axis)), span[axis]);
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
