#include "editor/scene/camera.h"
#include "editor/scene/dust.h"
#include "editor/tools/play/first_person_tools.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/property.h"

namespace corbel::test {

class Playing : public testing::Test {
protected:
    Session session;
    Brush brush;
    Player* player = nullptr;
    FirstPersonTools tools{session, brush};
    std::vector<EffectEvent> heard;

    void start(Stage stage) {
        stage.level().spawn = Spawn{{0.5, 0, 4.9}};
        session.open(Document(stage.level()));
        player = &session.startPlaying();
    }

    void play(double seconds, double rate = 60) {
        for (int tick = 0; tick < std::lround(seconds * rate); ++tick) {
            session.playback()->wait();
            session.run()->advance(1 / rate, {}, heard);
            tools.use(1 / rate);
        }
        session.playback()->wait();
    }

    void click(FirstPersonTools::Button button) {
        tools.press(button);
        tools.release();
        play(0.1);
    }

    [[nodiscard]] const SimulationState& state() const { return session.playback()->state(); }
};

TEST_F(Playing, TheViewMovesEvenlyAtAnyFrameRate) {
    for (const double rate : {24, 75, 240}) {
        start(Stage());
        player->steer({0, 0, 1}, false);
        play(1, rate);
        for (int tick = 0; tick < 50; ++tick) {
            const double before = player->ray().origin.z;
            play(1 / rate, rate);
            EXPECT_NEAR(before - player->ray().origin.z, 5 / rate, 1e-6);
        }
    }
    EXPECT_FALSE(heard.empty());
}

TEST_F(Playing, AHeldButtonRepeatsWithinReachAndNothingIsPlacedIntoThePlayer) {
    start(Stage().blocks({0, 0, -20}, {1, 2, 21}));
    tools.press(FirstPersonTools::Button::Left);
    play(0.9);
    EXPECT_EQ(state().broken, 5);
    play(3);
    EXPECT_EQ(state().broken, 9);
    tools.press(FirstPersonTools::Button::Right);
    player->steer({0, 0, 1}, false);
    play(0.4);
    player->steer(Vec3(0), false);
    play(5);
    EXPECT_EQ(tools.preview().message, "You are in the way");
    EXPECT_FALSE(state().standing.bounds().overlaps(player->character().bounds().grown(-0.01)));
}

TEST_F(Playing, WhatAllFourToolsDidReplaysToTheSameHash) {
    start(Stage().blocks({0, 0, 0}, {1, 6, 1}, {Planks}));
    brush.tool = ToolKind::Chisel;
    player->turn(0, 0.05);
    for (const auto& [button, cut] : {std::pair{FirstPersonTools::Button::Left, Cut::Round},
                                      {FirstPersonTools::Button::Left, Cut::Sharp},
                                      {FirstPersonTools::Button::Right, Cut::Slope}}) {
        click(button);
        EXPECT_EQ(state().standing.at({0, 2, 0}).value().kind.shape.cutOf(Edge::named("+y+z").value()), cut);
    }
    player->turn(0, -0.3);
    for (const ToolKind tool : {ToolKind::Blocks, ToolKind::Terrain, ToolKind::Blast}) {
        brush.tool = tool;
        click(FirstPersonTools::Button::Right);
        click(FirstPersonTools::Button::Left);
    }
    play(1);
    Level level = session.document().level();
    level.scenarios.edit().push_back(session.playback()->asScenario("played"));
    level = parseLevel(levelText(level), "a").value().level;
    ASSERT_EQ(level.scenarios->at(0).actions.size(), 9);
    Simulation replay(level, level.scenarios->at(0).actions);
    while (replay.state().frame < state().frame) {
        replay.step();
    }
    EXPECT_EQ(replay.state().hash(), state().hash());
}

TEST(Dust, IsInProportionToTheEnergyOfAFallAndFades) {
    for (const double height : {2, 4}) {
        Simulation simulation(Stage().blocks({0, height, 0}, {3, 1, 3}).level());
        std::vector<EffectEvent> effects;
        while (simulation.state().frame < 200) {
            const SimulationState before = simulation.state();
            simulation.step();
            addEffects(before, simulation.state(), {}, effects);
        }
        GroundField ground;
        Dust dust;
        double energy = 0;
        for (const EffectEvent& effect : effects) {
            energy += effect.energy;
            dust.add(effect, {}, {ground, {}, {}}, Vec3(9));
        }
        EXPECT_NEAR(energy / (9 * 2600 * 9.81 * height), 1, 0.45);
        EXPECT_NEAR(dust.size() / (energy / 6000), 1, 0.1);
        dust.advance(7);
        EXPECT_FALSE(dust.isActive());
    }
}

} // namespace corbel::test
