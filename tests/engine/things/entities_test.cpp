#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/runs/causes.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

Entity chargeAt(const Vec3& at, const std::string& name, double delay = 0) {
    return {.type = "charge", .name = name, .at = at, .properties = {{"radius", 2.0}, {"delay", delay}}};
}

std::vector<int> framesOf(const SimulationState& state, EventType type) {
    std::vector<int> frames;
    std::ranges::transform(eventsOf(state, type), std::back_inserter(frames), &Event::frame);
    return frames;
}

TEST(Entities, OneGoesWhereItsBlockGoesThroughEveryBreak) {
    forSeeds(8, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(1, 1000));
        Level& level = stage.level();
        level.rules = static_cast<Rules>(dice.whole(0, 2));
        // Each block gets a note of its own, by which a search of all blocks finds it again.
        std::exchange(level.blocks, {}).forEach([&](Block block) {
            block.kind.note = level.entities.add({.type = "pickup", .at = block.centre()}) + 1;
            level.blocks.insert(block);
        });
        const SimulationState end = stage.run(150);
        std::map<std::uint32_t, Vec3> centres;
        end.standing.forEach([&](const Block& block) { centres[block.kind.note] = block.centre(); });
        end.pieces.forEach([&](PieceId, const Piece& piece) {
            std::ranges::for_each(piece.shape->blocks, [&](const Block& block) {
                centres[block.kind.note] = piece.gridPose().toWorld(block.centre());
            });
        });
        level.entities.forEach([&](EntityId id, const Entity& entity) {
            ASSERT_EQ(end.things.isThere(id, entity), centres.contains(id + 1));
            if (centres.contains(id + 1)) {
                EXPECT_LT(distance(end.things.anchors[id].poseAmong(end.pieces).position, centres[id + 1]), 1e-9);
            }
        });
    });
}

TEST(Entities, AChargeWaitsForItsNameAndItsDelay) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 3, 1}, {Plaster})
        .entity(chargeAt({1.1, 0.5, 0.5}, "Post", 0.5))
        .entity(chargeAt({20, 0, 0}, "Other"));
    EXPECT_TRUE(stage.run(40).events.size() == 0);
    stage.act(10, DetonateAction{" POST "}).act(50, DetonateAction{"post"});
    EXPECT_FALSE(stage.run(39).isAtRest());
    const SimulationState end = stage.run(60);
    EXPECT_EQ(framesOf(end, EventType::Detonated), std::vector{40});
    EXPECT_EQ(framesOf(end, EventType::Missed), std::vector{50});
    const CauseChain chain = causesOf(end.events, 1);
    EXPECT_EQ(end.events[chain.events.back()].type, EventType::Detonated);
    EXPECT_EQ(chain.action, 0);
    EXPECT_GT(end.broken, 0);
}

TEST(Entities, ABlastSetsOffTheChargesInItsReachOneAfterAnother) {
    Stage stage;
    for (const double x : {0.0, 1.5, 3.0, 9.0}) {
        stage.entity(chargeAt({x, 0, 0}, "", 5));
    }
    const SimulationState end = stage.act(3, BlastAction{{-1, 0, 0}, 2, 50}).run(30);
    EXPECT_EQ(framesOf(end, EventType::Detonated), (std::vector{4, 5, 6}));
    EXPECT_EQ(causesOf(end.events, 2).events.size(), 3);
}

TEST(Entities, AHardHitSetsOffAChargeAndASoftOneDoesNot) {
    for (const double height : {0.5, 6.0}) {
        const std::size_t expected = height > 1 ? 1 : 0;
        Stage struck = Stage();
        struck.entity(chargeAt({0.5, 0.1, 0.5}, "")).loose({0, height, 0});
        EXPECT_EQ(eventsOf(struck.run(120), EventType::Detonated).size(), expected);
        Stage dropped = Stage();
        dropped.loose({0, height, 0}, {3, 1, 1}).entity(chargeAt({0.5, height + 1.1, 0.5}, ""));
        const std::vector<Event> blasts = eventsOf(dropped.run(120), EventType::Detonated);
        ASSERT_EQ(blasts.size(), expected);
        EXPECT_TRUE(blasts.empty() || blasts[0].at.y < 1.5);
    }
}

