#include "engine/core/parallel.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/stepping/history.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

#include <hwy/targets.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

/// A heap large enough for every loop to run in parallel, with shapes, hills, and each kind of action.
std::string hashOfPinnedScene() {
    Stage stage = randomStage(11);
    stage.level().terrain = Terrain({.kind = GeneratorKind::Hills, .seed = 3});
    IntBox{Int3(0), {24, 3, 24}}.forEach([&](const Int3& i) {
        stage.blocks({50 + 2.5 * i.x + i.y % 2, 6 + 1.5 * i.y, 2.5 * i.z + i.y % 2}, {2, 1, 2},
                     i.x == 3 ? kindOf(Bricks, 1, shapeNames[i.z % 10]) : BlockKind());
    });
    return stage.run(130).hash();
}

// Users pin hashes in their scenarios. A release that changes this one raises physicsRevision.
const std::string pinnedHash = "89d687c64a840255";

bool isFinite(const Piece& piece) {
    return std::isfinite(lengthSquared(piece.pose.position) + lengthSquared(piece.velocity) +
                         lengthSquared(piece.spin)) &&
           std::abs(length(piece.pose.rotation) - 1) < 1e-9;
}

void reverseRecords(nlohmann::json& file) {
    for (const char* list : {"buildings", "rubble"}) {
        for (nlohmann::json& owner : file[list]) {
            std::reverse(owner["blocks"].begin(), owner["blocks"].end());
        }
        std::reverse(file[list].begin(), file[list].end());
    }
    std::reverse(file["materials"].begin(), file["materials"].end());
}

} // namespace

TEST(Determinism, OneHashHoldsOnOneTwoAndEightThreads) {
    for (const int threads : {1, 2, 8}) {
        withThreads(threads, [&] { EXPECT_EQ(hashOfPinnedScene(), pinnedHash) << threads << " threads"; });
    }
}

TEST(Determinism, OneHashHoldsOnEveryInstructionSet) {
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    ASSERT_FALSE(targets.empty());
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(hashOfPinnedScene(), pinnedHash) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Determinism, TheOrderOfRecordsDoesNotMatter) {
    forSeeds(5, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1'000'000));
        Material light = builtInMaterial(Planks);
        light.name = "light";
        stage.blocks({6, 3, 0}, {2, 1, 1}, {stage.level().materials.add(light), 2, {}, stage.level().addBuilding()});
        stage.blocks({6, 4, 0}, Int3(1), {addUnbreakable(stage.level())});
        stage.rubble({-7, 0.5, 0}, noRotation, Int3(1)).rubble({-7, 1.5, 0.25}, noRotation, {2, 1, 1});
        const std::string expected = stage.run(90).hash();

        nlohmann::json file = nlohmann::json::parse(levelText(stage.level()));
        reverseRecords(file);
        stage.level() = parseLevel(file.dump(), "reversed").value().level;
        EXPECT_EQ(stage.run(90).hash(), expected);
    });
}

TEST(Determinism, SeekingInAnyOrderMeetsTheStraightRun) {
    forSeeds(8, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1'000'000));
        std::vector<std::pair<std::string, std::size_t>> frames{{startingState(stage.level()).hash(), 0}};
        stage.run(150, [&](const SimulationState& state) { frames.emplace_back(state.hash(), state.events.size()); });
        const std::size_t budget = dice.chance(0.5) ? 300'000 : History::defaultBudget;
        History history(stage.level(), stage.actions(), budget);
        for (int seek = 0; seek < 25; ++seek) {
            const int frame = dice.chance(0.3) ? std::max(0, history.state().frame - 1) : dice.whole(0, 150);
            history.seek(frame);
            ASSERT_EQ(std::pair(history.state().hash(), history.state().events.size()), frames[frame]);
        }
    });
}

TEST(Determinism, AnActionAfterARewindReplacesTheLaterOnes) {
    Stage stage = randomStage(4);
    History history(stage.level(), stage.actions());
    history.seek(100);
    history.seek(20);
    history.act(BlastAction{Vec3(1), 5, 80});
    history.seek(100);
    Stage straight;
    straight.level() = stage.level();
    for (const Action& action : stage.actions()) {
        if (action.frame <= 20) {
            straight.act(action.frame, action.operation);
        }
    }
    EXPECT_EQ(history.state().hash(), straight.act(20, BlastAction{Vec3(1), 5, 80}).run(100).hash());
}

TEST(Simulation, NoLevelMakesTheStateNonFiniteOrLosesCountOfBlocks) {
    forSeeds(60, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1'000'000));
        // The extremes that a file may hold, thrown into each other and into the ground.
        for (const double density : {limits::minDensity, limits::maxDensity}) {
            Material material = builtInMaterial(addUnbreakable(stage.level()) % 6);
            material.physics.density = density;
            BlockKind kind = dice.kind(0.5);
            kind.material = stage.level().materials.add(material);
            stage.rubble({0, dice.real(-1, 1), 0}, noRotation, Int3(2), kind)
                .act(3, ThrowAction{{0, 1, 0}, dice.direction() * 100.0, kind});
        }
        stage.act(dice.whole(0, 90), BlastAction{{0, 1, 0}, 3, dice.chance(0.2) ? limits::maxFigure : 30});
        std::int64_t total = stage.level().blocks.size() + 16;
        stage.run(120, [&](const SimulationState& state) {
            const std::int64_t counted = state.standing.size() + state.pieces.fallingBlocks() +
                                         state.pieces.rubbleBlocks() + state.broken + state.lost;
            std::int64_t maxAdded = 0;
            for (const Action& action : stage.actions()) {
                const auto* run = std::get_if<BlockRun>(&action.operation);
                total +=
                    action.frame == state.frame - 1 && std::holds_alternative<ThrowAction>(action.operation) ? 1 : 0;
                maxAdded += action.frame == state.frame - 1 && run != nullptr ? run->size() : 0;
            }
            ASSERT_TRUE(total <= counted && counted <= total + maxAdded);
            total = counted;
            state.pieces.forEach([&](PieceId id, const Piece& piece) {
                ASSERT_TRUE(isFinite(piece)) << "frame " << state.frame << ", piece " << id;
            });
        });
    });
}

TEST(Simulation, AKeptPieceOfTwoBuildingsSavesAsItReopens) {
    Stage stage;
    stage.blocks({0, 1, 0}).blocks({1, 1, 0}, Int3(1), {.building = stage.level().addBuilding()});
    const std::string kept = levelText(keepResult(stage.level(), stage.run(90)));
    EXPECT_EQ(levelText(parseLevel(kept, "kept").value().level), kept);
}

TEST(Simulation, AKeptResultReopensAsRubbleInTheSamePose) {
    Stage stage;
    stage.level() = pileScene(3);
    const SimulationState end = stage.run(600);
    stage.level() = parseLevel(levelText(keepResult(stage.level(), end)), "kept").value().level;
    const SimulationState reopened = stage.run(10);
    EXPECT_EQ(reopened.count(Count::RestFrame), 0);
    EXPECT_EQ(reopened.pieces.rubbleBlocks(), 4 * 27);
    end.pieces.forEach([&](PieceId, const Piece& piece) {
        EXPECT_TRUE(std::ranges::any_of(reopened.pieces.rubbleNear(piece.bounds()), [&](PieceId id) {
            const Pose& pose = reopened.pieces[id].pose;
            return distance(pose.position, piece.pose.position) < 1e-9 &&
                   dot(pose.rotation, piece.pose.rotation) > 1 - 1e-12;
        }));
    });
}

} // namespace corbel::test
