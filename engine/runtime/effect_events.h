#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Something that makes dust or noise. These only observe a simulation, and never change it.
struct EffectEvent {
    enum class Kind : std::uint8_t {
        Impact,
        Broken,
        Placed,
        Footstep,
        Blast,
        Dug,
        Creak,
        Click,
        Shot,
        Ratchet,
        Whoosh
    };

    Kind kind;
    Vec3 at;
    std::optional<MaterialId> material; ///< none for the ground
    double size = 1;                    ///< in metres
    double energy = 0;                  ///< of an impact or a blast, in joules
    bool isOnTerrain = false;
    Cause cause;
    std::optional<PieceId> piece;
};

/// Adds those of the step from `before` to `after`. `actions` are in the order of their frames, and so many came
/// before them.
void addEffects(const SimulationState& before, const SimulationState& after, const std::vector<Action>& actions,
                std::vector<EffectEvent>& found, std::uint32_t earlierActions = 0);

} // namespace corbel
