#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

BodyAction boxAt(const Vec3& centre, double mass) {
    return {.use = BodyAction::Use::Move, .at = centre, .body = 7, .size = {2, 1, 2}, .mass = mass};
}

} // namespace

TEST(GameBodies, AnImpulseChangesMomentumByItself) {
    Stage stage;
    stage.loose({0, 50, 0}).act(0, BodyAction{.at = {0.5, 50.5, 0.5}, .impulse = {3000, 0, 0}});
    const SimulationState end = stage.run(1);
    EXPECT_NEAR(end.pieces[0].velocity.x * end.pieces[0].shape->mass, 3000, 1);
}

TEST(GameBodies, AHeavyOnePushesACrateAheadAndALightOneCannot) {
    const auto crateAfter = [](double mass) {
        Stage stage;
        stage.loose({3, 0, -0.5}, Int3(1), {Planks});
        for (int frame = 0; frame < 180; ++frame) {
            stage.act(frame, boxAt({2 * frame * frameTime, 0.5, 0}, mass));
        }
        return stage.run(180).pieces[0].pose.position.x;
    };
    // Its front ends 7 m out.
    EXPECT_NEAR(crateAfter(5000), 7.5, 0.25);
    EXPECT_NEAR(crateAfter(1), 3.5, 0.1);
}

TEST(GameBodies, OneWeighsOnAFloorUntilItIsTakenAway) {
    const auto cracksUnder = [](double mass, bool isRemoved) {
        Stage stage;
        stage.blocks({0, 0, 0}, {1, 2, 2})
            .blocks({7, 0, 0}, {1, 2, 2})
            .blocks({0, 2, 0}, {16, 1, 4}, kindOf(Planks, 0.5));
        stage.act(5, boxAt({4, 3, 1}, mass));
        if (isRemoved) {
            stage.act(5, BodyAction{.use = BodyAction::Use::Remove, .body = 7});
        }
        return !eventsOf(stage.run(60), EventType::Cracked).empty();
    };
    EXPECT_FALSE(cracksUnder(1000, false));
    EXPECT_TRUE(cracksUnder(3'000'000, false));
    EXPECT_FALSE(cracksUnder(3'000'000, true));
}

TEST(GameBodies, TheirActionsAreSavedWithAScenario) {
    Level level;
    level.scenarios.edit().push_back({"Drive",
                                      9,
                                      {{0, BodyAction{.at = {1, 2, 3}, .impulse = {4, 5, 6}}},
                                       {1, boxAt({1, 1, 1}, 20)},
                                       {2, BodyAction{.use = BodyAction::Use::Remove, .body = 7}}}});
    EXPECT_EQ(*parseLevel(levelText(level), "level").value().level.scenarios, *level.scenarios);
}

} // namespace corbel::test
