#pragma once

namespace corbel {

constexpr int framesPerSecond = 60;
constexpr double frameTime = 1.0 / framesPerSecond;
constexpr double gravity = 9.81;

constexpr double friction = 0.6;
/// The share of its closing speed that a piece bounces back with, from `slowestBounce` m/s up.
constexpr double restitution = 0.08;
constexpr double slowestBounce = 2;
/// The lever of the torque that resists rolling, as a share of the radius.
constexpr double rollingResistance = 0.06;

/// Surfaces this close count as touching.
constexpr double touchingGap = 0.02;
/// Overlaps are undone no faster than this, in m/s, and leave no momentum behind.
constexpr double fastestPushOut = 2;
constexpr double fastestSpeed = 300;
constexpr double fastestSpin = 120;

/// Touching pieces become rubble once no point of any has moved further than this for this many frames.
constexpr double restDistance = 0.01;
constexpr int restFrames = 24;

} // namespace corbel
