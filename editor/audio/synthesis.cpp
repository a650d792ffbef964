#include "editor/audio/synthesis.h"

#include <complex>
#include <numbers>
#include <random>

namespace corbel {
namespace {

/// Modal synthesis: a struck thing rings at a few pitches, under a burst of noise.
struct Resonance {
    std::array<double, 4> pitches; ///< Hz
    double ringing;                ///< seconds to fade to a third
    double hissPitch;
    double hiss; ///< its loudness against the ringing
};

constexpr std::array<Resonance, 14> resonances{{
    {{640, 1130, 1790, 2650}, 0.022, 1900, 0.8},  // stone
    {{430, 790, 1240, 1900}, 0.016, 1000, 1.3},   // bricks
    {{190, 345, 610, 980}, 0.055, 620, 0.35},     // planks
    {{250, 410, 560, 820}, 0.011, 360, 1.8},      // plaster
    {{1520, 2480, 3900, 5600}, 0.035, 4300, 0.6}, // slate
    {{415, 1130, 2190, 3570}, 0.33, 3000, 0.15},  // copper
    {{65, 105, 150, 210}, 0.025, 230, 2.2},       // soil
    {{2350, 3720, 5480, 7900}, 0.085, 6200, 0.5}, // glass
    {{380, 720, 1310, 2100}, 0.018, 1300, 1.1},   // concrete
    {{270, 745, 1460, 2410}, 0.5, 2400, 0.12},    // steel
    {{110, 190, 300, 470}, 0.008, 3400, 3},       // thatch
    {{980, 1690, 2620, 3850}, 0.028, 2700, 0.6},  // tiles
    {{115, 225, 390, 640}, 0.07, 380, 0.3},       // logs
    {{160, 520, 1020, 3150}, 0.045, 800, 0.7},    // reinforced concrete
}};

const Resonance& resonanceOf(Timbre material) {
    return resonances[static_cast<std::size_t>(material)];
}

class Recording {
public:
    Recording(double seconds, unsigned seed)
        : samples_(static_cast<std::size_t>(seconds * sampleRate)), random_(seed) {}

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

    void ring(double start, double pitch, double fading, double loudness) {
        const std::complex<double> turn = turnOf(pitch, fading);
        std::complex<double> wave = loudness;
        for (float& sample : from(start, 6 * fading)) {
            sample += static_cast<float>((wave *= turn).imag());
        }
    }

    /// Noise in a wide band around `pitch`.
    void hiss(double start, double pitch, double fading, double loudness, double swelling = 0.0005) {
        const std::complex<double> turn = turnOf(pitch, 0.5 / pitch);
        const double fade = std::exp(-1 / (fading * sampleRate));
        std::complex<double> wave = 0;
        double level = loudness * std::sqrt(1 - norm(turn));
        double swell = 0;
        for (float& sample : from(start, 6 * fading)) {
            swell = std::min(1.0, swell + 1 / (swelling * sampleRate));
            wave = wave * turn + between(-1, 1) * (level *= fade) * swell;
            sample += static_cast<float>(wave.imag());
        }
    }

    void strike(const Resonance& resonance, double start, double pitch, double loudness, double damping = 1) {
        for (std::size_t mode = 0; mode < resonance.pitches.size(); ++mode) {
            ring(start, resonance.pitches[mode] * pitch * between(0.96, 1.04),
                 resonance.ringing / damping / (1 + 0.3 * mode), loudness * between(0.6, 1) / (1 + 0.6 * mode));
        }
        hiss(start, resonance.hissPitch * pitch, 0.018, 2 * loudness * resonance.hiss);
    }

    /// Small bits that land, ever fewer and fainter.
    void patter(const Resonance& resonance, int count, double seconds, double loudness) {
        for (int bit = 0; bit < count; ++bit) {
            const double lateness = between(0.1, 1);
            strike(resonance, lateness * lateness * seconds, between(0.9, 1.7), loudness * (1.1 - lateness), 2);
        }
    }

