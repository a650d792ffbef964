#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Returns whether it found anything to act on.
bool useGear(const GearAction& action, const Cause& cause, Demolition& demolition);

/// It cuts metal beams, and thin metal blocks.
bool torchCuts(const BlockKind& kind, const MaterialTable& materials);

/// A wrecking ball hangs right above its target, and is let go from behind it.
struct Swing {
    Vec3 pivot;
    Vec3 start;

    static Swing of(const GearAction& action);
};

} // namespace corbel
