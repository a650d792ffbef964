#include "editor/scene/camera.h"

#include "editor/tools/tool.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <numbers>

namespace corbel {
Camera Camera::of(const Player& player) {
    constexpr double playersField = 1.2;
    return {player.ray().origin, player.yaw(), player.pitch(), playersField};
}

Camera Camera::looking(const Vec3& eye, const Vec3& target) {
    const Vec3 direction = directionOr(target - eye, {0, 0, -1});
    return {eye, std::atan2(-direction.x, -direction.z), std::asin(std::clamp(direction.y, -1.0, 1.0))};
}

Camera Camera::drafting(Elevation elevation, const Vec3& focus, double height, const Frame& grid) {
    constexpr double quarterTurn = std::numbers::pi / 2;
    Camera camera{.yaw = glm::radians(grid.yaw) + (elevation == Elevation::Side ? quarterTurn : 0),
                  .pitch = elevation == Elevation::Top ? -quarterTurn : 0,
                  .orthographicHeight = height,
                  .grid = grid};
    camera.eye = focus - withoutNoise(camera.forward()) * draftingDistance;
    return camera;
}

Vec3 Camera::forward() const {
    return {-std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

Vec3 Camera::right() const {
    return {std::cos(yaw), 0, -std::sin(yaw)};
}

glm::dmat4 Camera::viewProjection(double aspect) const {
    constexpr double far = 4000;
    const double half = orthographicHeight / 2;
    return (half > 0 ? glm::ortho(-half * aspect, half * aspect, -half, half, near, far)
                     : glm::perspective(fieldOfView, aspect, near, far)) *
           glm::lookAt(Vec3(0), forward(), up());
}

Ray Camera::rayThrough(double x, double y, double aspect) const {
    const Vec3 aside = right() * (x * aspect) + up() * y;
    return isFlat() ? Ray{eye + aside * (orthographicHeight / 2), withoutNoise(forward())}
                    : Ray{eye, normalize(forward() + aside * halfHeight())};
}

glm::dvec2 Camera::project(const Vec3& point, double aspect) const {
    const Vec3 offset = point - eye;
    return glm::dvec2(dot(offset, right()) / aspect, dot(offset, up())) /
           (isFlat() ? orthographicHeight / 2 : dot(offset, forward()) * halfHeight());
}

void Camera::turn(double yawBy, double pitchBy) {
    yaw += yawBy;
    pitch = std::clamp(pitch + pitchBy, -player::steepestPitch, player::steepestPitch);
}

void Camera::orbit(const Vec3& pivot, double yawBy, double pitchBy) {
    const Vec3 seen = (pivot - eye) * Mat3(right(), up(), forward());
    turn(yawBy, pitchBy);
    eye = pivot - Mat3(right(), up(), forward()) * seen;
}

void Camera::frame(const Box& box, double aspect) {
    constexpr double filled = 0.97;
    double back = 4;
    IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& corner) {
        const Vec3 seen = ((Vec3(corner) - 0.5) * box.size()) * Mat3(right(), up(), forward());
        back = std::max(back, std::max(std::abs(seen.x) / aspect, std::abs(seen.y)) / (halfHeight() * filled) - seen.z);
    });
    eye = box.centre() - forward() * back;
}

Box subjectOf(const Level& level, const BlockGrid& standing, const PieceSet& pieces) {
    Box subject = standing.bounds();
    pieces.forEach([&](PieceId, const Piece& piece) { subject.include(piece.bounds()); });
    const Vec3 home = level.spawn ? level.spawn->at : upward * double{level.terrain.generator().column(0, 0).height};
    return subject.empty() ? Box::around(home, {10, 2, 10}) : subject;
}

Camera overview(const Box& subject, const Terrain& terrain, double aspect) {
    Camera camera{.yaw = -0.25, .pitch = -0.14};
    // A lone building gets some ground around it; a wide scene has enough between its parts.
    const Box framed = subject.grown(std::max(0.0, 6 - std::max(subject.size().x, subject.size().z) / 8));
    for (camera.frame(framed, aspect); camera.pitch > -1.4; camera.frame(framed, aspect)) {
        const GroundColumn ground = terrain.generator().column(floorToInt(camera.eye.x), floorToInt(camera.eye.z));
        if (camera.eye.y > ground.height + ground.relief + 2) {
            break;
        }
        camera.pitch -= 0.1;
    }
    return camera;
}

Camera elevationOf(const Box& subject, Elevation elevation, double aspect) {
    Camera camera = Camera::drafting(elevation, subject.centre(), 0);
    // What falls may land as far off as it is high.
    const Box framed = subject.grown(2);
    const Vec3 size = framed.size() + Vec3(2, 0, 2) * subject.size().y;
    camera.orthographicHeight = 1.05 * std::max(dot(abs(camera.up()), size), dot(abs(camera.right()), size) / aspect);
    camera.eye = framed.centre() - camera.forward() * (dot(abs(camera.forward()), size) / 2);
    // From the side, the ground has no inside to show, so it goes to the bottom of the view.
    camera.eye.y = elevation == Elevation::Top ? camera.eye.y : framed.min.y + camera.orthographicHeight / 2;
    return camera;
}

} // namespace corbel
