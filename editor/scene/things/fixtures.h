#pragma once

#include "engine/level/things/entity.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// The meshes that Corbel draws things with.
using SharedMesh = std::shared_ptr<const PropMesh>;

/// White, for a draw to tint. The rod is 1 long along y and 1 thick, and the ball 1 across.
const SharedMesh& rodMesh();
const SharedMesh& ballMesh();
const SharedMesh& lanternMesh();
const SharedMesh& chargeMesh();
/// A person 1.8 m tall, who stands on the origin.
const SharedMesh& figureMesh();

/// What is shown for a mesh or an image that cannot be read.
const SharedMesh& standInMesh();
const std::shared_ptr<const Image>& standInImage();

SharedMesh signMesh(const Entity& sign);

/// Adds a diamond with a beak that points the way that the pose faces.
void addMarker(const Pose& pose, std::uint32_t color, PropMesh& mesh);

} // namespace corbel
