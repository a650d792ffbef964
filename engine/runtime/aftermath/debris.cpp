#include "engine/runtime/aftermath/debris.h"

#include "engine/math/chance.h"
#include "engine/math/trigonometry.h"
#include "engine/physics/constants.h"

#include <numbers>

namespace corbel {
namespace {

constexpr int longestFlight = 15 * framesPerSecond;

/// One bit's way through one frame.
class BitFlight {
public:
    BitFlight(FlyingBit& flying, Surroundings& world, Stains& stains)
        : flying_(flying), bit_(flying.bit), world_(world), stains_(stains) {}

    /// Returns it as it lies, if it has come to rest.
    std::optional<LyingBit> run() {
        accelerate();
        if (world_.looksAhead()) {
            meetBlocks();
        }
        if (!rested_) {
            bit_ = flying_.after(frameTime);
            flying_.headroom -= length(flying_.velocity) * float{frameTime};
        }
        if (!rested_ && flying_.headroom <= 0) {
            meetGround();
        }
        return rested_;
    }

private:
    [[nodiscard]] Chance chance() const { return Chance(Hasher().addEach(Vec3(bit_.at))); }
    [[nodiscard]] double density() const { return world_.materials()[bit_.material].physics.density; }

    void accelerate() {
        constexpr double airDensity = 1.2;
        constexpr double waterDensity = 1000;
        const double fluid = world_.isUnderWater(bit_.at) ? waterDensity : airDensity;
        flying_.velocity.y -= static_cast<float>(gravity * std::max(1 - fluid / density(), -1.0) * frameTime);
        // It tumbles, and so shows the fluid about half of its broad side.
        const Vec3f flow(fluid == airDensity ? world_.wind() : Vec3(0));
        const double drag = fluid * distance(flying_.velocity, flow) / (8 * density() * bit_.half.y);
        flying_.velocity = flow + (flying_.velocity - flow) / static_cast<float>(1 + drag * frameTime);
        ++flying_.frames;
    }

    void lieDown(const Vec3& point, const Vec3& normal, double unevenness, PieceId holder) {
        Chance own = chance();
        const Vec3 up = normalize(normal + own.inCube() * unevenness);
        bit_.turn = Quat(upward, up) * rotationBy(upward * own.between(0, 2 * std::numbers::pi));
        bit_.at = point + normal * (0.8 * bit_.half.y);
        const Vec3 within = point - normal * 0.02;
        rested_ = {bit_, holder,
                   holder < standingBlocksId ? world_.state().pieces[holder].pose.toLocal(within) : within};
    }

    /// Off a surface that moves with this velocity. Returns whether it can stay there now.
    bool bounce(const Vec3& normal, const Vec3& carried) {
        constexpr double restitution = 0.3;
        constexpr double slip = 0.55;
        constexpr double steepest = 0.7; // the normal's y
        const Vec3 relative = Vec3(flying_.velocity) - carried;
        const double closing = std::max(0.0, -dot(relative, normal));
        Chance own = chance();
        // A corner hits first, and sends it off to some side.
        const Vec3 off =
            (relative + normal * closing) * slip + (normal + own.inCube() * 0.55) * (restitution * closing);
        flying_.velocity = carried + off;
        flying_.spin = own.inCube() * std::min(14.0, 0.4 * length(off) / bit_.half.x);
        const bool isSpent = ++flying_.bounces > 5;
        return length(carried) < 0.3 && (isSpent || (length(off) < 0.9 && normal.y > steepest));
    }

    void meetBlocks() {
        // Gravity bends its way meanwhile, so the ray begins where it was last known to be free.
        const Vec3 from = std::exchange(flying_.free, bit_.at);
        const Vec3 way = Vec3(bit_.at) + Vec3(flying_.velocity) * (Surroundings::stride * frameTime) - from;
        const Ray ray{from, directionOr(way, -upward)};
        const std::optional<Surroundings::Hit> hit = world_.cast(ray, length(way));
        if (!hit) {
            return;
        }
        const Vec3 point = ray.at(hit->distance);
        const Piece* piece = hit->holder < standingBlocksId ? &world_.state().pieces[hit->holder] : nullptr;
        flying_.free = bit_.at = point + hit->normal * 0.03;
        if (bounce(hit->normal, piece != nullptr ? piece->velocityAt(point - piece->pose.position) : Vec3(0))) {
            lieDown(point, hit->normal, 0.15, hit->holder);
        }
    }

