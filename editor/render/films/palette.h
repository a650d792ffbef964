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

/// By giflib's median cut, with at most `most` colours.
Palette paletteFor(std::span<const Int3> pixels, std::size_t most);

} // namespace corbel
