#pragma once

#include "engine/level/level.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/runtime/game/player.h"

#include <glm/mat4x4.hpp>

namespace corbel {

enum class Elevation : std::uint8_t { Top, Front, Side };
constexpr std::array<std::string_view, 3> elevationNames{"top", "front", "side"};

/// Its matrices leave out the position: all is drawn relative to the eye, so floats are as good at 15 km as at home.
struct Camera {
    static constexpr double near = 0.1;

    Vec3 eye{0, 8, 20};
    double yaw = 0; ///< radians, counter-clockwise from above; 0 looks along -z
    double pitch = -0.3;
    double fieldOfView = 0.9; ///< radians, top to bottom

    double orthographicHeight = 0; ///< of the view in metres, if it has no perspective
    Frame grid;                    ///< that a drafting view is lined up with; it is not tilted

    static Camera of(const Player& player);
    /// From an entity of the type `camera`.
    static Camera of(const Entity& bookmark) {
        return {bookmark.at, glm::radians(bookmark.yaw), glm::radians(bookmark.number("pitch")),
                glm::radians(bookmark.number("fov"))};
    }
    static Camera looking(const Vec3& eye, const Vec3& target);
    /// An orthographic view, `height` metres high, with `focus` in its middle.
    static Camera drafting(Elevation elevation, const Vec3& focus, double height, const Frame& grid = {});

    [[nodiscard]] bool isFlat() const { return orthographicHeight > 0; }
    /// About how many metres the view is high at this point.
    [[nodiscard]] double heightAt(const Vec3& point) const {
        return isFlat() ? orthographicHeight : distance(eye, point);
    }

    /// Of the view, at a distance of one.
    [[nodiscard]] double halfHeight() const { return std::tan(fieldOfView / 2); }
    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    [[nodiscard]] Vec3 up() const { return cross(right(), forward()); }
    [[nodiscard]] glm::dmat4 viewProjection(double aspect) const;

    /// `x` and `y` run from -1 to 1, from the view's left and bottom.
    [[nodiscard]] Ray rayThrough(double x, double y, double aspect) const;
    /// The inverse of `rayThrough`.
    [[nodiscard]] glm::dvec2 project(const Vec3& point, double aspect) const;

    void turn(double yawBy, double pitchBy);
    void orbit(const Vec3& pivot, double yawBy, double pitchBy);
    /// Moves, without turning, to where the box fills the view.
    void frame(const Box& box, double aspect);
};

/// Without the noise of sines, so that a view along an axis has no part along the others.
inline Vec3 withoutNoise(const Vec3& direction) {
    return round(direction * 1e12) / 1e12;
}

/// Around all blocks, standing or loose; without any, around the spawn point or the ground at the origin.
Box subjectOf(const Level& level, const BlockGrid& standing, const PieceSet& pieces);

/// A view of `subject` from the sunny side, from above the ground.
Camera overview(const Box& subject, const Terrain& terrain, double aspect);

/// An orthographic view of `subject`: from above with north up, from the south, or from the east.
Camera elevationOf(const Box& subject, Elevation elevation, double aspect);

} // namespace corbel
