#include "editor/scene/dust.h"
#include "editor/scene/player.h"
#include "engine/io/level_reader.h"
#include "engine/io/level_writer.h"
#include "tests/support/property.h"

namespace corbel::test {

class Playing : public testing::Test {
protected:
    Session session;
    Brush brush;
    std::optional<Player> player;
    std::vector<Happening> heard;

    void start(Stage stage) {
        stage.level().spawn = Spawn{{0.5, 0, 4.9}};
        session.open(Document(stage.level()));
        session.startPlaying();
        player.emplace(session, brush, Camera());
    }

    void play(double seconds, double rate = 60) {
        for (int tick = 0; tick < std::lround(seconds * rate); ++tick) {
            session.playback()->wait();
            session.playback()->advance(1 / rate);
            player->advance(1 / rate, heard);
        }
        session.playback()->wait();
    }

    void click(Hands::Button button) {
        player->hands().press(button);
        player->hands().release();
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
            const double before = player->camera().eye.z;
            play(1 / rate, rate);
            EXPECT_NEAR(before - player->camera().eye.z, 5 / rate, 1e-6);
        }
    }
    EXPECT_FALSE(heard.empty());
}

TEST_F(Playing, AHeldButtonRepeatsWithinReachAndNothingIsPlacedIntoThePlayer) {
    start(Stage().blocks({0, 0, -20}, {1, 2, 21}));
    player->hands().press(Hands::Button::Left);
    play(0.9);
    EXPECT_EQ(state().broken, 5);
    play(3);
    EXPECT_EQ(state().broken, 9);
    player->hands().press(Hands::Button::Right);
    player->steer({0, 0, 1}, false);
    play(0.4);
    player->steer(Vec3(0), false);
    play(5);
    EXPECT_EQ(player->preview().message, "You are in the way");
    EXPECT_FALSE(state().standing.bounds().overlaps(player->walker().bounds().grown(-0.01)));
}

TEST_F(Playing, WhatAllFourToolsDidReplaysToTheSameHash) {
    start(Stage().blocks({0, 0, 0}, {1, 6, 1}, {Planks}));
    brush.tool = ToolKind::Chisel;
    player->turn(0, 0.05);
    for (const auto& [button, cut] : {std::pair{Hands::Button::Left, Cut::Round},
                                      {Hands::Button::Left, Cut::Sharp},
                                      {Hands::Button::Right, Cut::Slope}}) {
        click(button);
        EXPECT_EQ(state().standing.at({0, 2, 0}).value().kind.shape.cutOf(Edge::named("+y+z").value()), cut);
    }
    player->turn(0, -0.3);
    for (const ToolKind tool : {ToolKind::Blocks, ToolKind::Terrain, ToolKind::Blast}) {
        brush.tool = tool;
        click(Hands::Button::Right);
        click(Hands::Button::Left);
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
        std::vector<Happening> happenings;
        while (simulation.state().frame < 200) {
            const SimulationState before = simulation.state();
            simulation.step();
            addHappenings(before, simulation.state(), {}, happenings);
        }
        GroundField ground;
        Dust dust;
        double energy = 0;
        for (const Happening& happening : happenings) {
            energy += happening.energy;
            dust.add(happening, {}, {ground, {}, {}}, Vec3(9));
        }
        EXPECT_NEAR(energy / (9 * 2600 * 9.81 * height), 1, 0.45);
        EXPECT_NEAR(dust.size() / (energy / 6000), 1, 0.1);
        dust.advance(7);
        EXPECT_FALSE(dust.isActive());
    }
}

} // namespace corbel::test
