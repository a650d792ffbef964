#pragma once

#include "engine/core/nature.h"
#include "engine/math/vectors.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corbel {

/// A record of the ground's acceleration along one axis. It runs straight from each sample to the next.
struct Accelerogram {
    struct Sample {
        double time;         ///< in seconds, to the microsecond; the first is at 0
        double acceleration; ///< in g
        bool operator==(const Sample&) const = default;
    };
    std::vector<Sample> samples; ///< at least two

    [[nodiscard]] double seconds() const { return samples.back().time; }
    /// In m/s².
    [[nodiscard]] double peak() const;
};

struct QuakeAction {
    enum class Wave : std::uint8_t { Natural, Pulse, Sine };
    static constexpr std::array<std::string_view, 3> waveNames{"natural", "pulse", "sine"};

    Wave wave = Wave::Natural;
    std::optional<double> peak;    ///< in m/s²; only a record may go without
    std::optional<double> seconds; ///< the same
    Vec3 direction{1, 0, 0};
    double hertz = 1;
    std::uint32_t seed = 0;
    std::shared_ptr<const Accelerogram> record; ///< in place of a wave
    std::string file;                           ///< the record's path; empty if the level holds its samples
    int age = 0;                                ///< the frames of it that have passed, for a run that was kept midway

    [[nodiscard]] double peakOrOwn() const { return peak ? *peak : record->peak(); }
    [[nodiscard]] double secondsOrOwn() const { return seconds ? *seconds : record->seconds(); }
    bool operator==(const QuakeAction& other) const;
};

struct WindAction {
    Vec3 velocity{0};
    double seconds = 0;
    double gusts = 0; ///< at 1, its speed strays by up to a half
    int age = 0;      ///< as a quake's

    [[nodiscard]] int frames() const { return std::max(1, floorToInt(seconds * framesPerSecond + 0.5)); }
    /// In m/s, so long after it began.
    [[nodiscard]] double speedAt(double time) const;
    bool operator==(const WindAction&) const = default;
};

/// On each square metre that it meets, in pascals.
inline double windPressureAt(double speed) {
    constexpr double airDensity = 1.225;
    constexpr double dragCoefficient = 1.2;
    return airDensity * dragCoefficient / 2 * speed * std::abs(speed);
}

} // namespace corbel
