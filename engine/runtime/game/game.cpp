#include "engine/runtime/game/game.h"

namespace corbel {

ThrowAction ballThrown(const Vec3& from, const Vec3& velocity, std::uint8_t side) {
    return {snappedIntoWorld(from), round(velocity * 100.0) / 100.0, {Copper, side, namedShapes().back()}};
}

GroundField& Game::groundOf(const SimulationState& state) {
    ground_.setTerrain(state.terrain);
    return ground_;
}

void Game::placePlayer(const Spawn& spawn, const SimulationState& state) {
    player_.emplace(spawn, viewOf(state), groundOf(state));
    rejoin(state);
}

std::optional<Action::Operation> Game::removePlayer(const SimulationState& state) {
    player_.reset();
    const std::optional<std::uint32_t> feet = state.things.gear.feet;
    if (feet && state.things.anchors[*feet].holder != groundId) {
        return GearAction{GearAction::Use::Leave};
    }
    return std::nullopt;
}

std::optional<Harm> Game::walk(double seconds, const SimulationState& state, std::span<const EffectEvent> effects,
                               std::vector<EffectEvent>& heard) {
    if (!player_) {
        return std::nullopt;
    }
    player_->advance(seconds, viewOf(state), groundOf(state), heard);
    const std::optional<Harm> harm = player_->takeHarm();
    const std::optional<Box> body = player_->body();
    return body && !harm ? harmFrom(effects, *body) : harm;
}

std::optional<Action::Operation> Game::nextWalkerAction(const SimulationState& state) {
    return player_ ? tracker_.next(player_->character(), viewOf(state), groundOf(state), state.frame) : std::nullopt;
}

std::optional<int> Game::left(Gear gear, const SimulationState& state) const {
    if (!level_.challenge) {
        return std::nullopt;
    }
    return std::max(0, level_.challenge->tools[gear] - state.score.used[gear]);
}

/// Without a player, a winch stands on the ground some way toward the viewer.
std::optional<Vec3> Game::winchPlaceFor(const Ray& sight, const SimulationState& state) {
    constexpr double away = 25;
    const std::optional<RayHit> aim = castRay(viewOf(state), groundOf(state), sight);
    const Vec3 back = directionOr(-sight.direction * Vec3(1, 0, 1), Vec3(1, 0, 0)) * away;
    const std::optional<RayHit> floor =
        aim ? castRay(viewOf(state), ground_, {aim->point + back + upward * away, -upward}) : std::nullopt;
    return floor ? std::optional(floor->point) : std::nullopt;
}

Result<GearAction> Game::plan(const ToolUse& use, const SimulationState& state, GearHints& hints) {
    const Gear gear = std::get<Gear>(use.tool);
    if (const std::optional<int> count = left(gear, state); count && *count <= use.pendingUses) {
        return failure("", Text::tr("You have none of these left"));
    }
    GearUser user{.sight = use.sight,
                  .chargeDelay = use.chargeDelay,
                  .rulesHaveLoads = level_.hasLoads(),
                  .reachesAll = !player_};
    if (player_) {
        const CharacterController& character = player_->character();
        user.floor = character.isOnFloor() ? std::optional(character.feet()) : std::nullopt;
        user.body = player_->body();
    } else if (gear == Gear::Winch) {
        user.floor = winchPlaceFor(use.sight, state);
    }
    return planGear(gear, user, viewOf(state), groundOf(state), hints);
}

Result<Action::Operation> Game::useFree(FreeTool tool, const ToolUse& use, const SimulationState& state) {
    const std::optional<RayHit> aim =
        castRay(viewOf(state), groundOf(state), use.sight, player_ ? player::reach : aimingReach);
    if (tool == FreeTool::Throw) {
        // From a distant camera a ball would fall short, so it sets out within a player's reach of its target.
        const double start = std::max(1 + use.ballSide * cellSize, aim ? aim->distance - player::reach : 0);
        return ballThrown(use.sight.at(start), use.sight.direction * throwSpeed, use.ballSide);
    }
    if (!aim) {
        return failure("", player_ ? Text::tr("Too far: you reach {0} m", player::reach)
                                   : Text::tr("There is nothing within reach there"));
    }
    if (tool == FreeTool::Blast) {
        return BlastAction{snappedIntoWorld(aim->point), use.radius, blastStrength};
    }
    return TerrainEdit{tool == FreeTool::Dig ? EditOp::Dig : EditOp::Build, snappedIntoWorld(aim->point), use.radius};
}

Result<Action::Operation> Game::use(const ToolUse& use, const SimulationState& state) {
    if (state.things.gear.hold) {
        return GearAction{GearAction::Use::Release, handPlace(use.sight), round(use.sight.direction * 1000.0) / 1000.0};
    }
    if (const auto* tool = std::get_if<FreeTool>(&use.tool)) {
        return useFree(*tool, use, state);
    }
    GearHints unseen;
    return plan(use, state, unseen).map([&](const GearAction& action) {
        grabDistance_ = distance(use.sight.origin, action.at);
        return Action::Operation(action);
    });
}

int Game::primedCharges(const SimulationState& state) {
    const ThingStates& things = state.things;
    return static_cast<int>(
        std::ranges::count_if(things.rig->charges, [&](const Rig::Charge& charge) { return things.isPrimed(charge); }));
}

Result<Action::Operation> Game::fire(const SimulationState& state) const {
    if (primedCharges(state) > 0) {
        return DetonateAction{std::string(GearAction::stuckCharge)};
    }
    if (awaitsOrdeal(state)) {
        return EnterAction{level_.challenge->ordeal};
    }
    return failure("", Text::tr("There is no charge to fire. Stick one on first"));
}

bool Game::isClockRunning(const SimulationState& state) const {
    const Score& score = state.score;
    if (!level_.challenge || score.outcome != Score::Outcome::Open) {
        return false;
    }
    const Challenge& challenge = *level_.challenge;
    const auto setsGoing = [&](Gear gear) { return !prepares(gear) && score.used[gear] > 0; };
    const auto hasFrame = [](const Challenge::Goal& goal) { return goal.condition.frame.has_value(); };
    const bool hasFired =
        score.used[Gear::Charge] > primedCharges(state) || (!challenge.ordeal.empty() && !awaitsOrdeal(state));
    const bool needsVerdict = score.meetsGoals() || std::ranges::any_of(challenge.goals, hasFrame);
    return hasFired || std::ranges::any_of(allGear, setsGoing) || (score.used.total() > 0 && needsVerdict);
}

Vec3 Game::handPlace(const Ray& sight) const {
    constexpr double armsLength = 1.8;
    constexpr double belowTheEyes = 0.35;
    const Vec3 place = player_ ? sight.at(armsLength) - upward * belowTheEyes : sight.at(grabDistance_);
    return clamp(round(place * 100.0) / 100.0, worldBounds.min, worldBounds.max);
}

std::optional<Action::Operation> Game::carry(const Ray& sight, const SimulationState& state) {
    // Each is an action that is recorded, so they are kept few.
    constexpr int period = 6;
    constexpr double noticeable = 0.05;
    const std::optional<GearState::Hold>& hold = state.things.gear.hold;
    if (!hold || std::abs(state.frame - lastCarryFrame_) < period ||
        distance(hold->at, handPlace(sight)) <= noticeable) {
        return std::nullopt;
    }
    lastCarryFrame_ = state.frame;
    return GearAction{GearAction::Use::Carry, handPlace(sight)};
}

Action::Operation Game::putDown(const Ray& sight) const {
    return GearAction{GearAction::Use::Release, handPlace(sight)};
}

} // namespace corbel
