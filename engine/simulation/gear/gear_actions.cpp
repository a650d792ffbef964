#include "engine/simulation/gear/gear_actions.h"

#include "engine/math/trigonometry.h"
#include "engine/simulation/gear/gear_forces.h"
#include "engine/simulation/gear/grip.h"
#include "engine/simulation/gear/struts.h"
#include "engine/simulation/state/gear_figures.h"

#include <numbers>

namespace corbel {
namespace {

class GearUser {
public:
    GearUser(const GearAction& action, const Cause& cause, Demolition& demolition)
        : action_(action), cause_(cause), demolition_(demolition), state_(demolition.state()),
          things_(demolition.things()), way_(directionOr(action.direction, Vec3(0))) {}

    bool run() {
        using enum GearAction::Use;
        switch (action_.use) {
        case Hammer:
            return withGrip(&GearUser::hammer);
        case Stick:
            return withGrip(&GearUser::stick);
        case Winch:
            return withGrip(&GearUser::hook);
        case Grab:
            return withGrip(&GearUser::grab);
        case Cut:
            return withGrip(&GearUser::cut);
        case Launch:
            demolition_.accelerate(launchBall(action_.at, 1), way_ * gear::shotSpeed, Vec3(0));
            return true;
        case GearAction::Use::Swing:
            return action_.age > 0 ? withGrip(&GearUser::hook) : swing();
        case Prop:
        case Plank:
            return shoreUp();
        case Carry:
        case Release:
            return moveHand();
        default:
            walk();
            return true;
        }
    }

private:
    bool withGrip(bool (GearUser::*use)(const Grip&)) {
        const std::optional<Grip> grip = gripAt(action_.at, state_.standing, state_.pieces);
        return grip && (this->*use)(*grip);
    }

    /// To a block in the grip's grid. The hammer acts on a cubic metre there, of which each block takes its share.
    [[nodiscard]] double hammerDamageTo(const Block& block, const Grip& grip) const {
        if (!demolition_.settings().hasLoads) {
            return block == grip.block ? gear::hammerDamage : 0;
        }
        const Box own = block.bounds();
        const Vec3 shares = max(min(own.max, grip.metre().max) - max(own.min, grip.metre().min), 0.0) / own.size();
        return gear::hammerDamage * shares.x * shares.y * shares.z * block.kind.volume();
    }

    bool hammer(const Grip& grip) {
        if (!grip.piece) {
            for (const Block& block : state_.standing.blocksNear(grip.metre())) {
                if (const double damage = hammerDamageTo(block, grip); damage > 0) {
                    demolition_.damageStanding(block, damage, cause_);
                }
            }
            return true;
        }
        demolition_.wakeHeap(*grip.piece, cause_);
        const Piece& piece = state_.pieces[*grip.piece];
        const Vec3 arm = action_.at - piece.pose.position;
        const double impulse = std::min(gear::hammerImpulse, gear::fastestKnock * piece.massAlong(way_, arm));
        demolition_.accelerate(*grip.piece, way_ * (impulse / piece.shape->mass),
                               piece.spinFrom(cross(arm, way_ * impulse)));
        // What it knocks away at full speed does not stay to be broken.
        if (impulse == gear::hammerImpulse) {
            std::vector<double> damage;
            for (const Block& block : state_.pieces[*grip.piece].shape->blocks) {
                damage.push_back(hammerDamageTo(block, grip));
            }
            demolition_.damagePiece(*grip.piece, damage, cause_);
        }
        return true;
    }

    bool cut(const Grip& grip) {
        if (!torchCuts(grip.block.kind, demolition_.materials())) {
            return false;
        }
        if (grip.piece) {
            demolition_.breakOff(*grip.piece, {grip.block}, cause_);
        } else {
            demolition_.breakStanding(grip.block, cause_);
        }
        return true;
    }

    bool stick(const Grip& grip) {
        // It lies flat on the nearest face that is open.
        const Face face = std::ranges::max(allFaces, {}, [&](Face side) {
            const bool isOpen = grip.piece || !state_.standing.firstIn(grip.block.cellsBeyond(side));
            return std::pair(isOpen,
                             dot(grip.block.pose().toLocal(grip.local) / grip.block.kind.extent(), Vec3(side.step())));
        });
        constexpr double quarter = std::numbers::pi / 2;
        const std::array turns{Vec3(0, quarter, 0), Vec3(quarter, 0, 0), Vec3(0)};
        Anchor anchor = grip.anchor();
        anchor.turn = grip.block.pose().rotation * rotationBy(turns[face.axis]);
        things_.rig.edit().charges.push_back({things_.anchors.add(anchor),
                                              std::string(GearAction::stuckCharge),
                                              {action_.at, gear::chargeRadius, gear::chargeStrength},
                                              floorToInt(action_.delay * framesPerSecond + 0.5),
                                              true});
        return true;
    }

