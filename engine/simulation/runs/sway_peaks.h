#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Watches a run for how far each building sways while it stands.
class SwayPeaks {
public:
    struct Peaks {
        double sway = 0;           ///< the furthest that any of it has moved, in metres
        double drift = 0;          ///< the furthest that its top has moved sideways from its foot, over its height
        std::vector<double> hertz; ///< the lowest three of the heaviest structure that it began in
    };

    void watch(const SimulationState& state);
    /// Null for one that has not swayed.
    [[nodiscard]] const Peaks* of(BuildingId building) const;

private:
    /// The blocks of one building in one structure.
    struct Gauge {
        BuildingId building;
        Box bounds;
        std::array<std::vector<std::size_t>, 2> ends; ///< those at its foot, and those at its top
        std::set<std::uint32_t> lumps;
    };

    static std::vector<Gauge> gaugesOf(const ModelledStructure& structure);
    void read(const Gauge& gauge, const ModelledStructure& structure, std::span<const Twist> shape);

    std::map<std::shared_ptr<const ModelledStructure>, std::vector<Gauge>> gauges_;
    std::map<BuildingId, Peaks> peaks_;
    std::map<BuildingId, double> masses_; ///< of the structures that their frequencies are of
};

} // namespace corbel
