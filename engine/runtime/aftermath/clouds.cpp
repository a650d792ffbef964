#include "engine/runtime/aftermath/clouds.h"

#include "engine/blocks/block_ray.h"
#include "engine/math/key_index.h"
#include "engine/math/trigonometry.h"
#include "engine/physics/constants.h"

#include <numbers>

namespace corbel {
namespace {

using PuffKind = Puff::Kind;

/// The time in which the air takes most of a puff's speed.
constexpr double brakingTime = 0.9;
const Vec3 breeze(0.4, 0.12, 0.15);

/// How much dust there is in each cube of a coarse grid, as its optical depth.
class Thickness {
public:
    static constexpr double spacing = 4;

    explicit Thickness(std::span<const Puff> puffs) : cubes_(puffs.size()) {
        for (const Puff& puff : puffs) {
            const PuffLook look = puff.lookAfter(0);
            const std::uint32_t cube = cubes_.insert(keyAt(puff.at)).first;
            depths_.resize(cubes_.size());
            depths_[cube] += look.opacity * look.radius * look.radius / (spacing * spacing);
        }
    }

    [[nodiscard]] double at(const Vec3& point) const {
        const std::uint32_t cube = cubes_.find(keyAt(point));
        return cube != KeyIndex::none ? depths_[cube] : 0;
    }

private:
    static std::uint64_t keyAt(const Vec3& point) { return keyOf(floorToInt(point / spacing)); }

