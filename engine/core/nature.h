#pragma once

namespace corbel {

constexpr double gravity = 9.81;
/// Between any two things, and within a joint.
constexpr double friction = 0.6;

} // namespace corbel
