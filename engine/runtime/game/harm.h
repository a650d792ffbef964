#pragma once

#include "engine/runtime/effect_events.h"
#include "engine/runtime/game/character_controller.h"

namespace corbel {

/// What a player does not get up from.
enum class Harm : std::uint8_t { Crushed, Fell, Blasted };

namespace player {
constexpr double longestFall = 9;    ///< m
constexpr double harmfulMass = 100;  ///< kg
constexpr double harmfulSpeed = 3.5; ///< m/s, at which such a piece runs into the player
} // namespace player

/// In the step that took the character from `before` to `after`.
std::optional<Harm> harmIn(const CharacterController& before, const CharacterController& after, const PieceSet& pieces);

/// From the blasts among these.
std::optional<Harm> harmFrom(std::span<const EffectEvent> effects, const Box& body);

} // namespace corbel
