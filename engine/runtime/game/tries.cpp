#include "engine/runtime/game/tries.h"

#include "engine/math/chance.h"
#include "engine/runtime/game/game.h"
#include "engine/simulation/stepping/simulation.h"

namespace corbel {
namespace {

bool isLostForGood(const Score& score) {
    return score.outcome == Score::Outcome::Spoilt || score.outcome == Score::Outcome::Overspent ||
           score.outcome == Score::Outcome::OutOfTime;
}

class RandomPlayer {
public:
    RandomPlayer(const Level& level, int seed)
        : challenge_(level.challenge.value()), game_(level), simulation_(level), chance_(Hasher().add(seed)) {
        findTargets(level);
        ground_.setTerrain(level.terrain);
    }

    Try play() {
        const bool staggers = chance_.happens(0.5);
        for (const Gear gear : drawTools()) {
            constexpr int delaySteps = 13;
            use(gear, staggers ? 0.25 * static_cast<double>(chance_.below(delaySteps)) : 0);
            wait(prepares(gear) ? 1 : floorToInt(chance_.between(20, 120)));
        }
        for (int firing = 0; firing < 2 && !isOver(); ++firing) {
            if (const Result<Action::Operation> operation = game_.fire(state())) {
                simulation_.act(*operation);
                waitForCalm();
            }
        }
        waitForCalm();
        return {simulation_.actions(), state()};
    }

private:
    [[nodiscard]] const SimulationState& state() const { return simulation_.state(); }
    [[nodiscard]] bool isOver() const { return state().score.outcome != Score::Outcome::Open; }

    void findTargets(const Level& level) {
        const auto buildingsOf = [&](const std::vector<Challenge::Goal>& goals) {
            std::set<BuildingId> ids;
            for (const Challenge::Goal& goal : goals) {
                const std::vector<BuildingId> named = level.buildings.idsNamed(goal.condition.building.value_or(""));
                ids.insert(named.begin(), named.end());
            }
            return ids;
        };
        const std::set<BuildingId> wanted = buildingsOf(challenge_.goals);
        const std::set<BuildingId> spared = buildingsOf(challenge_.spare);
        std::map<BuildingId, std::vector<Vec3>> others;
        level.blocks.forEach([&](const Block& block) {
            if (wanted.empty() || wanted.contains(block.kind.building)) {
                targets_.push_back(block.centre());
            } else if (!spared.contains(block.kind.building)) {
                others[block.kind.building].push_back(block.centre());
            }
        });
        for (auto& [building, centres] : others) {
            others_.push_back(std::move(centres));
        }
    }

    /// What prepares comes first.
    std::vector<Gear> drawTools() {
        std::vector<Gear> tools;
        for (const Gear gear : allGear) {
            const int given = targets_.empty() ? 0 : challenge_.tools[gear];
            for (std::size_t count = given > 0 ? 1 + chance_.below(given) : 0; count > 0; --count) {
                tools.insert(tools.begin() + static_cast<std::ptrdiff_t>(chance_.below(tools.size() + 1)), gear);
            }
        }
        std::ranges::stable_partition(tools, prepares);
        return tools;
    }

    /// Two in three are on the buildings that the goals name.
    const std::vector<Vec3>& drawBuilding() {
        return others_.empty() || chance_.happens(2.0 / 3) ? targets_ : others_[chance_.below(others_.size())];
    }

    Vec3 drawPointOf(const std::vector<Vec3>& centres) {
        const Vec3 offset = chance_.inCube() * (cellSize / 2);
        return centres[chance_.below(centres.size())] + offset;
    }

    /// On the ground, or sometimes on a floor as high as the point.
    std::optional<Vec3> drawFloorNear(const Vec3& point, double least, double most) {
        const double away = chance_.between(least, most);
        const Vec3 above = point + directionOr(chance_.inCube() * Vec3(1, 0, 1), Vec3(1, 0, 0)) * away;
        const Ray down{above + upward, -upward};
        const std::optional<GroundHit> ground = ground_.cast(down, aimingReach);
        const double skipped = ground && chance_.happens(2.0 / 3) ? std::max(0.0, ground->distance - 2) : 0;
        const std::optional<RayHit> floor = castRay(world(), ground_, {down.at(skipped), -upward});
        return floor && !state().standing.holding(floor->point + upward * player::eyeHeight)
                   ? std::optional(floor->point)
                   : std::nullopt;
    }

