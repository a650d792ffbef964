#pragma once

#include "engine/blocks/material.h"

namespace corbel {

constexpr int sampleRate = 48'000;

enum class Noise : std::uint8_t {
    Placing,
    Breaking,
    Impact,
    Footstep,
    Rumble,
    Blast,
    Creak,
    Click,
    Shot,
    Ratchet,
    Whoosh
};

/// One sound in mono, peaking at 1. Each variant differs a little.
std::vector<float> synthesise(Noise noise, Timbre timbre, int variant);

} // namespace corbel
