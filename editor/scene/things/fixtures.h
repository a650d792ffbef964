#pragma once

#include "editor/scene/picture.h"
#include "engine/level/things/entity.h"

namespace corbel {

/// The meshes that Corbel draws things with.
using SharedMesh = std::shared_ptr<const PropMesh>;

/// White, for a draw to tint. The rod is 1 long along y and 1 thick, and the ball 1 across.
const SharedMesh& rodMesh();
const SharedMesh& ballMesh();
const SharedMesh& cubeMesh();
const SharedMesh& lanternMesh();
const SharedMesh& chargeMesh();
/// A person 1.8 m tall, who stands on the origin.
const SharedMesh& figureMesh();

/// A rod from one point to another, which is white until it is tinted.
PropDraw rodBetween(const Vec3& from, const Vec3& to, double thickness, std::uint32_t color);

/// What is shown for a mesh or an image that cannot be read.
const SharedMesh& standInMesh();
const std::shared_ptr<const Image>& standInImage();

SharedMesh signMesh(const Entity& sign);

/// Adds a diamond with a beak that points the way that the pose faces.
void addMarker(const Pose& pose, std::uint32_t color, PropMesh& mesh);

} // namespace corbel