    [[nodiscard]] WorldView world() const { return WorldView::of(state(), game_.level().materials); }

    /// Looks for a use that the game allows, and that is on the building that it aims at.
    std::optional<GearAction> drawUse(Gear gear, double delay) {
        constexpr int mostLooks = 2000;
        const bool isFromAfar = gear == Gear::Launcher || gear == Gear::Winch || gear == Gear::WreckingBall;
        for (int look = 0; look < mostLooks; ++look) {
            const Vec3 point = drawPointOf(drawBuilding());
            const std::optional<Vec3> floor = isFromAfar ? drawFloorNear(point, 10, 35) : drawFloorNear(point, 0.5, 4);
            if (!floor) {
                continue;
            }
            const Vec3 eye = *floor + upward * player::eyeHeight;
            const GearUser user{.sight = {eye, directionOr(point - eye, upward)},
                                .floor = floor,
                                .chargeDelay = delay,
                                .rulesHaveLoads = game_.level().hasLoads()};
            const std::optional<RayHit> seen = castRay(world(), ground_, user.sight);
            GearHints unseen;
            const Result<GearAction> action = planGear(gear, user, world(), ground_, unseen);
            if (constexpr double near = 2; action && seen && seen->block && distance(seen->point, point) < near) {
                return *action;
            }
        }
        return std::nullopt;
    }

    void use(Gear gear, double delay) {
        const std::optional<GearAction> action = isOver() ? std::nullopt : drawUse(gear, delay);
        if (action) {
            simulation_.act(*action);
        }
        if (action && gear == Gear::Hand) {
            carryToTarget(action->at);
        }
    }

    /// It is put down there, or tossed at the target.
    void carryToTarget(const Vec3& from) {
        constexpr int framesAMetre = 15;
        const Vec3 target = drawPointOf(targets_);
        const Vec3 to = drawFloorNear(target, 0.5, 4).value_or(from) + upward;
        const int metres = 1 + floorToInt(distance(from, to));
        for (int done = 1; done <= metres; ++done) {
            wait(framesAMetre);
            simulation_.act(
                GearAction{GearAction::Use::Carry, snappedIntoWorld(mix(from + upward, to, 1.0 * done / metres))});
        }
        wait(framesAMetre);
        const Vec3 toss = chance_.happens(0.5) ? round((target - to) * 100.0) / 100.0 : Vec3(0);
        simulation_.act(GearAction{GearAction::Use::Release, snappedIntoWorld(to), toss});
    }

    void wait(int frames) {
        for (; frames > 0 && !isOver(); --frames) {
            simulation_.step();
        }
    }

    void waitForCalm() {
        constexpr int calmEnough = 4 * framesPerSecond;
        constexpr int longest = 60 * framesPerSecond;
        wait(1);
        for (int frames = 0; frames < longest && !isOver() && state().score.calmFrames < calmEnough; ++frames) {
            simulation_.step();
        }
    }

    const Challenge& challenge_;
    Game game_;
    Simulation simulation_;
    Chance chance_;
    GroundField ground_;
    std::vector<Vec3> targets_;             ///< the centres of the blocks that the goals name
    std::vector<std::vector<Vec3>> others_; ///< the same for each other building that is not to be spared
};

} // namespace

Try tryPlan(const Level& level, std::vector<Action> actions) {
    const int lastStep = actions.empty() ? -1 : actions.back().frame;
    Simulation simulation(level, actions);
    const SimulationState& state = simulation.state();
    while (!isLostForGood(state.score) && state.frame < level.challenge.value().lastFrame() &&
           (state.frame <= lastStep || state.score.outcome == Score::Outcome::Open)) {
        simulation.step();
    }
    return {std::move(actions), state};
}

Try tryAtRandom(const Level& level, int seed) {
    return RandomPlayer(level, seed).play();
}

} // namespace corbel