    KeyIndex cubes_;
    std::vector<double> depths_;
};

/// The freest of some level ways, and the share of them that is blocked.
std::pair<Vec3, double> wayOutFrom(const Vec3& at, Surroundings& world, Chance& chance) {
    constexpr int tries = 7;
    constexpr double reach = 7;
    const double start = chance.between(0, 2 * std::numbers::pi);
    std::pair<double, Vec3> freest{-1, Vec3(0)};
    int blocked = 0;
    for (int turn = 0; turn < tries; ++turn) {
        const auto [sine, cosine] = sineCosine(start + 2 * std::numbers::pi * turn / tries);
        const Ray ray{at, {cosine, 0, sine}};
        const std::optional<Surroundings::Hit> hit = world.castAtWalls(ray, reach);
        blocked += hit ? 1 : 0;
        if (const double free = hit ? hit->distance : reach; free > freest.first) {
            freest = {free, ray.direction};
        }
    }
    return {freest.second, static_cast<double>(blocked) / tries};
}

/// Once in a stride: it is pushed away from thicker dust, shaded by it, and turned aside by walls.
void meetNeighbours(Puff& puff, const Thickness& thickness, const Vec3& toSun, const BlockGrid& standing) {
    constexpr double seconds = Surroundings::stride * frameTime;
    constexpr double pressure = 0.55; // m/s² for each unit of depth
    const Vec3 at = puff.at;
    Vec3 push(0);
    for (const int axis : {0, 2}) {
        const Vec3 step = Vec3(axisStep(axis)) * Thickness::spacing;
        push[axis] = std::clamp(thickness.at(at - step) - thickness.at(at + step), -3.0, 3.0);
    }
    push.y = 0.9 * puff.seed * std::min(thickness.at(at), 3.0);
    puff.velocity += Vec3f(push * (pressure * seconds));

    double shade = 0;
    for (const double steps : {1.0, 2.0, 3.0}) {
        shade += thickness.at(at + toSun * (steps * Thickness::spacing));
    }
    puff.sun += (static_cast<float>(1 / (1 + shade * (0.45 + 0.15 * shade))) - puff.sun) * 0.25F;

    const Vec3 velocity = puff.velocity;
    if (const auto wall =
            castAtBlocks(standing, {at, directionOr(velocity, upward)}, length(velocity) * seconds + 0.2)) {
        puff.velocity = velocity - wall->normal * dot(velocity, wall->normal);
    }
}

void drift(Puff& puff, const Vec3& wind, GroundField& ground) {
    // Dust keeps to the ground and to the lee of things, where the wind is slower.
    constexpr double shareOfWind = 0.4;
    constexpr std::array sinking{0.55, -1.6, -3.0, gravity}; // by kind, in m/s²
    const double spent = puff.age / puff.life;
    Vec3 velocity = puff.velocity;
    velocity +=
        (breeze + wind * shareOfWind - velocity) * (frameTime / brakingTime * (puff.kind == PuffKind::Spray ? 0.3 : 1));
    velocity.y -= sinking[static_cast<std::size_t>(puff.kind)] *
                  (puff.kind == PuffKind::Dust ? 1.6 * (1 - puff.seed) * (1 - spent) : 1) * frameTime;
    // What runs into the ground goes on along it.
    const GroundDistance floor = ground.distanceAt(puff.at);
    if (const double room = 0.4 * puff.radius * std::min(1.0F, 0.3F + puff.age); floor.distance < room) {
        const double closing = std::max(0.0, -dot(velocity, floor.normal));
        const Vec3 along = velocity + floor.normal * closing;
        velocity = along + directionOr(along, Vec3(0)) * (0.6 * closing);
        puff.at += Vec3f(floor.normal * std::min(room - floor.distance, 1.5 * frameTime));
    }
    puff.velocity = velocity;
    puff.at += puff.velocity * float{frameTime};
    puff.age += float{frameTime};
}

} // namespace

PuffLook Puff::lookAfter(double seconds) const {
    constexpr std::array colors{Vec3f(0.77, 0.76, 0.73), Vec3f(0.47, 0.44, 0.42), Vec3f(0.25, 0.22, 0.19),
                                Vec3f(0.95, 0.97, 0.98)};
    constexpr Vec3f clayDust(0.78, 0.68, 0.59);
    const float time = std::max(0.0F, age + static_cast<float>(seconds));
    const float spent = std::min(time / life, 1.0F);
    const float swelling = kind == Kind::Fire ? 0.05F : 0.3F + 0.16F * radius;
    const float swollen = 0.18F + 0.62F * time / (time + swelling) + 0.45F * spent;
    const float fading = (1 - spent) * (1 - spent) * (1 + spent);
    return {at + velocity * static_cast<float>(seconds),
            radius * swollen,
            mix(colors[static_cast<std::size_t>(kind)], clayDust, clay) * (0.94F + 0.1F * seed),
            (kind == Kind::Fire ? 1 - spent * spent : 0.9F * density * fading) * std::min(1.0F, 0.35F + 9 * time),
            6.3F * std::fmod(seed * 97, 1.0F) + (std::fmod(seed * 31, 1.0F) - 0.5F) * 2 * time / (time + 2.5F),
            sun,
            kind == Kind::Fire ? fading : 0,
            kind == Kind::Spray ? 1.0F : 0};
}

void Clouds::add(const Puff& puff) {
    if (puffs_->size() < maxPuffs) {
        puffs_.edit().push_back(puff);
    }
}

void Clouds::raise(std::span<const DustSource> sources, Surroundings& world, Chance& chance) {
    constexpr double mostInAFrame = 22;
    constexpr double smallest = 1.1; // m of radius; with less dust a puff is thinner
    constexpr double largest = 6.5;
    double total = 0;
    for (const DustSource& source : sources) {
        total += source.amount;
    }
    if (total <= 0) {
        return;
    }
    owed_ += total;
    const double room = 1 - static_cast<double>(puffs_->size()) / maxPuffs;
    const int count = chance.rounded(std::min(1.1 * std::sqrt(owed_), mostInAFrame * room * room * room));
    // The sources lie end to end, and are picked at even steps.
    double next = chance.between(0, total / std::max(count, 1));
    const DustSource* source = sources.data();
    for (int made = 0; made < count; ++made, next += total / count) {
        for (; next > source->amount && source != &sources.back(); ++source) {
            next -= source->amount;
        }
        const double filled = std::sqrt(owed_ / count) * chance.between(0.6, 1.3);
        const double radius = std::clamp(filled, std::min(smallest, 0.3 + 2 * filled), largest);
        const Vec3 at = source->at + chance.inCube() * 0.25 + upward * 0.3;
        const auto [way, shutIn] = wayOutFrom(at, world, chance);
        const double haste = chance.between(0.25, 1);
        const double speed = (1 + 1.5 * radius) * haste * haste * (1 + 2 * shutIn * shutIn);
        const double rise = chance.between(0, 0.6) * (1 - shutIn * shutIn);
        add({PuffKind::Dust, at, source->velocity + (way + upward * rise) * speed, static_cast<float>(radius),
             static_cast<float>((3 + 2.3 * radius) * chance.between(0.75, 1.1)), static_cast<float>(source->clay),
             static_cast<float>(chance.between(0, 1)),
             static_cast<float>(std::min(1.0, filled * filled / (radius * radius)))});
    }
    owed_ = count > 0 ? 0 : owed_;
}

void Clouds::addBlast(const Vec3& at, double radius, Chance& chance) {
    constexpr int each = 8;
    for (int made = 0; made < 2 * each; ++made) {
        const bool burns = made < each;
        const Vec3 way = chance.inCube() + upward * 0.3;
        const double size = std::min(radius, 12.0) * chance.between(0.4, 0.7);
        const double life = burns ? chance.between(0.18, 0.42) : chance.between(2.5, 5);
        add({burns ? PuffKind::Fire : PuffKind::Smoke, at + way * (0.4 * size), way * (size * (burns ? 4.5 : 2.2)),
             static_cast<float>(size), static_cast<float>(life), 0, static_cast<float>(chance.between(0, 1))});
    }
}

void Clouds::addSplash(const Vec3& at, double radius, double speed, Chance& chance) {
    const double room = 1 - static_cast<double>(puffs_->size()) / maxPuffs;
    for (int count = chance.rounded(std::min(16.0, 9 * radius) * room * room); count > 0; --count) {
        const Vec3 outward = directionOr(chance.inCube() * Vec3(1, 0, 1), Vec3(0));
        const double up = std::min(speed, 13.0) * chance.between(0.15, 0.85) * std::min(1.0, 0.4 + radius);
        const double size = std::min(0.25 + 0.6 * radius, 2.2) * chance.between(0.7, 1.3);
        add({PuffKind::Spray, at + outward * (radius * chance.between(0.4, 0.9)),
             outward * (0.1 * speed + 0.1 * up) + upward * up, static_cast<float>(size),
             static_cast<float>(0.9 + 2.6 * up / gravity), 0, static_cast<float>(chance.between(0, 1))});
    }
}

void Clouds::step(Surroundings& world, const Vec3& toSun, Stains& stains) {
    constexpr float settlings = 5; // in a puff's life
    if (puffs_->empty()) {
        return;
    }
    std::vector<Puff>& puffs = puffs_.edit();
    if (world.looksAhead()) {
        const Thickness thickness(puffs);
        for (Puff& puff : puffs) {
            meetNeighbours(puff, thickness, toSun, world.state().standing);
        }
    }
    for (Puff& puff : puffs) {
        const float settled = std::floor(puff.age / puff.life * settlings);
        drift(puff, world.wind(), world.ground());
        if (puff.kind == PuffKind::Dust && std::floor(puff.age / puff.life * settlings) > settled) {
            stains.settle(puff.at, 0.4 + 1.5 * puff.lookAfter(0).radius, 0.045 * puff.density, puff.clay);
        }
        // Spray that has fallen back lies on the water as foam.
        if (const auto water = world.state().terrain.water(); water && puff.at.y < *water) {
            puff.at.y = static_cast<float>(*water);
            puff.velocity.y = 0;
        }
    }
    std::erase_if(puffs, [](const Puff& puff) { return puff.age >= puff.life; });
}

} // namespace corbel
