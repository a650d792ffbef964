#include "engine/runtime/aftermath/aftermath.h"

#include "engine/blocks/shape_geometry.h"
#include "engine/looks/sky_colors.h"
#include "engine/meshing/broken/fabric.h"
#include "engine/physics/constants.h"
#include "engine/runtime/aftermath/crumbling.h"

namespace corbel {
namespace {

/// Turns what happened in one step into debris, dust and stains.
class AftermathStep {
public:
    AftermathStep(const SimulationState& before, Surroundings& world, Aftermath& next)
        : before_(before), after_(world.state()), world_(world), next_(next), chance_(Hasher().add(after_.frame)) {}

    void run(const Vec3& toSun) {
        std::ranges::for_each(next_.effects, [&](const EffectEvent& effect) { addEffect(effect); });
        for (std::size_t index = before_.events.size(); index < after_.events.size(); ++index) {
            if (after_.events[index].type == EventType::Broken) {
                addCrushed(after_.events[index]);
            }
        }
        for (const PieceId id : after_.pieces.falling()) {
            addWake(after_.pieces[id]);
            addSplash(after_.pieces[id]);
        }
        scatterBits();
        next_.clouds.raise(dust_, world_, chance_);

        const bool hasGroundChanged = after_.terrain.digest() != before_.terrain.digest();
        next_.isUnsettled =
            next_.isUnsettled || !after_.pieces.sameAs(before_.pieces) || !after_.standing.sameAs(before_.standing);
        if (hasGroundChanged || (next_.isUnsettled && world_.looksAhead())) {
            next_.debris.release(world_, next_.stains, hasGroundChanged);
            next_.isUnsettled = false;
        }
        for (const Bit& bit : next_.debris.step(world_, next_.stains)) {
            next_.clouds.addSplash(bit.at, bit.half.x / 3, 5, chance_);
        }
        next_.clouds.step(world_, toSun, next_.stains);
    }

private:
    [[nodiscard]] const Material& materialOf(MaterialId id) const { return world_.materials()[id]; }

    void addDust(const Vec3& at, double amount, std::optional<MaterialId> material, const Vec3& velocity = Vec3(0)) {
        constexpr std::array<double, fabricCount> dustiness{1, 1, 0.4, 1.4, 0.7, 0.04, 0.05};
        if (world_.isUnderWater(at)) {
            return;
        }
        const double share = material ? dustiness[static_cast<std::size_t>(fabricOf(materialOf(*material)))] : 1;
        // Ground to dust, all things are much the same grey, but for clay.
        const double clay = material ? clayShareOf(materialOf(*material).look.color) : 0.7;
        dust_.push_back({at, amount * share, clay, velocity});
    }

    void addCrumbling(const Crumbling& source) {
        if (!materialOf(source.material).look.isUnseen()) {
            crumblings_.push_back(source);
        }
    }

    void addBlast(const EffectEvent& blast) {
        if (next_.scorches.size() == Aftermath::maxScorches) {
            next_.scorches.erase(next_.scorches.begin());
        }
        next_.scorches.push_back({blast.at, blast.size, after_.frame});
        next_.debris.blow(blast.at, 1.2 * blast.size, next_.stains);
        if (const auto water = after_.terrain.water(); water && std::abs(blast.at.y - *water) < blast.size) {
            next_.clouds.addSplash({blast.at.x, *water, blast.at.z}, blast.size / 2, 5 * blast.size, chance_);
        }
        if (world_.isUnderWater(blast.at)) {
            return;
        }
        next_.clouds.addBlast(blast.at, blast.size, chance_);
        const double height = std::max(0.0, world_.ground().distanceAt(blast.at).distance);
        if (const double reach = std::min(blast.size, 16.0); height < reach) {
            next_.stains.scorch(blast.at, 1.1 * std::sqrt(reach * reach - height * height) + 0.3,
                                1.3 * (1 - height / reach));
            addDust(blast.at, 2 * (reach * reach - height * height), std::nullopt);
        }
    }

