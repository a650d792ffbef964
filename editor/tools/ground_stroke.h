#pragma once

#include "editor/tools/tool.h"

namespace corbel {

/// What a stroke does at each place.
struct Dab {
    std::string name; ///< of the undo step
    double radius;
    /// Returns whether it changed the terrain.
    std::function<bool(Terrain&, const Vec3&)> apply;
    std::function<void(const Vec3&, Preview&)> show;
    bool keepsHeight = false;
};

/// A line of dabs along the ground as it was when the stroke began, so that it neither bores in nor grows toward the
/// eye.
std::unique_ptr<Gesture> startStroke(Session& session, Dab dab, const Vec3& start,
                                     const std::optional<MirrorPlane>& mirror);

/// Where the pointer meets the ground, through any blocks. In the front and side views, that is the working plane.
std::optional<Vec3> groundUnder(const Pointer& pointer, GroundField& ground);

/// Adds a circle that lies on the ground.
void showCircle(const Vec3& centre, double radius, GroundField& ground, Preview& preview);

} // namespace corbel
