#pragma once

#include <glm/glm.hpp>

/// The functions of shaders/surface.glsl, so that what is exported looks as it is drawn.
namespace corbel::glsl {

using glm::abs;
using glm::clamp;
using glm::max;
using real = double;
using vec2 = glm::dvec2;
using vec3 = glm::dvec3;
using vec4 = glm::dvec4;

/// In a class, the functions are inline without saying so, which GLSL could not.
struct SurfaceShader {
#include "shaders/surface.glsl"
};

} // namespace corbel::glsl
