#include "engine/edits/frames/laying.h"

#include "engine/edits/frames/framing.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

struct PathSpot {
    Vec3 at;
    Vec3 along;
    double halfWidth;
};

/// On the map.
std::optional<PathSpot> nearestPathSpot(const Terrain& terrain, const Vec3& point, double reach) {
    const Vec3 level(1, 0, 1);
    std::optional<PathSpot> nearest;
    for (const TerrainEdit& edit : terrain.edits()) {
        for (const std::uint32_t index : edit.op == EditOp::Path
                                             ? edit.path.segmentsIn(Box::around(point, Vec3(reach + edit.radius)))
                                             : std::vector<std::uint32_t>()) {
            const Vec3& from = edit.path.line()[index];
            const Vec3 chord = (edit.path.line()[index + 1] - from) * level;
            const Vec3 along = directionOr(chord, {1, 0, 0});
            const Vec3 at = from + along * std::clamp(dot(point - from, along), 0.0, length(chord));
            if (const double away = length((point - at) * level) - edit.radius; away < reach) {
                reach = away;
                nearest = {at, along, edit.radius};
            }
        }
    }
    return nearest;
}

double yawOfFront(const Vec3& front) {
    return normalisedDegrees(std::round(10 * glm::degrees(arcTangent(front.x, front.z))) / 10);
}

} // namespace

Laying::Laying(const BlockGrid& blocks, int quarterTurns) {
    const Frame own = commonFrameOf(blocks).value_or(Frame());
    const Box whole = boundsIn(own, blocks);
    const auto boxOf = [&](const Block& block) { return own.isWorld() ? block.bounds() : block.box(); };
    Box foot;
    blocks.forEach([&](const Block& block) {
        if (!block.kind.part.isBeam() && boxOf(block).min.y < whole.min.y + 1) {
            foot.include(boxOf(block));
        }
    });
    foot = foot.empty() ? whole : foot;
    const GridMove centring =
        GridMove{-cellAt({foot.centre().x, foot.min.y, foot.centre().z})}.then({.quarterTurns = quarterTurns});
    foot_.include(centring.point(foot.min));
    foot_.include(centring.point(foot.max));
    straight_ = GridMove{.frame = own.inverse()}.then(centring);
}

double Laying::groundUnder(const Frame& place, GroundField& ground) const {
    constexpr double reach = 32;
    std::optional<double> lowest;
    IntBox{Int3(0), {2, 1, 2}}.forEach([&](const Int3& corner) {
        const Vec3 from = place.pose().toWorld(foot_.min + Vec3(corner) * foot_.size()) + upward * reach;
        if (const std::optional<GroundHit> hit = ground.cast({from, -upward}, 3 * reach)) {
            lowest = std::min(lowest.value_or(from.y), from.y - hit->distance);
        }
    });
    return std::round(100 * lowest.value_or(place.at.y)) / 100;
}

std::optional<GridMove> Laying::alongPath(const Vec3& point, GroundField& ground) const {
    constexpr double deepestYard = 12;
    const double halfDepth = foot_.size().z / 2;
    const std::optional<PathSpot> spot = nearestPathSpot(ground.terrain(), point, deepestYard + halfDepth);
    if (!spot) {
        return std::nullopt;
    }
    const Vec3 across = cross(spot->along, upward);
    const double aside = dot(point - spot->at, across);
    const Vec3 outward = aside < 0 ? -across : across;
    const bool isOnPath = std::abs(aside) < spot->halfWidth / 2;
    const double yard =
        std::max(0.0, std::round((std::abs(aside) - spot->halfWidth - halfDepth) / cellSize) * cellSize);
    Frame place{.yaw = yawOfFront(-outward)};
    place.at = spot->at + outward * (isOnPath ? 0 : spot->halfWidth + yard + halfDepth) -
               place.pose().rotation * foot_.centre();
    place.at = round(place.at * 1e3) / 1e3 + 0.0;
    place.at.y = groundUnder(place, ground) - foot_.min.y;
    return straight_.then({.frame = place});
}

GridMove Laying::alongFace(const Block& block, Face face, const Vec3& point, GroundField& ground) const {
    const Part& part = *block.kind.part;
    const Frame host = part.beam ? Frame::of(part.pose) : part.frame;
    Frame place{.yaw = face.axis == 1 ? 0 : yawOfFront(face.step())};
    const Box foot = foot_.placed(place.pose());
    place.at = round((part.pose.toLocal(point) - foot.centre()) / cellSize) * cellSize;
    place.at[face.axis] = face.sign > 0 ? block.box().max[face.axis] - foot.min[face.axis]
                                        : block.box().min[face.axis] - foot.max[face.axis];
    Frame placed = host.carrying(place);
    if (face.axis != 1) {
        // It sinks by whole blocks, so that the floors of both stay level with each other.
        place.at.y +=
            cellSize * std::floor((groundUnder(placed, ground) - foot_.min.y - placed.at.y + 0.05) / cellSize);
        placed = host.carrying(place);
    }
    return straight_.then({.frame = Frame::of(placed.pose())});
}

} // namespace corbel
