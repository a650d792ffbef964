#pragma once

#include "engine/core/progress.h"
#include "engine/physics/contacts/static_world.h"
#include "engine/simulation/changes/origin_index.h"
#include "engine/simulation/state/settings.h"
#include "engine/simulation/sway/sway.h"
#include "engine/structure/graph_mender.h"

namespace corbel {

/// What a step needs besides its state: the level, and caches that change no answer.
struct StepContext {
    explicit StepContext(Level authored, const Progress* cancelling = nullptr, const Tuning& tuning = {})
        : level(std::move(authored)), settings(level, tuning), origins(level.blocks), progress(cancelling) {}

    Level level;
    Settings settings;
    OriginIndex origins;
    StaticWorld staticWorld;
    GraphMender graphs;
    Sway lastSway; ///< the next quake or wind takes its modes from this, where the buildings are the same
    const Progress* progress;
};

} // namespace corbel
