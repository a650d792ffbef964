#include "engine/simulation/runs/sway_peaks.h"

namespace corbel {

std::vector<SwayPeaks::Gauge> SwayPeaks::gaugesOf(const ModelledStructure& structure) {
    std::map<BuildingId, Gauge> gauges;
    for (const Block& block : structure.blocks) {
        gauges.try_emplace(block.kind.building, Gauge{block.kind.building})
            .first->second.bounds.include(block.bounds());
    }
    for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
        const Box own = structure.blocks[index].bounds();
        Gauge& gauge = gauges.at(structure.blocks[index].kind.building);
        gauge.lumps.insert(structure.model->graph().lumpOfBlock[index]);
        if (own.min.y < gauge.bounds.min.y + joiningGap) {
            gauge.ends[0].push_back(index);
        }
        if (own.max.y > gauge.bounds.max.y - joiningGap) {
            gauge.ends[1].push_back(index);
        }
    }
    std::vector<Gauge> list;
    std::ranges::move(gauges | std::views::values, std::back_inserter(list));
    return list;
}

void SwayPeaks::read(const Gauge& gauge, const ModelledStructure& structure, std::span<const Twist> shape) {
    std::array<Vec3, 2> ends{Vec3(0), Vec3(0)};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        for (const std::size_t block : gauge.ends[end]) {
            const double rise = (end == 0 ? gauge.bounds.min : gauge.bounds.max).y - structure.blocks[block].centre().y;
            ends[end] +=
                movementAt(upward * rise, structure.motionOf(block, shape)).along / double(gauge.ends[end].size());
        }
    }
    Peaks& peaks = peaks_[gauge.building];
    peaks.drift = std::max(peaks.drift, length((ends[1] - ends[0]) * Vec3(1, 0, 1)) / gauge.bounds.size().y);
    peaks.sway = std::max(peaks.sway, length(ends[1]));
    for (const std::uint32_t lump : gauge.lumps) {
        peaks.sway = std::max(peaks.sway, length(shape[lump].along));
    }
}

void SwayPeaks::watch(const SimulationState& state) {
    auto earlier = std::exchange(gauges_, {});
    for (const Swayer& swayer : state.forcing.sway ? state.forcing.sway->swayers() : std::span<const Swayer>()) {
        gauges_.insert(earlier.extract(swayer.structure));
        std::vector<Gauge>& gauges = gauges_[swayer.structure];
        if (gauges.empty()) {
            gauges = gaugesOf(*swayer.structure);
        }
        const std::vector<Twist> shape = swayer.displacements();
        for (const Gauge& gauge : gauges) {
            read(gauge, *swayer.structure, shape);
            if (double& mass = masses_[gauge.building]; swayer.model().mass() > mass) {
                mass = swayer.model().mass();
                std::vector<double>& hertz = peaks_[gauge.building].hertz = {};
                std::ranges::transform(swayer.model().modes() | std::views::take(3), std::back_inserter(hertz),
                                       &ModalModel::Mode::hertz);
            }
        }
    }
}

const SwayPeaks::Peaks* SwayPeaks::of(BuildingId building) const {
    const auto found = peaks_.find(building);
    return found != peaks_.end() ? &found->second : nullptr;
}

} // namespace corbel
