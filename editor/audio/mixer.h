#pragma once

#include "editor/audio/synthesis.h"
#include "engine/runtime/effect_events.h"

#include <mutex>
#include <random>

namespace corbel {

struct Listener {
    Vec3 at{0};
    Vec3 right{1, 0, 0};
};

/// Turns effect events into stereo sound. One thread may feed it while another mixes.
class Mixer {
public:
    static constexpr std::size_t maxVoices = 32;

    /// Once all voices are in use, a sound takes the place of the quietest, if it is louder.
    void hear(std::span<const EffectEvent> effects, const MaterialTable& materials, const Listener& listener);
    /// Keeps the ground rumbling and the wind howling through so many more seconds. They are in m/s² and m/s.
    void hearForcing(double seconds, double ground, double wind, const Listener& listener);
    void setVolume(double volume);
    /// Writes left and right samples in turns, all within -1 to 1.
    void mix(std::span<float> stereo);
    std::size_t voices();
    void silence();

private:
    struct Voice {
        const std::vector<float>* clip;
        std::array<float, 2> gains;
        double rate;
        float clarity; ///< far sounds lose their highs
        bool isRumble;
        double position = 0;
        float filtered = 0;

        void addTo(std::span<float> stereo);
        [[nodiscard]] double end() const { return static_cast<double>(clip->size()) - 1; }
        [[nodiscard]] double loudness() const {
            return (gains[0] + gains[1]) * (1 - position / static_cast<double>(clip->size()));
        }
    };

    void start(Noise noise, Timbre timbre, const Vec3& at, double loudness, double rate, const Listener& listener);

    std::map<std::tuple<Noise, Timbre, int>, std::vector<float>> clips_;
    std::minstd_rand random_;
    double sinceSwell_ = 0; ///< of the rumble and the wind
    double shaking_ = 0;    ///< the most since then
    std::mutex mutex_;
    std::vector<Voice> voices_;
    float volume_ = 1;
    float peak_ = 0; ///< the limiter's
};

} // namespace corbel
