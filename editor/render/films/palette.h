#pragma once

#include "engine/math/vectors.h"

#include <span>
#include <vector>

namespace corbel {

/// A few colours for many pixels, each channel from 0 to 255.
struct Palette {
    std::vector<Int3> colours;
    std::vector<std::uint8_t> indices; ///< of each pixel's colour
};

/// Splits the group of shades with the largest error at its mean, until there are `most` groups. giflib's own median
/// cut gives small things of a strong colour, such as a flag, next to no entries.
Palette paletteFor(std::span<const Int3> pixels, std::size_t most);

} // namespace corbel