    /// The debris that lies there is part of the ground, and sheds what lands on its slopes.
    void meetGround() {
        const Vec3 at = bit_.at;
        const GroundDistance ground = world_.ground().distanceAt(at);
        if (const auto water = world_.state().terrain.water(); water && flying_.velocity.y > 0 && density() < 1000 &&
                                                               std::abs(at.y - *water) < 0.04 &&
                                                               ground.distance > 0.1) {
            lieDown({at.x, *water - bit_.half.y / 2, at.z}, upward, 0.05, groundId);
            return;
        }
        constexpr double deepestPile = 3;
        const double pile = ground.distance < deepestPile ? stains_.pileAt(at) : 0;
        if (ground.distance > pile) {
            const double overWater = std::abs(at.y - world_.state().terrain.water().value_or(limits::worldBottom));
            flying_.headroom = static_cast<float>(std::min({ground.distance - deepestPile, overWater, 4.0}) / 2);
            return;
        }
        bit_.at = at + ground.normal * std::min(pile - ground.distance, 0.5);
        if (const std::optional<Vec3> way = wayOffPile(pile); way && flying_.frames < longestFlight / 3) {
            bounce(normalize(ground.normal + *way), Vec3(0));
            flying_.velocity += Vec3f(*way * 1.2 + upward * 0.6);
            flying_.bounces = 0;
        } else if (bounce(ground.normal, Vec3(0))) {
            lieDown(bit_.at, ground.normal, std::min(0.45, 0.12 + 4 * pile), groundId);
            stains_.pile(bit_.at, bit_.volume());
        }
    }

    /// Down its steepest side, if that is steeper than rubble lies.
    [[nodiscard]] std::optional<Vec3> wayOffPile(double pile) const {
        double steepest = 0.3 * cellSize;
        std::optional<Vec3> way;
        for (const Vec3& step : {Vec3(1, 0, 0), Vec3(0, 0, -1), Vec3(-1, 0, 0), Vec3(0, 0, 1)}) {
            if (const double drop = pile > steepest ? pile - stains_.pileAt(Vec3(bit_.at) + step * cellSize) : 0;
                drop > steepest) {
                steepest = drop;
                way = step;
            }
        }
        return way;
    }

