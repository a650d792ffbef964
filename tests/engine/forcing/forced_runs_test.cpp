#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/runtime/aftermath/aftermath.h"
#include "engine/runtime/embedding/embedded_run.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/testing/sweep.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

/// A random level, in which a quake and a wind meet all other actions.
Stage forcedStage(int seed) {
    Dice dice(seed);
    Stage stage = randomStage(seed);
    stage.level().rules = seed % 4 == 0 ? Rules::Classic : Rules::Physical;
    stage.blocks({30, 0, 0}, {1, 16, 6}, kindOf(Plaster, 0.5)).blocks({34, 0, 0}, {2, 14, 2}, {Plaster});
    stage.act(dice.whole(0, 50),
              QuakeAction{.peak = dice.real(4, 12), .seconds = 2, .seed = static_cast<std::uint32_t>(seed)});
    stage.act(dice.whole(0, 50), WindAction{dice.direction() * 60.0, 1.5, dice.real(0, 1)});
    return stage;
}

Stage plasterTower(double x = 0) {
    return Stage().blocks({x, 0, 0}, {1, 9, 2}, {Plaster}).act(0, QuakeAction{.peak = 6, .seconds = 4});
}

} // namespace

TEST(ForcedRuns, GoOnFromAnySnapshotAndRewindWithTheSameHashes) {
    for (int seed = 1; seed <= seedsFor(5); ++seed) {
        SCOPED_TRACE(seed);
        Stage stage = forcedStage(seed);
        History history(stage.level(), stage.actions());
        auto relayed = std::make_unique<EmbeddedRun>(stage.level(), stage.actions(), 0);
        std::vector<std::string> hashes;
        while (history.state().frame < 200) {
            if (history.state().frame % (9 + seed) == 8) {
                const std::string bytes = relayed->snapshot();
                relayed = std::make_unique<EmbeddedRun>(stage.level(), std::vector<Action>(), 0);
                const Result<void> restored = relayed->restore(bytes);
                ASSERT_TRUE(restored) << restored.error().text();
            }
            hashes.push_back(history.state().hash());
            ASSERT_EQ(relayed->state().hash(), hashes.back()) << "at frame " << history.state().frame;
            history.step();
            relayed->step();
        }
        for (const int frame : {133, 7, 59, 181}) {
            history.seek(frame);
            EXPECT_EQ(history.state().hash(), hashes[frame]);
        }
    }
}

TEST(ForcedRuns, AreTheSameWhetherTheyWereForeseenOrNot) {
    for (int seed = 1; seed <= 3; ++seed) {
        Stage stage = forcedStage(seed);
        const Simulation sorted(stage.level(), stage.actions());
        Simulation surprised(stage.level());
        while (surprised.state().frame < 120) {
            for (const Action& action :
                 std::ranges::equal_range(sorted.actions(), surprised.state().frame, {}, &Action::frame)) {
                surprised.act(action.operation);
            }
            surprised.step();
        }
        EXPECT_EQ(surprised.state().hash(), stage.run(120).hash()) << seed;
    }
}

TEST(ForcedRuns, ATowerFallsTheSameBesideAnother) {
    const auto placesNearIn = [](const SimulationState& state) {
        std::vector<double> places;
        state.pieces.forEach([&](PieceId, const Piece& piece) {
            if (piece.pose.position.x < 500) {
                places.push_back(piece.pose.position.x);
            }
        });
        return places;
    };
    const std::vector<double> alone = placesNearIn(plasterTower().run(500));
    EXPECT_FALSE(alone.empty());
    EXPECT_EQ(placesNearIn(plasterTower().blocks({1000, 0, 0}, {1, 14, 8}, {Plaster}).run(500)), alone);
}

TEST(ForcedRuns, AKeptResultGoesOnWithTheRestOfThem) {
    Stage stage = plasterTower().act(10, WindAction{{0, 0, 30}, 3, 1});
    const SimulationState then = stage.run(70);
    const Level kept =
        parseLevel(levelText(keepResult(stage.level(), then, {.actions = stage.actions()})), "kept").value().level;
    Simulation rest(kept, kept.scenarios->back().actions);
    for (int frame = 1; frame < 200; ++frame) {
        rest.step();
        ASSERT_EQ(rest.state().forcing.groundAccelerationIn(frame), then.forcing.groundAccelerationIn(70 + frame));
        ASSERT_EQ(rest.state().forcing.windVelocityIn(frame), then.forcing.windVelocityIn(70 + frame));
    }
    EXPECT_FALSE(rest.state().forcing.isUnderWay());
}

TEST(ForcedRuns, TheEnvelopeKeepsTheLoadOfBeamTheoryAfterTheWindHasDropped) {
    Stage stage;
    stage.blocks(Vec3(0), {1, 10, 1}).act(0, WindAction{{80, 0, 0}, 0.5});
    History history(stage.level(), stage.actions());
    history.setObserver(Aftermath::observerOf(stage.level(), true));
    history.seek(120);
    const LoadEnvelope& envelope = Aftermath::of(history.state()).loads;
    EXPECT_FALSE(envelope.isLive());
    const double bending = 3 * windPressureAt(80) * 10 * 10;
    EXPECT_NEAR(envelope.entries()[0].worstAt(0), (bending - 2600 * gravity * 10) / 2e6, 0.01);
}

TEST(Sweeps, FindWhereAColumnCracksAndFalls) {
    constexpr int height = 8;
    Stage stage;
    stage.blocks(Vec3(0), {1, height, 1}, {Plaster});
    const BuildingId hut = stage.level().addBuilding();
    stage.blocks({20, 0, 0}, {3, 2, 3}, {.building = hut}).act(0, WindAction{{10, 0, 0}, 6});
    const double cracking = std::sqrt((0.45e6 + 1500 * gravity * height) / (3 * height * height) / windPressureAt(1));
    Progress progress;
    const Scenario scenario{.frames = 500, .actions = stage.actions()};
    const StrengthSweep found = sweepStrength(stage.level(), scenario, {1, 10, 10}, progress).value();
    ASSERT_EQ(found.buildings.size(), 2);
    for (const StrengthSweep::Harm harm : {StrengthSweep::Harm::Cracks, StrengthSweep::Harm::Falls}) {
        EXPECT_EQ(found.steps[found.buildings[0].firstWith(harm).value()].wind, 10 * std::ceil(cracking / 10));
    }
    EXPECT_LT(found.buildings[0].outcomes.back().firstCrack.value().y, 3);
    EXPECT_FALSE(found.buildings[1].firstWith(StrengthSweep::Harm::Cracks));
    EXPECT_FALSE(sweepStrength(stage.level(), scenario, {1, 16, 2}, progress));
    EXPECT_FALSE(sweepStrength(stage.level(), {}, {1, 2, 2}, progress));
}

} // namespace corbel::test
