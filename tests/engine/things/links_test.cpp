#include "engine/core/parallel.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/math/trigonometry.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/stepping/history.h"
#include "tests/support/property.h"

#include "engine/core/tuning.h"
#include <numbers>
#include <ranges>

namespace corbel::test {
namespace {

constexpr double linkPi = std::numbers::pi;

/// A mast that nothing breaks, with an arm whose underside holds the point (0.25, 40, 0.25).
Stage gallows(Rules rules = Rules::Physical, const Vec3& offset = Vec3(0)) {
    Stage stage(offset);
    stage.level().rules = rules;
    Material rigid = builtInMaterial(Steel);
    rigid.name = "rigid";
    rigid.physics.isUnbreakable = true;
    const BlockKind kind{stage.level().materials.add(rigid)};
    stage.blocks({0, 0, -6}, {1, 41, 1}, kind).blocks({0, 40, -5}, {1, 1, 6}, kind);
    return stage;
}

const Vec3 hook(0.25, 40, 0.25);

/// A half-metre cube, tied at its centre, `aside` from the hook and `below` it.
Stage pendulum(LinkType type, double aside, double below, Rules rules = Rules::Physical, const Vec3& offset = Vec3(0)) {
    const Vec3 centre = hook + Vec3(aside, -below - 0.25, 0);
    Stage stage = gallows(rules, offset);
    stage.loose(centre - 0.25, Int3(1), kindOf(Stone, 0.5))
        .link({.type = type, .ends = {hook, centre}, .pivot = hook, .axis = {0, 0, 1}});
    return stage;
}

/// From the times at which it passes under the hook.
double periodOf(const Stage& stage) {
    std::vector<double> crossings;
    double last = 0;
    stage.run(900, [&](const SimulationState& state) {
        const double x = stage.centreOf(state.pieces[0]).x - hook.x;
        if (last > 0 && x <= 0) {
            crossings.push_back((state.frame + x / (last - x)) * frameTime);
        }
        last = x;
    });
    return crossings.size() < 2 ? 0
                                : (crossings.back() - crossings.front()) / static_cast<double>(crossings.size() - 1);
}

TEST(Links, APendulumHasItsPeriod) {
    for (const LinkType type : {LinkType::Rope, LinkType::Hinge, LinkType::Ball}) {
        for (const auto& [aside, below] : {std::pair{0.5, 2.0}, {0.5, 8.0}, {3.0, 4.0}}) {
            const double arm = std::hypot(aside, below + 0.25);
            const double swing = std::atan2(aside, below + 0.25);
            // On a rod the cube turns as it swings, so its own inertia counts.
            const double reduced = arm + (type == LinkType::Rope ? 0 : 0.25 / 6 / arm);
            const double period = 4 * std::sqrt(reduced / gravity) * std::comp_ellint_1(std::sin(swing / 2));
            EXPECT_NEAR(periodOf(pendulum(type, aside, below)), period, 0.01 * period)
                << static_cast<int>(type) << " " << arm;
        }
    }
}

TEST(Links, TheyWorkAlikeUnderAllRulesAndAt15km) {
    const double period = periodOf(pendulum(LinkType::Rope, 1, 5));
    EXPECT_NEAR(periodOf(pendulum(LinkType::Rope, 1, 5, Rules::Classic)), period, 0.005);
    EXPECT_NEAR(periodOf(pendulum(LinkType::Rope, 1, 5, Rules::Physical, {15'000, 0, -15'000})), period, 0.005);
}

TEST(Links, ARopeAtRestCarriesTheWeightAndSleeps) {
    const SimulationState end = pendulum(LinkType::Rope, 0, 5).run(120);
    EXPECT_TRUE(end.isAtRest());
    EXPECT_NEAR(end.things.links[0].force, end.pieces[0].shape->mass * gravity, 5);
}

TEST(Links, ASwingingRopeCarriesWhatEnergyAndCurvatureAsk) {
    const double arm = std::hypot(4, 3.25);
    pendulum(LinkType::Rope, 4, 3).run(130, [&](const SimulationState& state) {
        const double weight = state.pieces[0].shape->mass * gravity;
        const double cosine = (hook.y - state.pieces[0].pose.position.y) / arm;
        if (state.frame > 2) {
            EXPECT_NEAR(state.things.links[0].force / weight, 3 * cosine - 2 * 3.25 / arm, 0.05) << state.frame;
        }
    });
}

TEST(Links, ASlackRopeLetsItsLoadFallAndThenHoldsIt) {
    Stage stage = pendulum(LinkType::Rope, 0, 1);
    stage.level().links.edit(0).length = 6;
    const SimulationState end = stage.run(200, [](const SimulationState& state) {
        const double drag = Tuning().linkDrag;
        const double time = state.frame * frameTime;
        EXPECT_NEAR(hook.y - state.pieces[0].pose.position.y,
                    std::min(6.0, 1.25 + gravity * time * time / 2 * (1 - drag * time / 3)), 0.01);
    });
    EXPECT_TRUE(end.isAtRest());
}

TEST(Links, FourRopesShareALoad) {
    Stage stage = gallows();
    stage.loose({0, 35, -2}, {1, 1, 3});
    for (const Vec3& corner : {Vec3(0.1, 0, -1.9), Vec3(0.9, 0, -1.9), Vec3(0.1, 0, 0.9), Vec3(0.9, 0, 0.9)}) {
        stage.link({.ends = {corner + upward * 40.0, corner + upward * 36.0}});
    }
    const SimulationState end = stage.run(90);
    for (const LinkState& rigged : end.things.links) {
        EXPECT_NEAR(rigged.force / (end.pieces[0].shape->mass * gravity), 0.25, 0.005);
    }
}

TEST(Links, AHingeStopsAtItsLimitsAndKeepsItsAxis) {
    for (const double limit : {20.0, 45.0, 80.0}) {
        Stage stage = gallows();
        // A flap that lies flush against the mast, and is hinged off its own middle.
        stage.loose({1, 20, -7}, {4, 1, 4}, {*stage.level().materials.find("rigid")})
            .link({.type = LinkType::Hinge,
                   .ends = {Vec3(1, 21, -5.5), Vec3(1, 21, -5.5)},
                   .axis = {0, 0, 1},
                   .limits = {{-limit, 10}}});
        double furthest = 0;
        const auto angleOf = [](const SimulationState& state) {
            return glm::degrees(2 * std::atan2(state.pieces[0].pose.rotation.z, state.pieces[0].pose.rotation.w));
        };
        const SimulationState end = stage.run(200, [&](const SimulationState& state) {
            furthest = std::min(furthest, angleOf(state));
            EXPECT_NEAR((state.pieces[0].pose.rotation * Vec3(0, 0, 1)).z, 1, 1e-4);
        });
        if (limit < 60) {
            EXPECT_NEAR(angleOf(end), -limit, 0.1);
            EXPECT_TRUE(end.isAtRest());
        }
        EXPECT_GT(furthest, -limit - 1);
        EXPECT_LT(furthest, -std::min(limit, 55.0) + 0.1);
    }
}

/// Thirty cubes, each tied to the one above, and one below that is twenty times as heavy as all of them.
Stage chain(LinkType type) {
    Stage stage = gallows();
    const double gap = type == LinkType::Rope ? 0.5 : 0;
    Material heavy = builtInMaterial(Steel);
    heavy.name = "heavy";
    heavy.physics.density = 20 * 30 * builtInMaterial(Planks).physics.density / 8;
    double top = hook.y;
    for (int index = 0; index <= 30; ++index) {
        const double side = index < 30 ? 0.5 : 1;
        stage.loose({0, top - gap - side, 0}, Int3(1),
                    kindOf(index < 30 ? MaterialId{Planks} : stage.level().materials.add(heavy), side));
        stage.link({type, {Vec3(0.25, top, 0.25), Vec3(0.25, top - gap, 0.25)}});
        top -= gap + side;
    }
    return stage;
}

TEST(Links, AChainOfThirtyHoldsTwentyTimesItsMassWithinTwoPercent) {
    for (const LinkType type : {LinkType::Rope, LinkType::Ball}) {
        Stage stage = chain(type);
        const double length = type == LinkType::Rope ? 30.5 : 15;
        // The load hangs off its centre, so it rocks, and a blow sets it all swinging.
        stage.act(60, ThrowAction{{-3, hook.y - length - 0.5, 0.5}, {5, 1, 0}, kindOf(Copper, 1, "ball")});
        double longest = 0;
        const SimulationState end = stage.run(240, [&](const SimulationState& state) {
            double along = 0;
            Vec3 last = hook;
            for (const Rig::Link& rigged : state.things.rig->links | std::views::reverse) {
                for (const std::uint32_t grip : rigged.grips) {
                    const Vec3 point = state.things.anchors[grip].poseAmong(state.pieces).position;
                    along += distance(std::exchange(last, point), point);
                }
            }
            longest = std::max(longest, along);
        });
        EXPECT_LT(longest, 1.005 * length);
        EXPECT_GT(std::abs(end.pieces[0].pose.position.x - hook.x), 0.3);
    }
}

TEST(Links, ARopeSnapsAboveItsStrengthAndNotBelow) {
    const double weight = massOf(kindOf(Stone, 0.5), {}) * gravity;
    for (const double share : {0.3, 0.97, 1.1}) {
        Stage stage = pendulum(LinkType::Rope, 0, 5);
        stage.level().links.edit(0).strength = share * weight;
        const SimulationState end = stage.run(60);
        EXPECT_EQ(eventsOf(end, EventType::Snapped).size(), share < 1 ? 1 : 0);
        EXPECT_NEAR(end.pieces[0].velocity.y, share < 1 ? -gravity : 0, 0.5);
    }
}

TEST(Links, OneThatLosesItsBlockSnapsForThatCause) {
    const SimulationState end = pendulum(LinkType::Rope, 0, 5).act(100, BreakAction{hook + 0.1}).run(130);
    const std::vector<Event> snapped = eventsOf(end, EventType::Snapped);
    ASSERT_EQ(snapped.size(), 1);
    EXPECT_EQ(end.events[*snapped[0].cause.event].type, EventType::Broken);
    EXPECT_NEAR(end.pieces[0].velocity.y, -gravity / 2, 0.3);
}

TEST(Links, ALoadBendsTheBeamThatItHangsOnAsBeamTheorySays) {
    for (const int cubes : {1, 4}) {
        Stage stage = gallows();
        stage.blocks({1, 20, -6}, {5, 1, 1}, {Planks})
            .loose({5, 15.0 - cubes, -6}, {1, cubes, 1}, {Copper})
            .link({.ends = {Vec3(5.5, 20, -5.5), Vec3(5.5, 15, -5.5)}});
        const double moment = gravity * (cubes * 8900 * 4.5 + 5 * 600 * 2.5);
        const double load = 6 * moment / 4e6;
        const LevelCheck check = checkLevel(stage.level());
        EXPECT_NEAR(check.load->worst->load.value, load, 0.03 * load);
        EXPECT_EQ(check.stands(), load < 1);
        EXPECT_EQ(stage.run(60).standing.size() == stage.level().blocks.size() - cubes, load < 1);
    }
}

TEST(Links, WhatHangsOnOneStillFloatsForCheck) {
    Stage stage = gallows();
    stage.blocks({0, 30, 0}).link({.ends = {hook, Vec3(0.25, 31, 0.25)}});
    const LevelCheck check = checkLevel(stage.level());
    EXPECT_EQ(check.floating, 1);
    EXPECT_EQ(check.stability->outcome, Stability::Outcome::Sound);
    EXPECT_GT(stage.run(120).pieces[0].pose.position.y, 30);
}

TEST(Links, ALongBeamBreaksUnderWhatHangsFromItsMiddle) {
    for (const int cubes : {1, 6}) {
        Stage stage = gallows();
        stage.loose({-4, 30, 0}, {17, 1, 1}, kindOf(Planks, 0.5))
            .loose({-0.5, 28.0 - cubes, -0.5}, {3, 2 * cubes, 3}, kindOf(Planks, 0.5));
        stage.link({.ends = {hook, Vec3(-3.75, 30.5, 0.25)}})
            .link({.ends = {hook, Vec3(4.25, 30.5, 0.25)}})
            .link({.ends = {Vec3(0.25, 30, 0.25), Vec3(0.25, 28, 0.25)}});
        // P L / 4 is 26 kN m for each metre of the load, and the beam bears 83.
        EXPECT_EQ(eventsOf(stage.run(60), EventType::Split).empty(), cubes == 1);
    }
}

TEST(Links, AKeptResultHangsOnAsItWas) {
    Stage stage = gallows();
    stage.loose({1, 20, -6}, {4, 1, 1}, {Steel})
        .link({.type = LinkType::Hinge,
               .ends = {Vec3(0.9, 21, -5.5), Vec3(1.1, 21, -5.5)},
               .axis = {0, 0, 1},
               .limits = {{-30, 0}}});
    const SimulationState first = stage.run(200);
    Simulation again(parseLevel(levelText(keepResult(stage.level(), first)), "kept").value().level);
    while (again.state().frame < 100) {
        again.step();
    }
    EXPECT_LT(distance(again.state().pieces[0].pose.position, first.pieces[0].pose.position), 0.01);
}

TEST(Links, RandomRigsAreExactOnAnyThreadsInAnyOrderAndAfterARewind) {
    forSeeds(6, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(1, 1000));
        Level& level = stage.level();
        level.rules = static_cast<Rules>(dice.whole(0, 1));
        const std::vector<Block> blocks = level.blocks.blocks();
        const auto anywhere = [&] {
            return dice.point(blocks[dice.whole(0, static_cast<int>(blocks.size()) - 1)].bounds());
        };
        std::vector<Link> links;
        for (int count = 0; count < 12; ++count) {
            links.push_back({.type = static_cast<LinkType>(dice.whole(0, 2)),
                             .ends = {anywhere(), anywhere()},
                             .axis = dice.direction(),
                             .limits = {{-40, 60}},
                             .strength = dice.real(1e4, 1e7)});
            stage.entity(
                {.type = "charge", .at = anywhere(), .properties = {{"radius", 1.0}, {"delay", dice.real(0, 1)}}});
        }
        stage.act(70, DetonateAction{});
        Level reversed = level;
        std::ranges::for_each(links, [&](const Link& link) { level.links.add(link); });
        std::ranges::for_each(links | std::views::reverse, [&](const Link& link) { reversed.links.add(link); });
        History history(reversed, stage.actions());
        history.seek(120);
        history.seek(33);
        history.seek(140);
        withThreads(1, [&] { EXPECT_EQ(stage.run(140).hash(), history.state().hash()); });
        history.state().pieces.forEach([](PieceId, const Piece& piece) { EXPECT_LT(length(piece.velocity), 60); });
        EXPECT_TRUE(parseLevel(levelText(keepResult(reversed, history.state())), "kept"));
    });
}

TEST(Links, ThePortableArcTangentAgreesWithTheLibrarys) {
    forSeeds(200, [](Dice& dice) {
        const double angle = dice.real(-linkPi, linkPi);
        EXPECT_NEAR(arcTangent(7 * std::sin(angle), 7 * std::cos(angle)), angle, 1e-13);
    });
}

} // namespace
} // namespace corbel::test
