#include "engine/simulation/state/forcing.h"

namespace corbel {

Vec3 Forcing::groundAccelerationIn(int frame) const {
    Vec3 sum(0);
    for (const auto& [motion, start] : quakes) {
        sum += motion->meanOver(frame - start);
    }
    return sum;
}

Vec3 Forcing::windVelocityIn(int frame) const {
    if (!wind || wind->isOverBy(frame)) {
        return Vec3(0);
    }
    return directionOr(wind->action.velocity, Vec3(0)) * wind->action.speedAt((frame - wind->start) * frameTime);
}

Excitation Forcing::excitationIn(int frame) const {
    Excitation excitation;
    for (const auto& [motion, start] : quakes) {
        for (int step = 0; step <= GroundMotion::samplesPerFrame; ++step) {
            excitation.ground[step] += motion->sample((frame - start) * GroundMotion::samplesPerFrame + step - 1);
        }
    }
    if (const double speed = length(windVelocityIn(frame)); speed > 0) {
        excitation.pressures = {windPressureAt(length(windVelocityIn(std::max(wind->start, frame - 1)))),
                                windPressureAt(speed)};
    }
    return excitation;
}

std::vector<Action> Forcing::restFrom(int frame) const {
    std::vector<Action> actions;
    for (const auto& [motion, start] : quakes) {
        QuakeAction quake = motion->quake();
        quake.age = frame - start;
        actions.push_back({0, std::move(quake)});
    }
    if (wind) {
        WindAction rest = wind->action;
        rest.age = frame - wind->start;
        actions.push_back({0, rest});
    }
    return actions;
}

void Forcing::addTo(Hasher& hasher, int frame) const {
    for (const auto& [motion, start] : quakes) {
        hasher.add(start + motion->frames() - frame).addEach(motion->meanOver(frame - start));
    }
    if (wind) {
        hasher.add(wind->start + wind->action.frames() - frame).addEach(windVelocityIn(frame));
    }
    for (const Swayer& swayer : sway ? sway->swayers() : std::span<const Swayer>()) {
        hasher.add(swayer.load.amplitudes[0]).add(swayer.vigour());
    }
}

} // namespace corbel
