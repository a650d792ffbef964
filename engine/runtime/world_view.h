#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// One moment of a world, by reference: a level as authored, or a frame of a simulation.
struct WorldView {
    const MaterialTable& materials;
    const Terrain& terrain;
    const BlockGrid& standing;
    const DamageMap& damage;
    const PieceSet& pieces;
    const BlockGrid& shown;   ///< of the standing blocks
    std::optional<int> slice; ///< in cells; what starts at or above it is not shown
    JointStates joints;
    const ThingStates* things = nullptr; ///< null in a level as authored
    const Level* level = nullptr;        ///< for its things, which a player does not need
    Ties ties;

    /// All of it is shown.
    static WorldView of(const SimulationState& state, const MaterialTable& materials) {
        return {materials,    state.terrain, state.standing, *state.damage, state.pieces,     state.standing,
                std::nullopt, state.joints,  &state.things,  nullptr,       state.things.ties};
    }

    [[nodiscard]] Terrain shownTerrain() const { return slice ? terrain.cutAt(*slice * cellSize) : terrain; }
    [[nodiscard]] bool shows(const Piece& piece) const { return !slice || piece.bounds().min.y < *slice * cellSize; }
};

} // namespace corbel
