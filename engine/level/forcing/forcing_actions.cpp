#include "engine/level/forcing/forcing_actions.h"

#include "engine/core/nature.h"
#include "engine/math/chance.h"

#include <algorithm>
#include <tuple>

namespace corbel {
namespace {

/// Between -1 and 1. It takes a new random value at each whole number, and goes smoothly between those.
double smoothNoiseAt(double at, int octave) {
    const int knot = floorToInt(at);
    const auto valueAt = [&](int index) { return Chance(Hasher().add(octave).add(index)).between(-1, 1); };
    const double share = at - knot;
    return glm::mix(knot == 0 ? 0 : valueAt(knot), valueAt(knot + 1), share * share * (3 - 2 * share));
}

} // namespace

double Accelerogram::peak() const {
    const auto sizeOf = [](const Sample& sample) { return std::abs(sample.acceleration); };
    return sizeOf(std::ranges::max(samples, {}, sizeOf)) * gravity;
}

bool QuakeAction::operator==(const QuakeAction& other) const {
    const auto fieldsOf = [](const QuakeAction& quake) {
        return std::tie(quake.wave, quake.peak, quake.seconds, quake.direction, quake.hertz, quake.seed, quake.file,
                        quake.age);
    };
    return fieldsOf(*this) == fieldsOf(other) &&
           (record == other.record || (record && other.record && record->samples == other.record->samples));
}

double WindAction::speedAt(double time) const {
    // By Kolmogorov's law, an eddy's speed goes with the cube root of its size.
    constexpr double longestGust = 4;
    constexpr double weakening = 0.7937;
    constexpr int octaves = 5;
    double sum = 0;
    double squares = 0;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * smoothNoiseAt(time * (1 << octave) / longestGust, octave);
        squares += weight * weight;
        weight *= weakening;
    }
    return length(velocity) * (1 + gusts / 2 * std::clamp(sum / std::sqrt(squares), -1.0, 1.0));
}

} // namespace corbel
