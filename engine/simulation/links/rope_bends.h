#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// That of the motion of the last piece along a link.
Cause causeOfPull(std::uint32_t link, const Demolition& demolition);

/// What a rope does at one of the anchors of its course, for each newton of its tension.
Vec3 pullAt(std::size_t place, std::span<const std::uint32_t> course, const SimulationState& state);

/// Bends each rope around what has come against it in a step, and lets it off the bends that it no longer presses on.
void bendRopes(const PieceSet& before, std::span<const PieceId> moved, Demolition& demolition);

void leaveBend(std::uint32_t link, std::size_t bend, const Cause& cause, Demolition& demolition);

} // namespace corbel