    std::vector<float> finish() {
        constexpr double fadeOut = 0.05 * sampleRate;
        const float peak = std::abs(std::ranges::max(samples_, {}, [](float sample) { return std::abs(sample); }));
        for (std::size_t index = 0; index < samples_.size(); ++index) {
            samples_[index] *= static_cast<float>(std::min(1.0, (samples_.size() - 1 - index) / fadeOut)) / peak;
        }
        return std::move(samples_);
    }

private:
    static std::complex<double> turnOf(double pitch, double fading) {
        return std::polar(std::exp(-1 / (fading * sampleRate)), 2 * std::numbers::pi * pitch / sampleRate);
    }

    std::span<float> from(double start, double seconds) {
        const std::span<float> rest = std::span(samples_).subspan(static_cast<std::size_t>(start * sampleRate));
        return rest.first(std::min(rest.size(), static_cast<std::size_t>(seconds * sampleRate)));
    }

    std::vector<float> samples_;
    std::minstd_rand random_;
};

} // namespace

std::vector<float> synthesise(Noise noise, Timbre timbre, int variant) {
    const Resonance& resonance = resonanceOf(timbre);
    constexpr std::array lengths{0.15, 0.6, 0.55, 0.2, 3.0, 2.2, 0.9, 0.15, 0.9, 0.55, 0.8};
    Recording recording(lengths[static_cast<std::size_t>(noise)] + 3 * resonance.ringing, 7919 * (variant + 1));
    switch (noise) {
    case Noise::Placing:
        recording.strike(resonance, 0, 1, 1, 1.5);
        recording.ring(0, 120, 0.02, 0.5);
        break;
    case Noise::Breaking:
        recording.strike(resonance, 0, 1.15, 1);
        recording.hiss(0, resonance.hissPitch, 0.09, 0.8);
        recording.patter(resonance, 14, 0.45, 0.5);
        break;
    case Noise::Impact:
        recording.strike(resonance, 0, 0.8, 1, 0.7);
        recording.ring(0, recording.between(55, 75), 0.06, 0.9);
        recording.patter(resonance, 5, 0.3, 0.25);
        break;
    case Noise::Footstep:
        recording.strike(resonance, 0, 0.75, 1, 3);
        recording.strike(resonance, recording.between(0.04, 0.07), 0.9, 0.45, 3);
        recording.hiss(0.01, 2600, 0.03, timbre == Timbre::Soil ? 0.35 : 0.08, 0.02);
        break;
    case Noise::Rumble:
        recording.hiss(0, 42, 0.9, 1, 0.15);
        recording.hiss(0, 110, 0.6, 0.45, 0.1);
        break;
    case Noise::Blast:
        recording.hiss(0, 900, 0.05, 1.2);
        recording.hiss(0, 160, 0.22, 1.2);
        recording.hiss(0, 48, 0.55, 1.2);
        recording.patter(resonanceOf(Timbre::Stone), 10, 1.2, 0.08);
        break;
    case Noise::Creak:
        // Stick and slip: small knocks, ever closer together.
        for (double start = 0, gap = recording.between(0.04, 0.06); start < 0.7;) {
            recording.strike(resonance, start, 0.5 + 0.3 * start, recording.between(0.4, 1) * (0.8 - start), 2.5);
            gap = std::max(0.012, 0.9 * gap);
            start += gap;
        }
        break;
    case Noise::Click:
        recording.strike(resonanceOf(Timbre::Slate), 0, 0.9, 1, 4);
        recording.strike(resonanceOf(Timbre::Slate), 0.06, 1.2, 0.7, 4);
        break;
    case Noise::Shot:
        recording.hiss(0, 1400, 0.02, 1);
        recording.hiss(0, 120, 0.12, 1.4);
        recording.ring(0, 85, 0.09, 0.8);
        break;
    case Noise::Ratchet:
        for (int tooth = 0; tooth < 6; ++tooth) {
            recording.strike(resonanceOf(Timbre::Metal), tooth / 12.0, 1.4, 1, 25);
        }
        break;
    case Noise::Whoosh:
        recording.hiss(0, 520, 0.12, 1, 0.25);
        recording.hiss(0.1, 300, 0.11, 0.7, 0.2);
        break;
    }
    return recording.finish();
}

} // namespace corbel
