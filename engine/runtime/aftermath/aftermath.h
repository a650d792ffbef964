#pragma once

#include "engine/runtime/aftermath/clouds.h"
#include "engine/runtime/aftermath/debris.h"
#include "engine/runtime/aftermath/load_envelope.h"
#include "engine/runtime/effect_events.h"
#include "engine/simulation/stepping/history.h"

namespace corbel {

/// A blast that has been, for its flash and for the soot on the walls around it.
struct Scorch {
    Vec3 at;
    double radius;
    int frame; ///< the first that shows it

    /// How bright its flash is at this time, in frames. It begins at 1.
    [[nodiscard]] double flashAt(double time) const;
};

/// All that a run leaves to be seen beside its blocks. It follows from the run alone.
struct Aftermath final : Observation {
    static constexpr std::size_t maxScorches = 64;

    Debris debris;
    Clouds clouds;
    Stains stains;
    LoadEnvelope loads;
    std::vector<Scorch> scorches;     ///< the latest
    std::vector<EffectEvent> effects; ///< of the step that led to it
    bool isUnsettled = false;         ///< something has moved since the debris last checked what it lies on

    /// It is empty if nothing observes the run.
    static const Aftermath& of(const SimulationState& state);
    /// For one run of this level. Only an overlay needs the loads.
    static History::Observer observerOf(const Level& level, bool keepsLoads = false);

    /// Whether it would still change in a world at rest.
    [[nodiscard]] bool isAstir() const { return isUnsettled || !debris.flying().empty() || !clouds.puffs().empty(); }
    [[nodiscard]] std::size_t bytesBeyond(const Observation* earlier) const override;
};

} // namespace corbel
