#include "editor/document/modes/run_record.h"

#include "engine/physics/dynamics/motion.h"

#include <ranges>

namespace corbel {

std::size_t RunRecord::pathsUpTo(int frame) const {
    const auto indices = std::views::iota(std::size_t{0}, paths.size());
    return std::ranges::partition_point(indices, [&](std::size_t i) { return paths[i].frame <= frame; }) -
           indices.begin();
}

int RunRecord::lastMovingFrame() const {
    int frame = lastFrame();
    while (frame > 0 && samples[frame].movingBlocks == 0) {
        --frame;
    }
    return frame;
}

int RunRecord::frameBeforeClimax() const {
    constexpr int leadIn = 45;
    std::size_t frame = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        frame = samples[index].energy > samples[frame].energy ? index : frame;
    }
    while (frame > 0 && samples[frame].movingBlocks > 0) {
        --frame;
    }
    return std::max(0, static_cast<int>(frame) - leadIn);
}

void RunRecorder::add(const SimulationState& state) {
    constexpr double shortestStretch = 0.3;
    constexpr std::size_t maxStretches = 1'000'000;
    if (static_cast<std::size_t>(state.frame) != record_.samples.size()) {
        return;
    }
    RunRecord::Sample sample{state.pieces.fallingBlocks()};
    sample.ground = state.forcing.groundAccelerationIn(state.frame - 1);
    sample.wind = static_cast<float>(length(state.forcing.windVelocityIn(state.frame - 1)));
    pathEnds_.resize(state.pieces.nextId());
    for (const PieceId id : state.pieces.falling()) {
        const Piece& piece = state.pieces[id];
        sample.energy += kineticEnergy(piece);
        std::optional<Vec3>& end = pathEnds_[id];
        end = end.value_or(piece.pose.position);
        if (distance(*end, piece.pose.position) >= shortestStretch && record_.paths.size() < maxStretches) {
            record_.paths.append({state.frame, id, *end, piece.pose.position});
            end = piece.pose.position;
        }
    }
    record_.samples.append(sample);
    record_.events = state.events;
}

void RunRecorder::branchAt(const SimulationState& state, const std::vector<Action>& actions) {
    record_.samples.truncate(state.frame + 1);
    record_.paths.truncate(record_.pathsUpTo(state.frame));
    record_.events = state.events;
    record_.actions = Shared(actions);
    ++record_.branch;
    pathEnds_.assign(state.pieces.nextId(), std::nullopt);
    for (const RunRecord::Stretch& stretch : record_.paths) {
        pathEnds_[stretch.piece] = stretch.to;
    }
}

} // namespace corbel
