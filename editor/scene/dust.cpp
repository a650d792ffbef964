#include "editor/scene/dust.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

constexpr double joulesAPuff = 6000;
constexpr std::uint32_t soilColor = 0x7a5c3e;

Vec3f partsOf(std::uint32_t color) {
    return Vec3f(color >> 16, color >> 8 & 0xff, color & 0xff) / 255.0F;
}

} // namespace

float Dust::between(double least, double most) {
    return static_cast<float>(std::uniform_real_distribution(least, most)(random_));
}

Vec3f Dust::scatter() {
    return {between(-1, 1), between(-1, 1), between(-1, 1)};
}

void Dust::addChips(const EffectEvent& effect, const Vec3f& color, float floor) {
    const double size = std::min(effect.size, 2.0);
    for (int chip = 0; chip < 8 + 18 * size && particles_.size() < maxParticles; ++chip) {
        const Vec3f offset = scatter();
        particles_.push_back({Vec3f(effect.at) + offset * static_cast<float>(size / 2),
                              offset * 2.5F + Vec3f(0, 1.8, 0), color * between(0.75, 1.1),
                              between(0.03, 0.05 + 0.07 * size), floor, between(1, 2), between(0, 1), true});
    }
}

/// The air that a large collapse presses out rolls along the ground, and takes its dust along.
void Dust::addBillows(const EffectEvent& impact, const Vec3f& color, float floor) {
    constexpr double joulesABillow = 4e5;
    constexpr double many = 12;
    // The more there are, the more it takes to raise another, and the larger that is.
    const double cost = joulesABillow * (1 + billows_ * billows_ / (many * many));
    surge_ += impact.energy;
    if (surge_ < cost || particles_.size() >= maxParticles) {
        return;
    }
    surge_ = std::min(surge_ - cost, 4 * cost);
    const auto size = static_cast<float>(2.5 * std::cbrt(cost / joulesABillow));
    const Vec3f way = scatter();
    particles_.push_back({Vec3f(impact.at), Vec3f(way.x, 0.4F * std::abs(way.y), way.z) * (5 * size),
                          mix(color, Vec3f(0.86, 0.8, 0.72), 0.7F), size * between(0.8, 1.2), floor, between(5, 7),
                          between(0, 1), false});
    ++billows_;
}

void Dust::addTrickle(const Vec3& at, const Vec3f& color, float floor) {
    constexpr int grains = 36;
    for (int grain = 0; grain < grains && particles_.size() < maxParticles; ++grain) {
        // They leave at different speeds, and so fall as a thread.
        particles_.push_back({Vec3f(at) + scatter() * 0.06F, scatter() * 0.08F - Vec3f(0, between(0, 2.5), 0),
                              mix(color, Vec3f(0.9, 0.86, 0.8), 0.6F), between(0.015, 0.04), floor, between(1, 2),
                              between(0, 1), true});
    }
    addCloud(at, 2, 0.05, 0.3, color, floor);
}

void Dust::addCloud(const Vec3& at, double count, double spread, double speed, const Vec3f& color, float floor) {
    // A fraction of a puff is a chance of one.
    const int puffs = static_cast<int>(count + between(0, 1));
    for (int puff = 0; puff < puffs && particles_.size() < maxParticles; ++puff) {
        const Vec3f way = scatter();
        particles_.push_back({Vec3f(at) + way * static_cast<float>(spread),
                              Vec3f(way.x, 0.45F * std::abs(way.y), way.z) * static_cast<float>(speed),
                              mix(color, Vec3f(0.86, 0.8, 0.72), between(0.45, 0.7)),
                              between(0.35, 0.7) * static_cast<float>(0.6 + spread), floor,
                              between(2, 4) + static_cast<float>(spread), between(0, 1), false});
    }
}

const PieceSet& Dust::searchable(const PieceSet& pieces) {
    constexpr int manySearches = 8;
    if (!searched_.sameAs(pieces)) {
        searched_ = pieces;
        searches_ = 0;
    }
    if (++searches_ == manySearches) {
        searched_.setFallingIndexed(true);
    }
    return searched_;
}