    void addImpact(const EffectEvent& impact) {
        constexpr double joulesToHideASquareMetre = 12'000;
        constexpr double joulesToSpallAKilogram = 1200;
        const Material& material = materialOf(*impact.material);
        addDust(impact.at, impact.energy / joulesToHideASquareMetre, impact.material);
        if (world_.ground().distanceAt(impact.at).distance < 0.5 && impact.energy > 2000) {
            const double radius = std::clamp(std::cbrt(impact.energy) / 32, 0.5, 3.0);
            const double force = std::min(0.9, std::sqrt(impact.energy) / 300);
            next_.stains.scar(impact.at, radius, force);
            next_.stains.settle(impact.at, 2.5 * radius, 0.3 * force, clayShareOf(material.look.color));
            addDust(impact.at, 0.15 * impact.energy / joulesToHideASquareMetre, std::nullopt);
        }
        if (!material.physics.isUnbreakable && fabricOf(material) != Fabric::Metal) {
            const double spalled =
                impact.energy / joulesToSpallAKilogram * (material.physics.shatters ? 8 : 1) / material.physics.density;
            const double size = std::min(impact.size, 1.5);
            addCrumbling({impact.at + upward * (0.3 * size + 0.05), Vec3(0.5, 0.3, 0.5) * size, *impact.material,
                          std::min(spalled, 0.3 * impact.size * impact.size), Vec3(0),
                          std::clamp(std::cbrt(impact.energy) / 11, 1.2, 6.0), true});
        }
    }

    void addEffect(const EffectEvent& effect) {
        if (effect.kind == EffectEvent::Kind::Blast) {
            addBlast(effect);
        } else if (effect.kind == EffectEvent::Kind::Impact) {
            addImpact(effect);
        } else if (effect.kind == EffectEvent::Kind::Dug) {
            addDust(effect.at, 3 * effect.size * effect.size, std::nullopt);
        }
    }

    void addCrushed(const Event& broken) {
        constexpr double hiddenByACubicMetre = 12; // m²
        const double volume = broken.block.volume() * volumeShareOf(broken.block.shape);
        Crumbling source{broken.at, broken.block.extent() / 2.0, broken.block.material, volume, Vec3(0), 1.2};
        if (broken.piece && *broken.piece < before_.pieces.nextId() && before_.pieces[*broken.piece].shape) {
            // It was caught between two things, and squirts out.
            const Piece& piece = before_.pieces[*broken.piece];
            const Vec3 velocity = piece.velocityAt(broken.at - piece.pose.position);
            source.velocity = velocity * 0.3;
            source.burst += std::min(5.0, 0.3 * length(velocity));
        }
        for (const Scorch& blast : next_.scorches) {
            if (const double share = 1 - distance(broken.at, blast.at) / (2 * blast.radius);
                blast.frame == after_.frame && share > 0) {
                source.velocity += directionOr(broken.at - blast.at, upward) * (7 * share);
                source.burst += 6 * share;
            }
        }
        addCrumbling(source);
        addDust(broken.at, hiddenByACubicMetre * volume, broken.block.material, 0.5 * source.velocity);
    }

    /// A piece that falls drives the air out from under it, with the dust of its breaks.
    void addWake(const Piece& piece) {
        constexpr double dustInItsWay = 0.05; // m² for each m³ that it sweeps
        const double speed = -piece.velocity.y;
        if (speed < 1.5 || piece.shape->typicalKind().building == noBuilding) {
            return;
        }
        const Block& block = piece.shape->blocks[chance_.below(piece.shape->blocks.size())];
        const Vec3 under = piece.gridPose().toWorld(block.centre()) - upward * (0.5 + block.kind.extent().y);
        const double radius = piece.shape->radius;
        addDust(under, dustInItsWay * radius * radius * speed * frameTime, block.kind.material, 0.3 * piece.velocity);
    }

