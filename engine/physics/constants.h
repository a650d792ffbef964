#pragma once

#include "engine/core/nature.h"

namespace corbel {

constexpr int framesPerSecond = 60;
constexpr double frameTime = 1.0 / framesPerSecond;

/// The share of its closing speed that a piece bounces back with, from `slowestBounce` m/s up.
constexpr double restitution = 0.08;
constexpr double slowestBounce = 2;
constexpr double fastestRebound = 1;
/// The lever of the torque with which a contact resists rolling and rocking, as a share of its radius.
constexpr double rollingResistance = 0.06;

/// Surfaces this close count as touching.
constexpr double touchingGap = 0.02;
/// Overlaps are undone no faster than this, in m/s, and leave no momentum behind.
constexpr double fastestPushOut = 0.7;
constexpr double fastestSpeed = 300;
constexpr double fastestSpin = 120;

/// A piece is still once no point of it has moved further than `distance` for `frames`.
struct Stillness {
    double distance;
    int frames;
};
constexpr Stillness stillAlone{0.01, 24};
/// A heap creeps for a long time in ways that nobody sees, so less is asked there.
constexpr Stillness stillInHeap{0.04, 15};
/// Up to this many touching pieces rest and wake as one. In a larger heap, only the part near some motion stays awake.
constexpr unsigned smallHeap = 64;

} // namespace corbel
