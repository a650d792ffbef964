#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Lets cables, the hand and the player's weight act for one frame, before the loads are solved and the pieces move.
void applyGearForces(Demolition& demolition);

/// Unlike `Demolition::accelerate`, it lets the piece fall asleep under a steady force.
void pushAt(const Vec3& arm, const Vec3& impulse, Piece& piece);

/// Lets a mass weigh for one frame on the falling piece that an anchor is on, if there is one.
void tread(const Anchor& foot, double mass, Demolition& demolition);

} // namespace corbel
