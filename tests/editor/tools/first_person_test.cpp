#include "editor/scene/camera.h"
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

class Harming : public Playing {
protected:
    std::optional<Harm> harmAfter(double seconds, bool harms = true) {
        for (int tick = 0; tick < seconds * 60; ++tick) {
            // Frame by frame, whatever the simulation's thread has ready.
            session.playback()->wait();
            session.playback()->seek(state().frame + 1);
            session.playback()->wait();
            session.run()->advance(1.0 / 60, {.harms = harms}, heard);
        }
        return session.mode().ending() != nullptr ? session.mode().ending()->harm : std::nullopt;
    }

    void startAt(const Vec3& at, Stage stage) {
        stage.level().spawn = Spawn{at};
        session.open(Document(stage.level()));
        player = &session.startPlaying();
    }
};

TEST_F(Harming, AFallHarmsOnlyFromHighUpAndNotIntoWater) {
    startAt({0, player::longestFall - 1, 0}, Stage());
    EXPECT_EQ(harmAfter(3), std::nullopt);
    startAt({0, player::longestFall + 1, 0}, Stage());
    EXPECT_EQ(harmAfter(3), Harm::Fell);
    startAt({0, 30, 0}, Stage());
    EXPECT_EQ(harmAfter(4, false), std::nullopt);
    Stage lake;
    lake.level().terrain.setWater(10);
    startAt({0, 30, 0}, lake);
    EXPECT_EQ(harmAfter(4), std::nullopt);
    EXPECT_TRUE(player->character().isSwimming());
}

TEST_F(Harming, WhatIsHeavyCrushesAndARetryStartsAfresh) {
    startAt(Vec3(0.25, 0, 0.25), Stage().blocks({0, 8, 0}, Int3(1), kindOf(Thatch, 0.5)));
    EXPECT_EQ(harmAfter(3), std::nullopt);
    startAt(Vec3(0, 0, 0), Stage().blocks({1, 8, 0}));
    EXPECT_EQ(harmAfter(3), std::nullopt);
    startAt(Vec3(0, 0, 0), Stage().blocks({-2, 30, -2}, {4, 1, 4}));
    EXPECT_EQ(harmAfter(4), Harm::Crushed);
    session.restart();
    EXPECT_EQ(harmAfter(0.5), std::nullopt);
    session.playback()->act(BlastAction{{1, 1, 0}, 2, 10});
    EXPECT_EQ(harmAfter(0.2), Harm::Blasted);
}

TEST_F(Harming, AWeakFloorGivesWayUnderThePlayer) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 3, 1}).blocks({0, 2.5, -4}, {1, 1, 8}, kindOf(Thatch, 0.5));
    startAt({0.25, 3, 0.5}, stage);
    harmAfter(1);
    EXPECT_EQ(state().standing.size(), 11);
    player->steer({0, 0, 1}, false);
    harmAfter(0.8);
    player->letGo();
    harmAfter(2);
    EXPECT_LT(state().standing.size(), 11);
    EXPECT_LT(player->character().feet().y, 2.5);
}

TEST_F(Playing, EachToolSaysWhyItCannotAct) {
    const auto reasonOf = [&](std::optional<Gear> gear,
                              FirstPersonTools::Button button = FirstPersonTools::Button::Left) {
        brush.gear = gear;
        click(button);
        return session.takeNotice();
    };
    start(Stage().blocks({0, 0, -60}, {1, 3, 1}));
    for (const Gear gear :
         {Gear::Sledgehammer, Gear::Charge, Gear::Winch, Gear::WreckingBall, Gear::Prop, Gear::Plank, Gear::Hand}) {
        EXPECT_TRUE(reasonOf(gear).starts_with("Too far: that is 63.9 m away"));
    }
    brush.tool = ToolKind::Blast;
    EXPECT_EQ(reasonOf(std::nullopt, FirstPersonTools::Button::Right), "Too far: you reach 12 m");
    start(Stage().blocks({0, 0, 1}, {1, 3, 1}));
    EXPECT_TRUE(reasonOf(Gear::Hand).starts_with("That is fixed"));
    EXPECT_TRUE(reasonOf(Gear::Prop).starts_with("A prop needs a floor"));
    EXPECT_TRUE(reasonOf(Gear::Charge, FirstPersonTools::Button::Right).starts_with("There is no charge"));
    EXPECT_TRUE(session.playback()->record().actions->empty());
}

} // namespace corbel::test
