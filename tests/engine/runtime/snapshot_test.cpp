#include "engine/io/base/files.h"
#include "engine/io/native/level_reader.h"
#include "engine/runtime/embedding/embedded_run.h"
#include "engine/simulation/conditions/conditions.h"
#include "tests/support/heap.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

/// One game is handed on through a snapshot every so many frames, beside a simulation that forgets nothing.
void expectRelayToAgree(const Level& level, const std::vector<Action>& actions, int frames, int period) {
    Simulation plain(level, actions);
    auto relayed = std::make_unique<EmbeddedRun>(level, actions, 0);
    while (plain.state().frame < frames) {
        if (plain.state().frame % period == period - 1) {
            const std::string bytes = relayed->snapshot();
            relayed = std::make_unique<EmbeddedRun>(level, std::vector<Action>(), 0);
            const Result<void> restored = relayed->restore(bytes);
            ASSERT_TRUE(restored) << restored.error().text() << " at frame " << plain.state().frame;
        }
        plain.step();
        relayed->step();
        ASSERT_EQ(relayed->state().hash(), plain.state().hash()) << "at frame " << plain.state().frame;
    }
    const SimulationState& end = relayed->state();
    ASSERT_EQ(end.events.size(), plain.state().events.size());
    EXPECT_EQ(end.score.outcome, plain.state().score.outcome);
    EXPECT_EQ(examine(Condition{}, end, level.buildings).values,
              examine(Condition{}, plain.state(), level.buildings).values);
    if (end.events.size() > 0) {
        EXPECT_EQ(end.events[end.events.size() - 1], plain.state().events[end.events.size() - 1]);
    }
}

Stage wallThatFalls() {
    Stage stage;
    stage.blocks({0, 0, 0}, {6, 9, 1}, {Bricks}).act(0, BlastAction{{3, 1, 1}, 4, 120, 1});
    return stage;
}

} // namespace

TEST(Snapshot, GoesOnWithTheSameHashesUnderAllRules) {
    for (int seed = 1; seed <= 9; ++seed) {
        SCOPED_TRACE(seed);
        Stage stage = randomStage(seed);
        stage.level().rules = static_cast<Rules>(seed % 2);
        expectRelayToAgree(stage.level(), stage.actions(), 200, 3 + seed);
    }
}

TEST(Snapshot, KeepsLinksChargesToolsScoresAndSolvesThatAreUnderWay) {
    for (const auto& [file, scenario, frames] : {std::tuple("tests/samples/version-2-things.corbel.json", "cut", 240),
                                                 {"tests/samples/version-2-challenge.corbel.json", "Every tool", 200},
                                                 {"tests/samples/version-2-challenge.corbel.json", "Cut", 400},
                                                 {"resources/examples/castle.corbel.json", "Siege", 400}}) {
        SCOPED_TRACE(scenario);
        const Level level = loadLevel(sourcePath(file)).value().level;
        expectRelayToAgree(level, level.findScenario(scenario)->actions, frames, 17);
    }
}

TEST(Snapshot, OneThatIsDamagedForeignOrNewerIsRefusedAndChangesNothing) {
    Stage stage = wallThatFalls();
    EmbeddedRun game(stage.level(), stage.actions(), 0);
    while (game.state().frame < 30) {
        game.step();
    }
    const std::string bytes = game.snapshot();
    game.step();
    const std::string hash = game.state().hash();
    forSeeds(50, [&](Dice& dice) {
        std::string damaged = bytes;
        const int place = dice.whole(0, static_cast<int>(bytes.size()) - 1);
        damaged[place] = static_cast<char>(damaged[place] ^ dice.whole(1, 255));
        EXPECT_FALSE(game.restore(damaged));
        EXPECT_FALSE(game.restore(bytes.substr(0, place)));
    });
    std::string newer = bytes;
    newer[8] = 99;
    EXPECT_THAT(game.restore(newer).error().cause, testing::HasSubstr("version 99"));
    const EmbeddedRun other(stage.blocks({9, 0, 0}).level(), {}, 0);
    EXPECT_THAT(game.restore(other.snapshot()).error().cause, testing::HasSubstr("another level"));
    EXPECT_EQ(game.state().hash(), hash);
}

TEST(Snapshot, OneOfVersion1KeepsItsCable) {
    const Level level = loadLevel(sourcePath("tests/samples/version-2-things.corbel.json")).value().level;
    EmbeddedRun game(level, {}, 0);
    ASSERT_TRUE(game.restore(readFile(sourcePath("tests/samples/version-1.snapshot")).value()));
    EXPECT_EQ(game.state().frame, 20);
    EXPECT_EQ(game.state().things.gear.cables.size(), 1);
    EXPECT_GT(game.state().pieces.fallingBlocks(), 0);
}

TEST(Snapshot, ThoseThatEachReleaseWroteOpenWholeAndGoOn) {
    struct Sample {
        std::string name;
        std::string level;
        std::array<std::int64_t, 5> counts; ///< the frame, and the standing, falling, rubble and broken blocks
        double energy;                      ///< of the pieces' linear motion
    };
    // The figures are what the release that wrote each one reported.
    for (const Sample& sample : {Sample{"1-classic", "1-bell-tower", {380, 610, 706, 449, 3}, 5855546.3},
                                 {"1-structural", "1-gorge", {100, 3757, 376, 0, 60}, 2566301.2},
                                 {"1-challenge", "2-challenge", {120, 25, 3, 0, 0}, 1145979.9},
                                 {"1-things", "2-things", {30, 33, 5, 0, 1}, 115950.3},
                                 {"2-things", "2-things", {30, 33, 5, 0, 1}, 115950.3},
                                 {"3-things", "2-things", {30, 33, 5, 0, 1}, 115907.9},
                                 {"4-things", "2-things", {30, 33, 5, 0, 1}, 115907.9},
                                 {"5-quake", "3-quake", {180, 128, 28, 0, 0}, 12754.8}}) {
        SCOPED_TRACE(sample.name);
        const std::string samples = sourcePath("tests/samples/version-");
        EmbeddedRun game(loadLevel(samples + sample.level + ".corbel.json").value().level, {}, 0);
        const Result<void> restored = game.restore(readFile(samples + sample.name + ".snapshot").value());
        ASSERT_TRUE(restored) << restored.error().text();
        const SimulationState& state = game.state();
        EXPECT_THAT(sample.counts,
                    testing::ElementsAre(state.frame, state.standing.size(), state.pieces.fallingBlocks(),
                                         state.pieces.rubbleBlocks(), state.broken));
        double energy = 0;
        state.pieces.forEach(
            [&](PieceId, const Piece& piece) { energy += piece.shape->mass * lengthSquared(piece.velocity) / 2; });
        EXPECT_NEAR(energy, sample.energy, 0.1);
        const std::string hash = state.hash();
        game.step();
        EXPECT_NE(game.state().hash(), hash);
        EXPECT_TRUE(game.restore(game.snapshot()));
    }
}

TEST(EmbeddedRun, WithoutHistoryItsMemoryStaysLevelWhilePiecesComeAndGo) {
    EmbeddedRun game(Level(), {}, 0);
    const auto heapAt = [&](int frame) {
        while (game.state().frame < frame) {
            // Each is soon out of the world.
            EXPECT_TRUE(game.act(ThrowAction{{limits::worldRadius - 3, 50, 0}, {100, 0, 0}}));
            game.step();
        }
        return heapBytes();
    };
    const double early = heapAt(1200);
    EXPECT_LT(heapAt(12'000) - early, 100'000);
    EXPECT_GT(game.state().lost, 11'000);
}

} // namespace corbel::test