    bool hook(const Grip& grip) {
        things_.gear.cables.push_back(
            {*action_.gear(), things_.anchors.add(grip.anchor()), action_.to, action_.at, cause_, action_.age});
        return true;
    }

    bool grab(const Grip& grip) {
        if (!grip.piece || state_.pieces[*grip.piece].shape->mass > gear::heaviestHeld) {
            return false;
        }
        demolition_.wakeHeap(*grip.piece, cause_);
        things_.gear.hold = {things_.anchors.add(grip.anchor()), state_.pieces[*grip.piece].pose.position};
        return true;
    }

    /// What was in the hand may have broken meanwhile, which is no miss.
    bool moveHand() {
        std::optional<GearState::Hold>& hold = things_.gear.hold;
        if (hold && action_.use == GearAction::Use::Carry) {
            hold->at = action_.at;
        } else if (hold) {
            if (const Anchor& anchor = things_.anchors[hold->anchor]; anchor.isOnPiece()) {
                demolition_.wakeHeap(anchor.holder, cause_);
                demolition_.accelerate(anchor.holder, way_ * gear::tossSpeed - state_.pieces[anchor.holder].velocity,
                                       Vec3(0));
            }
            hold.reset();
        }
        return true;
    }

    PieceId launchBall(const Vec3& at, std::uint8_t side) {
        const BlockKind kind{Steel, side, shapeNamed("ball").value_or(Shape()), noBuilding};
        const PieceId id = demolition_.launch({{Cell(0), kind}}, {at - kind.size() / 2}, cause_);
        if (demolition_.isBuried(id)) {
            demolition_.noteBuriedThrow(at);
        }
        return id;
    }

    bool swing() {
        constexpr std::uint8_t side = 2;
        const auto [pivot, start] = Swing::of(action_);
        const PieceId ball = launchBall(start, side);
        const std::uint32_t anchor = things_.anchors.add({ball, Cell(0), Vec3(side * cellSize / 2)});
        things_.gear.cables.push_back({Gear::WreckingBall, anchor, pivot, start, cause_});
        return true;
    }

    bool shoreUp() {
        const Result<BlockRun> strut =
            strutFor(action_, state_.standing, state_.pieces, demolition_.staticWorld().ground());
        if (strut) {
            std::vector<Block> blocks;
            strut->forEach([&](const Block& block) { blocks.push_back(block); });
            // Goals count the blocks of buildings, and these must not add to them.
            demolition_.placeApart(blocks, cause_);
        }
        return strut.has_value();
    }

    void walk() {
        const std::optional<Grip> floor =
            action_.use == GearAction::Use::Stand ? gripAt(action_.at, state_.standing, state_.pieces) : std::nullopt;
        const std::uint32_t feet = things_.gear.feet ? *things_.gear.feet : things_.anchors.add({});
        things_.gear.feet = feet;
        demolition_.disturb(things_.anchors[feet], cause_);
        things_.anchors.replace(feet, floor ? floor->anchor() : Anchor());
        demolition_.disturb(things_.anchors[feet], cause_);
    }

    const GearAction& action_;
    const Cause& cause_;
    Demolition& demolition_;
    const SimulationState& state_;
    ThingStates& things_;
    Vec3 way_;
};

} // namespace

Swing Swing::of(const GearAction& action) {
    constexpr double height = gear::chainLength - gear::swingDrop;
    const Vec3 back = -directionOr(action.direction * Vec3(1, 0, 1), Vec3(1, 0, 0));
    const Vec3 pivot = action.at + upward * gear::chainLength;
    return {pivot, pivot - upward * height + back * std::sqrt(gear::chainLength * gear::chainLength - height * height)};
}

bool torchCuts(const BlockKind& kind, const MaterialTable& materials) {
    const Material& material = materials[kind.material];
    return (material.like == Steel || material.like == Copper) && !material.physics.isUnbreakable &&
           (kind.part.isBeam() || kind.size() <= gear::thickestCut);
}

bool useGear(const GearAction& action, const Cause& cause, Demolition& demolition) {
    return GearUser(action, cause, demolition).run();
}

} // namespace corbel
