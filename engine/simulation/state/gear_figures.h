#pragma once

#include "engine/core/nature.h"

/// What the player's tools can do. It is the same in every level, so that what a player learns holds everywhere.
namespace corbel::gear {

/// How far from a block an action's point may be, and still act on it.
constexpr double gripReach = 0.3;

constexpr double hammerDamage = 16;
constexpr double hammerImpulse = 1500; ///< N s
constexpr double fastestKnock = 6;     ///< m/s

constexpr double chargeRadius = 2;
constexpr double chargeStrength = 1600;
constexpr double chargeJolt = 6; ///< m/s; a harder hit sets any charge off
/// The share of its radius that it clears. Lumps that were only torn loose would wedge under a heavy building.
constexpr double chargeCore = 0.85;

constexpr double thickestCut = 0.5; ///< of a block, by the torch

constexpr double shotSpeed = 60; ///< m/s

constexpr double winchForce = 150'000; ///< N
constexpr double winchSpeed = 2;       ///< m/s
constexpr int winchRise = 3 * framesPerSecond;
constexpr int winchFrames = 8 * framesPerSecond;

constexpr double chainLength = 14;
constexpr double swingDrop = 7; ///< how far above its target the wrecking ball is let go
constexpr int swingFrames = 6 * framesPerSecond;

constexpr double longestStrut = 8; ///< a prop or a plank

constexpr double heaviestHeld = 400; ///< kg
constexpr double tossSpeed = 10;     ///< m/s

constexpr double playerMass = 80; ///< kg

} // namespace corbel::gear
