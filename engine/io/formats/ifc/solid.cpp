#include "engine/io/formats/ifc/solid.h"

#include <map>
#include <ranges>

namespace corbel {
namespace {

/// The sine of half a degree. Less of a tilt is the error of a file's digits.
constexpr double slightTilt = 0.009;

/// Of a normal and its opposite, it is the same.
Vec3 unsignedNormalOf(const Vec3& area) {
    return normalize(area) * (dot(area, Vec3(0.31, 0.83, 0.47)) < 0 ? -1.0 : 1.0);
}

std::array<std::int64_t, 4> planeKeyOf(const Vec3& normal, double offset) {
    constexpr double steps = 2000;
    return {std::llround(normal.x * steps), std::llround(normal.y * steps), std::llround(normal.z * steps),
            std::llround(offset * steps)};
}

/// That of the most area, among those that are at right angles to `across`.
std::optional<Vec3> commonestNormalOf(std::span<const SolidFace> faces, const Vec3& across) {
    std::map<std::array<std::int64_t, 4>, double> areas;
    std::optional<Vec3> best;
    double most = 0;
    for (const SolidFace& face : faces) {
        const double area = areas[planeKeyOf(face.plane.normal, 0)] += face.area;
        if (area > most && std::abs(dot(face.plane.normal, across)) < slightTilt) {
            most = area;
            best = normalize(face.plane.normal - across * dot(face.plane.normal, across));
        }
    }
    return best;
}

} // namespace

Box boundsOf(std::span<const ClosedMesh> solids) {
    Box bounds;
    for (const Vec3& corner : solids | std::views::join | std::views::join) {
        bounds.include(corner);
    }
    return bounds;
}

double volumeOf(const ClosedMesh& solid) {
    double volume = 0;
    for (const Triangle& triangle : solid) {
        volume += dot(areaOf(triangle), triangle[0] - solid[0][0]) / 3;
    }
    return std::abs(volume);
}

double volumeOf(std::span<const ClosedMesh> solids) {
    double volume = 0;
    std::ranges::for_each(solids, [&](const ClosedMesh& solid) { volume += volumeOf(solid); });
    return volume;
}

std::vector<ClosedMesh> seenFrom(const Pose& pose, std::span<const ClosedMesh> solids) {
    std::vector<ClosedMesh> seen(solids.begin(), solids.end());
    for (Vec3& corner : seen | std::views::join | std::views::join) {
        corner = pose.toLocal(corner);
    }
    return seen;
}

bool isInside(const Vec3& point, const ClosedMesh& solid) {
    // Rays lie so far apart that only the one through the point meets anything.
    const double spacing = 4 * length(boundsOf({&solid, 1}).size()) + 1;
    bool inside = false;
    for (Triangle triangle : solid) {
        std::ranges::for_each(
            triangle, [&](Vec3& corner) { corner += Vec3(0, rayPlace) * spacing - point + 1e-7 * Vec3(0, 1, 3); });
        forEachCrossing(triangle, 0, spacing, [&](int, int, double at) { inside = inside != (at > 0); });
    }
    return inside;
}

std::vector<SolidFace> facesOf(std::span<const ClosedMesh> solids) {
    std::map<std::array<std::int64_t, 4>, SolidFace> faces;
    for (const Triangle& triangle : solids | std::views::join) {
        if (const Vec3 area = areaOf(triangle); length(area) > 1e-8) {
            const Vec3 normal = unsignedNormalOf(area);
            const Plane plane{normal, dot(normal, triangle[0])};
            const auto key = planeKeyOf(normal, dot(normal, triangle[0] - solids[0][0][0]));
            SolidFace& face = faces.try_emplace(key, SolidFace{plane}).first->second;
            face.area += dot(area, normal);
            std::ranges::for_each(triangle, [&](const Vec3& corner) { face.bounds.include(corner); });
        }
    }
    std::vector<SolidFace> all;
    for (const SolidFace& face : std::views::values(faces)) {
        all.push_back({face.plane, face.bounds, std::abs(face.area)});
    }
    return all;
}

Pose ownPoseOf(std::span<const ClosedMesh> solids, bool mayTilt) {
    const std::vector<SolidFace> faces = facesOf(solids);
    const Vec3 first = mayTilt ? commonestNormalOf(faces, Vec3(0)).value_or(upward) : upward;
    const Vec3 second = commonestNormalOf(faces, first).value_or(directionOr(cross(first, upward), {1, 0, 0}));
    const std::array ways{first, second, cross(first, second)};
    const auto nearestTo = [&](const Vec3& way, const Vec3& across) {
        const Vec3 best = std::ranges::max(
            ways, {}, [&](const Vec3& own) { return std::abs(dot(own, way)) - 2 * std::abs(dot(own, across)); });
        return normalize(best - across * dot(best, across)) * (dot(best, way) < 0 ? -1.0 : 1.0);
    };
    Vec3 y = nearestTo(upward, Vec3(0));
    y = distance(y, upward) < slightTilt ? upward : y;
    const Vec3 x = nearestTo({1, 0, 0}, y);
    Pose pose{solids[0][0][0], normalize(quat_cast(Mat3(x, y, cross(x, y))))};
    pose.position = pose.toWorld(boundsOf(seenFrom(pose, solids)).min);
    return pose;
}

} // namespace corbel
