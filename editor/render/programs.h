#pragma once

#include "editor/render/gl.h"

namespace corbel {

/// All shaders, built for one quality and for a picture with or without lamps. Reading lamp light costs a software
/// renderer a good deal, so a level without any is spared that.
struct Programs {
    Shader shadow, sky, block, glass, prop, mark, line, puff, overlay, debris, debrisShadow, plant, plantShadow, water,
        underwater;
    /// By whether the ground is distant, and then by whether it is painted.
    std::array<std::array<Shader, 2>, 2> terrain;

    /// Returns the log of a shader that failed.
    std::optional<QString> build(bool isHighQuality, bool hasLamps);
};

} // namespace corbel
