#pragma once

#include "engine/blocks/material.h"

#include "engine/meshing/broken/fabric.h"
#include <vector>

namespace corbel {

/// Patterns are squares of this many texels that repeat once a metre, with their first row at the bottom.
constexpr int patternSide = 256;

/// One texel of a material's pattern gives the colour `base * 2 * alpha + rgb`. So one pattern serves a material of any
/// colour, mortar and patina keep their own, and mipmaps stay true.
using Texel = std::array<std::uint8_t, 4>;

const std::vector<Texel>& patternOf(Pattern pattern);

/// What a fresh break shows.
enum class Inside : std::uint8_t { Grit, Mortar, Fibres };
constexpr std::size_t insideCount = 3;
Inside insideOf(Fabric fabric);
const std::vector<Texel>& patternOf(Inside inside);

/// The stones, bricks, boards or tiles of a pattern. The renderer gives each its own tone, so that no wall repeats.
struct Coursing {
    double across = 1;
    double rows = 1;
    double shiftPerRow = 0;
    double toneSpread = 0;
};
Coursing coursingOf(Pattern pattern);
/// 0xRRGGBB
std::uint32_t colorOfTexel(const Texel& texel, std::uint32_t base);

/// Light and dark around 0.5 for grass, soil and rock, and then broad patches.
std::vector<Texel> paintGround();
/// The same with paving in place of the patches, so that one read gives all that is seen from near.
std::vector<Texel> paintGroundGrain();
/// The slopes of two sets of ripples, each along x and z, around 0.5.
std::vector<Texel> paintRipples();
/// In the first channel, how little damage it takes for a crack to reach each texel.
std::vector<Texel> paintCracks();

} // namespace corbel