    FlyingBit& flying_;
    Bit& bit_;
    Surroundings& world_;
    Stains& stains_;
    std::optional<LyingBit> rested_;
};

/// None while what it lies on is still there.
std::optional<Vec3> releaseOf(const LyingBit& lying, Surroundings& world, const Stains& stains) {
    constexpr double slack = 0.08;
    const SimulationState& state = world.state();
    const Vec3 at = lying.bit.at;
    bool stays = false;
    if (lying.holder == groundId) {
        stays = world.isUnderWater(lying.hold) ||
                world.ground().distanceAt(lying.hold).distance < stains.pileAt(at) + 3 * slack;
    } else if (lying.holder == standingBlocksId) {
        stays = state.standing.holding(lying.hold).has_value();
    } else if (const Piece& piece = state.pieces[lying.holder]; piece.shape) {
        const bool hasMoved = distance(piece.pose.toWorld(lying.hold), at) > lying.bit.half.y + slack;
        return hasMoved ? std::optional(piece.velocityAt(at - piece.pose.position)) : std::nullopt;
    }
    return stays ? std::nullopt : std::optional(Vec3(0));
}

} // namespace

double clayShareOf(std::uint32_t color) {
    return std::clamp((static_cast<double>(color >> 16) - (color & 0xff) - 12) / 90, 0.0, 1.0);
}

Bit FlyingBit::after(double seconds) const {
    const auto step = static_cast<float>(seconds);
    Bit later = bit;
    later.at += velocity * step;
    later.turn = normalize(bit.turn + glm::quat(0, spin * (step / 2)) * bit.turn);
    return later;
}

double Debris::volume() const {
    double sum = 0;
    for (const FlyingBit& own : *flying_) {
        sum += own.bit.volume();
    }
    for (const LyingBit& own : lying_) {
        sum += own.bit.volume();
    }
    return sum;
}

void Debris::merge(const Bit& bit, Stains& stains) {
    constexpr double radius = 0.9;
    constexpr double coveringVolume = 0.02;
    stains.settle(bit.at, radius, std::min(0.5, bit.volume() / coveringVolume), clayShareOf(bit.color));
    merged_ += bit.volume();
}

void Debris::add(const FlyingBit& bit, Stains& stains) {
    if (flying_->size() < maxFlying) {
        flying_.edit().push_back(bit);
    } else {
        merge(bit.bit, stains);
    }
}

template <class VelocityOf>
void Debris::lift(Stains& stains, const VelocityOf& velocityOf) {
    for (std::size_t index = lying_.size(); index-- > 0;) {
        if (const std::optional<Vec3> velocity = velocityOf(lying_[index])) {
            const LyingBit lifted = lying_[index];
            if (lifted.holder == groundId) {
                stains.pile(lifted.bit.at, -lifted.bit.volume());
            }
            add({lifted.bit, *velocity}, stains);
            lying_.edit(index) = LyingBit(lying_[lying_.size() - 1]);
            lying_.truncate(lying_.size() - 1);
        }
    }
}

void Debris::blow(const Vec3& at, double radius, Stains& stains) {
    constexpr double fastest = 14;
    lift(stains, [&](const LyingBit& lying) {
        const Vec3 away = Vec3(lying.bit.at) - at;
        const double share = 1 - length(away) / radius;
        return share > 0 ? std::optional((directionOr(away, upward) + 0.6 * upward) * (fastest * share)) : std::nullopt;
    });
}

void Debris::release(Surroundings& world, Stains& stains, bool hasGroundChanged) {
    lift(stains, [&](const LyingBit& lying) {
        return lying.holder != groundId || hasGroundChanged ? releaseOf(lying, world, stains) : std::nullopt;
    });
}

void Debris::thinOut(int frame, Stains& stains) {
    std::vector<std::pair<double, std::size_t>> ranked(lying_.size());
    for (std::size_t index = 0; index < ranked.size(); ++index) {
        const Bit& bit = lying_[index].bit;
        ranked[index] = {-bit.volume() / (frame - bit.born + 10 * framesPerSecond), index};
    }
    // A tenth goes at once, so that this is rare.
    constexpr std::size_t kept = maxLying / 10 * 9;
    std::ranges::nth_element(ranked, ranked.begin() + kept);
    std::ranges::sort(std::span(ranked).subspan(kept), std::greater(), [](const auto& entry) { return entry.second; });
    for (const auto& [worth, index] : std::span(ranked).subspan(kept)) {
        merge(lying_[index].bit, stains);
        lying_.edit(index) = LyingBit(lying_[lying_.size() - 1]);
        lying_.truncate(lying_.size() - 1);
    }
}

std::vector<Bit> Debris::step(Surroundings& world, Stains& stains) {
    std::vector<Bit> splashed;
    if (flying_->empty()) {
        return splashed;
    }
    std::vector<FlyingBit> still;
    still.reserve(flying_->size());
    for (FlyingBit flying : *flying_) {
        const bool wasDry = !world.isUnderWater(flying.bit.at);
        if (const std::optional<LyingBit> lying = BitFlight(flying, world, stains).run()) {
            lying_.append(*lying);
        } else if (flying.frames > longestFlight) {
            merge(flying.bit, stains);
        } else {
            still.push_back(flying);
            if (wasDry && world.isUnderWater(flying.bit.at)) {
                splashed.push_back(flying.bit);
            }
        }
    }
    flying_ = Shared(std::move(still));
    if (lying_.size() > maxLying) {
        thinOut(world.state().frame, stains);
    }
    return splashed;
}

std::size_t Debris::bytesBeyond(const Debris& earlier) const {
    std::size_t bytes = flying_.sameAs(earlier.flying_) ? 0 : flying_->capacity() * sizeof(FlyingBit);
    lying_.forEachUnshared(earlier.lying_, [&](std::size_t) { bytes += sizeof(LyingBit); });
    return bytes;
}

} // namespace corbel
