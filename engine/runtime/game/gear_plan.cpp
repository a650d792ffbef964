#include "engine/runtime/game/gear_plan.h"

#include "engine/core/text.h"
#include "engine/simulation/gear/gear_actions.h"
#include "engine/simulation/gear/struts.h"
#include "engine/simulation/state/gear_figures.h"

namespace corbel {
namespace {

/// In metres, by tool. The launcher needs nothing within reach.
constexpr std::array<double, allGear.size()> gearReach{3.5, 5, 0, 40, 40, 6, 6, 4, 3};

/// It keeps a recorded game readable.
Vec3 toMillimetres(const Vec3& vector) {
    return round(vector * 1000.0) / 1000.0;
}

class GearPlanner {
public:
    GearPlanner(const GearUser& user, const WorldView& world, GroundField& ground, GearHints& hints)
        : user_(user), world_(world), ground_(ground), hints_(hints), sight_(user.sight) {}

    Result<GearAction> plan(Gear gear) {
        const GearAction::Use use = GearAction::gearUses[static_cast<std::size_t>(gear)];
        if (gear == Gear::Launcher) {
            return shot();
        }
        const std::optional<RayHit> aim = cast(sight_, aimingReach);
        const bool isStrut = gear == Gear::Prop || gear == Gear::Plank;
        if (!aim || (!aim->block && !isStrut)) {
            return failure("", isStrut ? Text::tr("Aim at a floor or a wall") : Text::tr("Aim at a block"));
        }
        if (const double reach = gearReach[static_cast<std::size_t>(gear)];
            aim->distance > reach && !user_.reachesAll) {
            return failure("",
                           Text::tr("Too far: that is {0:.1f} m away, and this reaches {1} m", aim->distance, reach));
        }
        if (isStrut) {
            return strut(use, *aim);
        }
        hints_.aimed = aim;
        // A little inside, so that the point is in no other block.
        const GearAction action{use, toMillimetres(aim->point - aim->normal * 0.02)};
        switch (gear) {
        case Gear::Sledgehammer:
            return blow(action, aim->block->kind);
        case Gear::Charge:
            return charge(action);
        case Gear::Winch:
            return pull(action, *aim);
        case Gear::WreckingBall:
            return swing(action);
        case Gear::Torch:
            return cut(action, aim->block->kind);
        default:
            return lift(action, *aim);
        }
    }

private:
    std::optional<RayHit> cast(const Ray& ray, double reach) { return castRay(world_, ground_, ray, reach); }

    GearAction shot() {
        constexpr double stretch = 0.05; // s
        constexpr int stretches = 120;
        const GearAction action{GearAction::Use::Launch, toMillimetres(sight_.at(1) - upward * 0.2),
                                toMillimetres(sight_.direction)};
        const auto placeAt = [&](double time) {
            return action.at + normalize(action.direction) * (gear::shotSpeed * time) -
                   upward * (gravity * time * time / 2);
        };
        for (int index = 0; index < stretches; ++index) {
            const Vec3 from = placeAt(index * stretch);
            const Vec3 way = placeAt((index + 1) * stretch) - from;
            if (const std::optional<RayHit> hit = cast({from, normalize(way)}, length(way))) {
                hints_.ball = {hit->point, 0.25 + distance(hit->point, action.at) / 150};
                break;
            }
        }
        return action;
    }

    Result<GearAction> blow(GearAction action, const BlockKind& kind) {
        if (const Material& material = world_.materials[kind.material]; material.physics.isUnbreakable) {
            return failure("", Text::tr("{0} is unbreakable", quote(material.name)));
        }
        action.direction = toMillimetres(sight_.direction);
        return action;
    }

    Result<GearAction> cut(const GearAction& action, const BlockKind& kind) {
        if (!torchCuts(kind, world_.materials)) {
            return failure("",
                           Text::tr("The torch cuts only metal beams, and metal up to {0} m thick", gear::thickestCut));
        }
        return action;
    }

    GearAction charge(GearAction action) {
        action.delay = user_.chargeDelay;
        hints_.ball = {action.at, gear::chargeRadius};
        return action;
    }

    Result<GearAction> pull(GearAction action, const RayHit& aim) {
        constexpr double shortest = 4;
        if (aim.isStanding() && !user_.rulesHaveLoads) {
            return failure("", Text::tr("Under the classic rules, only loose things can be pulled"));
        }
        if (!user_.floor) {
            return failure("", Text::tr("The winch needs a floor to stand on"));
        }
        if (aim.distance < shortest) {
            return failure("", Text::tr("Too near: step back, and leave the cable room"));
        }
        const Vec3 ahead = directionOr(sight_.direction * Vec3(1, 0, 1), Vec3(0));
        action.to = toMillimetres(*user_.floor + ahead * 1.5 + upward * 0.4);
        hints_.curve = {action.to, action.at};
        return action;
    }

    Result<GearAction> swing(GearAction action) {
        constexpr int stretches = 12;
        action.direction = toMillimetres(directionOr(sight_.direction * Vec3(1, 0, 1), Vec3(1, 0, 0)));
        const auto [pivot, start] = Swing::of(action);
        std::vector<Vec3>& arc = hints_.curve;
        for (int index = 0; index <= stretches; ++index) {
            arc.push_back(pivot + normalize(mix(start, action.at, static_cast<double>(index) / stretches) - pivot) *
                                      gear::chainLength);
        }
        const Box ball = Box::around(start, Vec3(1));
        if (!world_.standing.blocksNear(ball).empty() || ground_.comesWithin(ball, 0) || !worldBounds.contains(pivot)) {
            return failure("", Text::tr("The ball has no room to swing from this side"));
        }
        return action;
    }

    Result<GearAction> lift(const GearAction& action, const RayHit& aim) {
        if (!aim.piece) {
            return failure("", Text::tr("That is fixed. Only loose things can be carried"));
        }
        if (const double mass = world_.pieces[*aim.piece].shape->mass; mass > gear::heaviestHeld) {
            return failure("",
                           Text::tr("Too heavy: that is {0:.0f} kg, and you lift {1} kg", mass, gear::heaviestHeld));
        }
        return action;
    }

    Result<GearAction> strut(GearAction::Use use, const RayHit& aim) {
        GearAction action{use, placementAt(aim, {.side = 1}).centre()};
        if (use == GearAction::Use::Plank) {
            // It runs out from a wall, and away from the player on a floor.
            action.direction = aim.side.axis == 1 ? toMillimetres(sight_.direction) : Vec3(aim.side.step());
        }
        return strutFor(action, world_.standing, world_.pieces, ground_)
            .and_then([&](const BlockRun& run) -> Result<GearAction> {
                const std::optional<Box> body = user_.body;
                const bool isFree = !body || !body->grown(-0.01).overlaps(toMetres(run.cells()));
                hints_.strut = toMetres(run.cells());
                if (!isFree) {
                    return failure("", Text::tr("You are in the way"));
                }
                return action;
            });
    }

    const GearUser& user_;
    const WorldView& world_;
    GroundField& ground_;
    GearHints& hints_;
    Ray sight_;
};

} // namespace

Result<GearAction> planGear(Gear gear, const GearUser& user, const WorldView& world, GroundField& ground,
                            GearHints& hints) {
    return GearPlanner(user, world, ground, hints).plan(gear);
}

} // namespace corbel
