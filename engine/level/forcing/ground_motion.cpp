#include "engine/level/forcing/ground_motion.h"

#include "engine/math/chance.h"
#include "engine/math/oscillator.h"
#include "engine/math/trigonometry.h"

#include <algorithm>
#include <numbers>

namespace corbel {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double timeOfSample(std::size_t index) {
    return (static_cast<double>(index) + 0.5) * GroundMotion::step;
}

/// After Jennings: it builds up, holds, and dies away over the second half.
double envelopeAt(double share) {
    const double rise = std::min(1.0, share / 0.15);
    const double fall = std::min(1.0, 2 * (1 - share));
    return rise * rise * fall * fall;
}

/// White noise from the bedrock, through Kanai and Tajimi's layer of firm soil. Clough and Penzien's second filter
/// takes out what would make the ground drift away. Its peak is 1.
std::vector<double> naturalWave(std::size_t count, Chance chance, double soilHertz) {
    constexpr double soilDamping = 0.6;
    constexpr std::size_t samplesOfAKnot = 6;
    const Oscillator soil(fullTurn * soilHertz * GroundMotion::step, soilDamping);
    const Oscillator drift(fullTurn * soilHertz / 10 * GroundMotion::step, soilDamping);
    Oscillator::State inSoil;
    Oscillator::State inDrift;
    std::array<double, 2> knots{};
    double bedrock = 0;
    double surface = 0;
    double peak = 0;
    std::vector<double> wave(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (index % samplesOfAKnot == 0) {
            knots = {knots[1], chance.between(-1, 1)};
        }
        const double noise = glm::mix(knots[0], knots[1], double(index % samplesOfAKnot + 1) / samplesOfAKnot);
        const double nextBedrock = noise * envelopeAt((static_cast<double>(index) + 0.5) / static_cast<double>(count));
        inSoil = soil.after(inSoil, bedrock, nextBedrock);
        const double nextSurface = inSoil.place + 2 * soilDamping * inSoil.rate;
        inDrift = drift.after(inDrift, surface, nextSurface);
        bedrock = nextBedrock;
        surface = nextSurface;
        wave[index] = surface - inDrift.place - 2 * soilDamping * inDrift.rate;
        peak = std::max(peak, std::abs(wave[index]));
    }
    std::ranges::for_each(wave, [&](double& value) { value /= peak; });
    return wave;
}

void addNatural(const QuakeAction& quake, std::vector<Vec3>& samples) {
    // Records are weaker across their strongest axis, and weaker still but quicker up and down.
    constexpr std::array shares{1.0, 0.75, 0.5};
    constexpr std::array soilHertz{2.5, 2.5, 5.0};
    const Vec3 along = normalize(quake.direction);
    const Vec3 across = along.x == 0 && along.z == 0 ? Vec3(0, 0, 1) : normalize(cross(along, upward));
    const std::array axes{along, across, cross(across, along)};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const std::vector<double> wave =
            naturalWave(samples.size(), Chance(Hasher().add(quake.seed).add(axis)), soilHertz[axis]);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            samples[index] += axes[axis] * (wave[index] * shares[axis] * quake.peakOrOwn());
        }
    }
}

void addRecord(const QuakeAction& quake, std::vector<Vec3>& samples) {
    const std::vector<Accelerogram::Sample>& record = quake.record->samples;
    const Vec3 oneG = normalize(quake.direction) * (gravity * (quake.peakOrOwn() / quake.record->peak()));
    std::size_t next = 1;
    for (std::size_t index = 0; index < samples.size() && timeOfSample(index) <= record.back().time; ++index) {
        while (record[next].time < timeOfSample(index)) {
            ++next;
        }
        const auto& [from, to] = std::tie(record[next - 1], record[next]);
        const double share = (timeOfSample(index) - from.time) / (to.time - from.time);
        samples[index] = oneG * glm::mix(from.acceleration, to.acceleration, share);
    }
}

} // namespace

GroundMotion::GroundMotion(QuakeAction quake)
    : quake_(std::move(quake)), samples_(std::max(1, floorToInt(quake_.secondsOrOwn() / step + 0.5)), Vec3(0)) {
    if (quake_.record) {
        addRecord(quake_, samples_);
    } else if (quake_.wave == QuakeAction::Wave::Natural) {
        addNatural(quake_, samples_);
    } else {
        const Vec3 peak = normalize(quake_.direction) * quake_.peakOrOwn();
        const bool isSine = quake_.wave == QuakeAction::Wave::Sine;
        for (std::size_t index = 0; index < samples_.size(); ++index) {
            samples_[index] = isSine ? peak * sineCosine(fullTurn * quake_.hertz * timeOfSample(index)).sine : peak;
        }
    }
}

Vec3 GroundMotion::meanOver(int frame) const {
    Vec3 sum(0);
    for (int index = 0; index < samplesPerFrame; ++index) {
        sum += sample(frame * samplesPerFrame + index);
    }
    return sum / double{samplesPerFrame};
}

} // namespace corbel