    void addSplash(const Piece& piece) {
        const std::optional<double> water = after_.terrain.water();
        if (!water || std::abs(piece.pose.position.y - *water) > piece.shape->radius + 1) {
            return;
        }
        // A few of its blocks stand for all.
        const std::vector<Block>& blocks = piece.shape->blocks;
        const std::size_t stride = blocks.size() / 12 + 1;
        for (std::size_t index = 0; index < blocks.size(); index += stride) {
            const Vec3 at = piece.gridPose().toWorld(blocks[index].centre());
            const double speed = -piece.velocityAt(at - piece.pose.position).y;
            const double radius = std::cbrt(blocks[index].kind.volume() * static_cast<double>(stride)) * 0.7;
            if (const double height = at.y - *water - radius / 2;
                speed > 1 && height < 0 && height + speed * frameTime >= 0) {
                next_.clouds.addSplash({at.x, *water, at.z}, radius, speed, chance_);
            }
        }
    }

    /// The more there is in the air, the coarser is what joins it.
    void scatterBits() {
        double wanted = 0;
        for (const Crumbling& source : crumblings_) {
            wanted += source.wantedBits();
        }
        const double room = 1 - static_cast<double>(next_.debris.flying().size()) / Debris::maxFlying;
        const double thrift = room * room * room;
        const double share = std::min(1.0, 900 * thrift * thrift * thrift / std::max(wanted, 1.0));
        for (const Crumbling& source : crumblings_) {
            for (FlyingBit& bit : crumble(source, materialOf(source.material), share, chance_)) {
                bit.bit.born = after_.frame;
                next_.debris.add(bit, next_.stains);
            }
        }
    }

    const SimulationState& before_;
    const SimulationState& after_;
    Surroundings& world_;
    Aftermath& next_;
    Chance chance_;
    std::vector<Crumbling> crumblings_;
    std::vector<DustSource> dust_;
};

} // namespace

double Scorch::flashAt(double time) const {
    constexpr double frames = 14;
    const double left = 1 - std::max(0.0, time - frame) / frames;
    return left > 0 ? left * left * left : 0;
}

const Aftermath& Aftermath::of(const SimulationState& state) {
    static const Aftermath none;
    return state.observation ? dynamic_cast<const Aftermath&>(*state.observation) : none;
}

History::Observer Aftermath::observerOf(const Level& level, bool keepsLoads) {
    return
        [keepsLoads, ground = GroundField(), toSun = SkyColors::of(level.environment).toSun](
            const SimulationState& before, const Simulation& simulation) mutable -> std::shared_ptr<const Observation> {
            const SimulationState& after = simulation.state();
            const Aftermath& last = of(before);
            std::vector<EffectEvent> effects;
            addEffects(before, after, simulation.actions(), effects, simulation.forgottenActions());
            const bool isSame = after.pieces.sameAs(before.pieces) && after.standing.sameAs(before.standing);
            const bool takesLoads = keepsLoads && (after.forcing.sway || last.loads.isLive());
            if (isSame && effects.empty() && last.effects.empty() && !last.isAstir() && !takesLoads) {
                return before.observation;
            }
            auto next = std::make_shared<Aftermath>(last);
            next->effects = std::move(effects);
            if (takesLoads) {
                next->loads.follow(after.forcing.sway);
            }
            ground.setTerrain(after.terrain);
            Surroundings world(after, simulation.level().materials, ground);
            AftermathStep(before, world, *next).run(toSun);
            return next;
        };
}

std::size_t Aftermath::bytesBeyond(const Observation* earlier) const {
    const Aftermath none;
    const Aftermath& last = earlier != nullptr ? dynamic_cast<const Aftermath&>(*earlier) : none;
    return sizeof(Aftermath) + scorches.capacity() * sizeof(Scorch) + effects.capacity() * sizeof(EffectEvent) +
           debris.bytesBeyond(last.debris) + clouds.bytesBeyond(last.clouds) + stains.bytesBeyond(last.stains) +
           loads.bytesBeyond(last.loads);
}

} // namespace corbel