void Dust::add(const EffectEvent& effect, const MaterialTable& materials, const SolidWorld& world, const Vec3& eye) {
    using enum EffectEvent::Kind;
    constexpr double maxPuffs = 60;
    constexpr double drop = 24;
    unrest_ = std::min(1.0, std::hypot(unrest_, std::sqrt(effect.energy) / (40 + 8 * lengthSquared(effect.at - eye))));
    constexpr std::array clean{Footstep, Placed, Click, Shot, Ratchet, Whoosh};
    if (std::ranges::count(clean, effect.kind) > 0 || particles_.size() >= maxParticles) {
        return;
    }
    const Vec3f color =
        partsOf(effect.material && !effect.isOnTerrain ? materials[*effect.material].look.color : soilColor);
    const Vec3 from = effect.at + upward * (effect.kind == Broken || effect.kind == Creak ? 0 : 0.3);
    const auto surface =
        CharacterQuery({world.ground, world.standing, searchable(world.pieces)}, {from - upward * drop, from})
            .surfaceBelow(from, drop);
    const auto floor = static_cast<float>(surface ? surface->point.y : from.y - drop);
    if (effect.kind == Creak) {
        addTrickle(effect.at, color, floor);
        return;
    }
    if (effect.kind == Broken || effect.kind == Dug) {
        addChips(effect, color, floor);
        addCloud(effect.at, 1 + 3 * std::min(effect.size, 3.0), std::min(effect.size, 3.0) / 2.5, 1.2, color, floor);
        return;
    }
    // Past the limit on their number, puffs grow instead.
    const double puffs = effect.energy / joulesAPuff;
    const double force = std::min(std::cbrt(puffs), 9.0);
    addCloud(effect.at, std::min(puffs, maxPuffs), 0.2 + 0.13 * force, 1.5 + 1.1 * force, color, floor);
    if (effect.kind == Blast) {
        addChips(effect, color, floor);
    } else {
        addBillows(effect, color, floor);
    }
}

void Dust::advance(double seconds) {
    const auto step = static_cast<float>(seconds);
    const Vec3f breeze(0.5, 0.3, 0.2);
    const float braking = 1 - std::exp(-2.2F * step);
    for (Particle& particle : particles_) {
        particle.age += step;
        particle.velocity += particle.isChip ? Vec3f(0, -gravity * step, 0) : (breeze - particle.velocity) * braking;
        particle.position += particle.velocity * step;
        if (const float lowest = particle.floor + particle.size / 2; particle.position.y < lowest) {
            particle.position.y = lowest;
            particle.velocity *= particle.isChip ? Vec3f(0.5, -0.3, 0.5) : Vec3f(1);
        }
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
    unrest_ *= std::exp(-4 * seconds);
    surge_ *= std::exp(-seconds);
    billows_ *= std::exp(-seconds / 8);
    time_ += seconds;
}

void Dust::clear() {
    particles_.clear();
    searched_ = {};
    unrest_ = 0;
    surge_ = 0;
    billows_ = 0;
}

std::vector<ParticleDraw> Dust::draws(const Vec3& eye) const {
    std::vector<ParticleDraw> draws;
    draws.reserve(particles_.size());
    for (const Particle& particle : particles_) {
        const float spent = particle.age / particle.life;
        const float size =
            particle.size * (particle.isChip ? std::min(1.0F, 5 * (1 - spent)) : 0.5F + 1.6F * std::sqrt(spent));
        const float opacity =
            particle.isChip ? 1 : 0.42F * std::min(1.0F, 0.3F + 8 * particle.age) * (1 - spent) * (1 - spent);
        const float turning = particle.isChip ? 9 * std::min(particle.age, 0.8F) : 0.3F * particle.age;
        draws.push_back({Vec3f(Vec3(particle.position) - eye), size, particle.color, opacity,
                         6.3F * particle.seed + (particle.seed - 0.5F) * 2 * turning, particle.isChip ? 1.0F : 0.0F});
    }
    return draws;
}

Camera Dust::shaken(Camera camera) const {
    constexpr double widestAngle = 0.012;
    camera.turn(widestAngle * unrest_ * std::sin(47 * time_), widestAngle * unrest_ * std::sin(61 * time_ + 1));
    return camera;
}

} // namespace corbel
