#include "engine/io/formats/ifc/solid_beam.h"

#include "engine/blocks/grid_move.h"
#include "engine/math/trigonometry.h"

#include <numbers>

namespace corbel {
namespace {

/// By bisection. It is solid if no wall leaves a hollow.
BeamSection withWallFor(double area, BeamSection section) {
    double thin = limits::minWall;
    double thick = std::min(section.width, section.depth) / 2;
    for (int step = 0; step < 20; ++step) {
        section.wall = (thin + thick) / 2;
        (section.area() < area ? thin : thick) = section.wall;
    }
    section.wall = std::round(section.wall * 1e4) / 1e4;
    return section.isSound() ? section : BeamSection{section.width, section.depth};
}

} // namespace

std::optional<Beam> beamLike(const ClosedMesh& solid) {
    // Its ends reach on by so many metres, as its cleats and seats would.
    constexpr double seat = 0.025;
    const Pose pose = ownPoseOf({&solid, 1}, true);
    const std::vector<ClosedMesh> own = seenFrom(pose, {&solid, 1});
    const Vec3 size = boundsOf(own).max;
    const int axis = largestAxis(size);
    const double area = volumeOf(solid) / size[axis];
    double ends = 0;
    for (const SolidFace& face : facesOf(own)) {
        ends += face.area * std::abs(face.plane.normal[axis]) / 2;
    }
    if (!(area > 0) || ends > 2 * area || size[axis] < limits::minBeamLength ||
        size[axis] > limits::maxBeamLength - 1) {
        return std::nullopt;
    }

    const auto isSolidAt = [&](int across, double share) {
        return isInside(size / 2.0 + Vec3(axisStep(across)) * size * share, own[0]);
    };
    // A web runs along the depth, which is otherwise the upright way.
    int deep = axis == 1 ? 0 : 1;
    const bool isHollow = !isSolidAt(0, 0);
    if (const int other = 3 - axis - deep; !isHollow && !isSolidAt(deep, 0.25) && isSolidAt(other, 0.25)) {
        deep = other;
    }
    const auto sideOf = [&](int across) { return std::max(limits::minSection, std::round(size[across] * 1e3) / 1e3); };
    BeamSection section{sideOf(3 - axis - deep), sideOf(deep)};
    const double fill = area / (size[3 - axis - deep] * size[deep]);
    const bool isSquarish = std::abs(section.width - section.depth) < 0.05 * section.depth;
    if (!isHollow && isSquarish && std::abs(fill - std::numbers::pi / 4) < 0.04) {
        section.profile = Profile::Round;
    } else if (fill < 0.85) {
        section.profile = isHollow ? Profile::Tube : Profile::I;
        section = withWallFor(area, section);
    }

    const Mat3 axes = mat3_cast(pose.rotation);
    const Vec3 half = axes[axis] * (size[axis] / 2 + seat);
    Beam beam{GridMove().point(pose.toWorld(size / 2.0) - half), GridMove().point(pose.toWorld(size / 2.0) + half),
              section};
    const Vec3 depthward = axes[deep] * mat3_cast(beam.rotation());
    beam.roll = std::remainder(normalisedDegrees(glm::degrees(arcTangent(depthward.z, depthward.y))), 180) + 0.0;
    return section.isSound() ? std::optional(beam) : std::nullopt;
}

} // namespace corbel
