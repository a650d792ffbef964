#pragma once

namespace corbel {

constexpr int framesPerSecond = 60;
constexpr double frameTime = 1.0 / framesPerSecond;

constexpr double gravity = 9.81;
constexpr double waterDensity = 1000; ///< kg/m³
/// Between any two things, and within a joint.
constexpr double friction = 0.6;

} // namespace corbel
