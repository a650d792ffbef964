#include "editor/audio/mixer.h"

#include <numbers>

namespace corbel {

void Mixer::Voice::addTo(std::span<float> stereo) {
    // On a copy, which writing to `stereo` cannot change, so that it stays in registers.
    Voice own = *this;
    const float* samples = clip->data();
    const double last = end();
    for (std::size_t index = 0; index + 1 < stereo.size() && own.position < last; index += 2) {
        const auto whole = static_cast<int>(own.position);
        const float* pair = samples + whole;
        const float sample = pair[0] + (pair[1] - pair[0]) * static_cast<float>(own.position - whole);
        own.filtered = own.filtered * (1 - own.clarity) + sample * own.clarity;
        stereo[index] += own.filtered * own.gains[0];
        stereo[index + 1] += own.filtered * own.gains[1];
        own.position += own.rate;
    }
    *this = own;
}

void Mixer::start(Noise noise, Timbre timbre, const Vec3& at, double loudness, double rate, const Listener& listener) {
    constexpr double halvingDistance = 8;
    constexpr double faintest = 0.003;
    constexpr int variants = 4;
    const double range = distance(at, listener.at);
    const double gain = loudness / (1 + range / halvingDistance);
    const double pan = std::numbers::pi / 4 * (1 + 0.85 * dot(at - listener.at, listener.right) / (range + 0.5));
    const std::array gains{static_cast<float>(gain * std::cos(pan)), static_cast<float>(gain * std::sin(pan))};
    std::unique_lock lock(mutex_);
    if (voices_.size() == maxVoices) {
        if (const auto quietest = std::ranges::min_element(voices_, {}, &Voice::loudness);
            quietest->loudness() < gains[0] + gains[1]) {
            voices_.erase(quietest);
        }
    }
    if (gain < faintest || voices_.size() == maxVoices) {
        return;
    }
    // Mixing must not wait for a sound to be made.
    lock.unlock();
    const int variant = static_cast<int>(random_() / 7 % variants);
    std::vector<float>& clip = clips_[{noise, timbre, variant}];
    if (clip.empty()) {
        clip = synthesise(noise, timbre, variant);
    }
    lock.lock();
    voices_.push_back({&clip, gains, rate * std::uniform_real_distribution(0.94, 1.06)(random_),
                       static_cast<float>(1 / (1 + range / 25)), noise == Noise::Rumble});
}

void Mixer::hear(std::span<const EffectEvent> effects, const MaterialTable& materials, const Listener& listener) {
    constexpr std::array noises{Noise::Impact, Noise::Breaking, Noise::Placing, Noise::Footstep,
                                Noise::Blast,  Noise::Breaking, Noise::Creak,   Noise::Click,
                                Noise::Shot,   Noise::Ratchet,  Noise::Whoosh};
    constexpr std::array loudnesses{0.0, 0.7, 0.5, 0.16, 3.0, 0.6, 0.7, 0.4, 1.2, 0.5, 0.7};
    constexpr double rumblingEnergy = 3e5;
    double energy = 0;
    Vec3 centre(0);
    for (const EffectEvent& effect : effects) {
        const auto kind = static_cast<std::size_t>(effect.kind);
        const bool isImpact = effect.kind == EffectEvent::Kind::Impact;
        start(noises[kind], effect.material ? materials[*effect.material].look.timbre : Timbre::Soil, effect.at,
              isImpact ? std::min(0.025 * std::cbrt(effect.energy), 2.5) : loudnesses[kind],
              std::pow(std::clamp(effect.size, 0.5, 6.0), -0.2), listener);
        energy += isImpact ? effect.energy : 0;
        centre += isImpact ? effect.at * effect.energy : Vec3(0);
    }
    std::unique_lock lock(mutex_);
    if (energy > rumblingEnergy && std::ranges::none_of(voices_, [](const Voice& voice) {
            return voice.isRumble && voice.position < 0.5 * sampleRate;
        })) {
        lock.unlock();
        start(Noise::Rumble, Timbre::Soil, centre / energy, std::min(0.02 * std::cbrt(energy), 5.0), 1, listener);
    }
}

void Mixer::hearForcing(double seconds, double ground, double wind, const Listener& listener) {
    // Swells that overlap make one sound, which follows the strength.
    constexpr double spacing = 0.35;
    shaking_ = std::max(shaking_, ground);
    sinceSwell_ += seconds;
    if (sinceSwell_ < spacing) {
        return;
    }
    sinceSwell_ = 0;
    const Vec3 aside = listener.at + listener.right * std::uniform_real_distribution(-0.5, 0.5)(random_);
    start(Noise::Rumble, Timbre::Soil, aside, std::min(0.35 * std::exchange(shaking_, 0), 1.5), 0.8, listener);
    start(Noise::Whoosh, Timbre::Soil, aside, std::min(wind * wind / 2500, 0.6), std::min(0.3 + wind / 120, 0.8),
          listener);
}

void Mixer::setVolume(double volume) {
    const std::scoped_lock lock(mutex_);
    volume_ = static_cast<float>(volume);
}

std::size_t Mixer::voices() {
    const std::scoped_lock lock(mutex_);
    return voices_.size();
}

void Mixer::silence() {
    const std::scoped_lock lock(mutex_);
    voices_.clear();
}

void Mixer::mix(std::span<float> stereo) {
    constexpr float ceiling = 0.95F;
    constexpr float recovery = 1 - 1 / (0.25F * sampleRate);
    const std::scoped_lock lock(mutex_);
    std::ranges::fill(stereo, 0.0F);
    for (Voice& voice : voices_) {
        voice.addTo(stereo);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.position >= voice.end(); });
    for (std::size_t index = 0; index + 1 < stereo.size(); index += 2) {
        peak_ = std::max({peak_ * recovery, ceiling, std::abs(stereo[index]), std::abs(stereo[index + 1])});
        stereo[index] *= volume_ * ceiling / peak_;
        stereo[index + 1] *= volume_ * ceiling / peak_;
    }
}

} // namespace corbel
