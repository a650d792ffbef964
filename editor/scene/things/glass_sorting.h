#pragma once

#include "editor/scene/picture.h"

namespace corbel {

/// As the shader reads it.
struct GlassVertex {
    Vec3f fromEye;
    Vec3f normal;
    glm::vec2 onFace;
    float material; ///< and a half more on a fresh break
};

/// The triangles of these draws that face the eye, the furthest first.
///
/// Merged faces are cut up again, the nearer the finer. A ray leaves the eye ever further behind along each axis, so
/// the sum of those distances puts the faces of a grid in their exact order.
std::vector<GlassVertex> sortGlass(std::span<const BlockDraw* const> draws, const Vec3& eye);

} // namespace corbel