TEST(Entities, ATriggerActsOnceWhenItsConditionComesToHold) {
    Stage stage;
    Condition fallen{.zone = Condition::Zone{"Yard"}};
    fallen.ranges[Measure::Falling] = {1, 100};
    stage.loose({0, 10, 0})
        .blocks({20, 0, 0})
        .entity({.type = "zone", .name = "yard"})
        .entity({.type = "trigger", .when = fallen, .actions = {{5, BreakAction{{20.5, 0.5, 0.5}}}}});
    const SimulationState end = stage.run(200);
    // Its centre falls 6.5 m to the top of the zone.
    const int entry = static_cast<int>(std::ceil(std::sqrt(2 * 6.5 / gravity) * framesPerSecond));
    EXPECT_EQ(framesOf(end, EventType::Triggered), std::vector{entry - 1});
    ASSERT_EQ(framesOf(end, EventType::Broken), std::vector{entry + 5});
    EXPECT_EQ(end.events[*eventsOf(end, EventType::Broken)[0].cause.event].type, EventType::Triggered);
}

TEST(Entities, ATriggerActsWhenThePlayerEntersItsZone) {
    Stage stage;
    stage.entity({.type = "zone", .name = "Gate"}).entity(chargeAt({9, 0, 0}, "Mine"));
    stage.entity({.type = "trigger", .properties = {{"zone", "gate"}}, .actions = {{0, DetonateAction{"Mine"}}}});
    const SimulationState end = stage.act(7, EnterAction{"Gate"}).run(20);
    EXPECT_EQ(framesOf(end, EventType::Detonated), std::vector{8});
    EXPECT_EQ(causesOf(end.events, 1).action, 0);
    EXPECT_EQ(keepResult(stage.level(), end).entities.size(), 1);
}

TEST(Materials, NothingHarmsAnUnbreakableOne) {
    for (const Rules rules : {Rules::Classic, Rules::Physical}) {
        Stage stage;
        stage.level().rules = rules;
        Material material = builtInMaterial(Glass);
        material.physics.isUnbreakable = true;
        const BlockKind kind{stage.level().materials.add(material)};
        stage.blocks({0, 0, 0}, {1, 5, 1}, kind)
            .blocks({1, 4, 0}, {30, 1, 1}, kind)
            .blocks({0, 40, 10}, {6, 2, 2}, kind)
            .blocks({6, 40, 10}, {3, 2, 2});
        const SimulationState end = stage.act(0, BlastAction{{0, 2, 0}, 8, 1e6})
                                        .act(5, ThrowAction{{20, 8, 0.5}, {0, -60, 0}, kindOf(Copper, 2)})
                                        .run(240);
        EXPECT_EQ(end.standing.size(), 35);
        EXPECT_TRUE(end.damage->empty() && end.joints.empty());
        std::vector<std::int64_t> counts;
        end.pieces.forEach([&](PieceId, const Piece& piece) {
            counts.push_back(std::ranges::count(piece.shape->blocks, kind.material,
                                                [](const Block& block) { return block.kind.material; }));
        });
        EXPECT_EQ(std::ranges::max(counts), 24);
    }
}

TEST(Materials, EachBreaksInItsOwnWay) {
    const auto largestPartOf = [](MaterialId material) {
        std::size_t largest = 0;
        Stage()
            .blocks({0, 8, 0}, {8, 1, 8}, kindOf(material, 0.5))
            .run(90)
            .pieces.forEach(
                [&](PieceId, const Piece& piece) { largest = std::max(largest, piece.shape->blocks.size()); });
        return largest;
    };
    EXPECT_EQ(largestPartOf(Glass), 1);
    EXPECT_EQ(largestPartOf(Tiles), 1);
    EXPECT_GT(largestPartOf(Concrete), 3);
    EXPECT_LT(largestPartOf(Concrete), 64);
    EXPECT_GT(largestPartOf(Logs), largestPartOf(Concrete));
    EXPECT_GE(largestPartOf(Steel), largestPartOf(Logs));
}

} // namespace
} // namespace corbel::test
