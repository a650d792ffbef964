#include "engine/blocks/parts/wide_bundles.h"

#include "engine/blocks/parts/bundles.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/runtime/embedding/embedded_run.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/conditions/census.h"
#include "engine/simulation/keeping/kept_result.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace corbel::test {
namespace {

std::vector<Block> inGridOrder(const BlockGrid& grid) {
    std::vector<Block> blocks = grid.blocks();
    sortBlocks(blocks);
    return blocks;
}

/// A solid that is just large enough, with its corner off the metres.
BlockGrid largeSolidOf(double size) {
    BlockKind kind{.part = PartRef({.isFine = size < cellSize})};
    kind.side = static_cast<std::uint8_t>(size / kind.part->cell.x);
    const int toAHalfMetre = floorToInt(cellSize / size);
    BlockGrid blocks;
    blocks.insert(BlockRun{{kind.part->origin - int{kind.side}, kind}, Int3(30 * toAHalfMetre)});
    Shared<DamageMap> none;
    bundleFineBlocks(blocks, none);
    return blocks;
}

/// Its 23,328 blocks of half a metre make it large.
Level largeTowerIn(double size) {
    return inBlocksOf(size, highriseScene(12, 9, 5));
}

} // namespace

TEST(WideBundles, FollowRandomEditsAsAFreshOneDoesAndSplitBackIntoTheSameBlocks) {
    for (const double size : {0.5, 0.25, 0.125}) {
        Dice dice(7);
        BlockGrid blocks = largeSolidOf(size);
        const std::vector<Block> all = blocks.blocks();
        const auto any = [&] { return all[dice.whole(0, static_cast<int>(all.size()) - 1)]; };
        WideBundles followed;
        CellSet kept;
        for (int round = 0; round < 3; ++round) {
            for (int edit = 0; edit < 50; ++edit) {
                if (Block block = any(); blocks.holds(block)) {
                    blocks.erase(block);
                    block.kind.material = Bricks;
                    if (dice.chance(0.5)) {
                        blocks.insert(block);
                    }
                }
            }
            kept = {any().cell, any().cell};
            followed.update(blocks, kept);
        }
        WideBundles fresh;
        fresh.update(blocks, kept);
        BlockGrid bundled = followed.blocks();
        EXPECT_EQ(inGridOrder(bundled), inGridOrder(fresh.blocks())) << size;
        EXPECT_LT(bundled.blocks().size(), all.size() / 5) << size;
        for (const Cell& cell : kept) {
            EXPECT_EQ(bundled.at(cell), blocks.at(cell)) << size;
        }
        DamageMap damage;
        JointStates joints;
        splitWideBundles(bundled, damage, joints);
        EXPECT_EQ(inGridOrder(bundled), inGridOrder(blocks)) << size;
    }
}

TEST(WideBundles, ASmallBuildingHasNone) {
    const Level level = inBlocksOf(0.5, highriseScene(12, 2));
    EXPECT_TRUE(Simulation(level, {}).state().standing.sameAs(level.blocks));
}

TEST(WideBundles, TheWorstLoadIsThatOfASolveOfEveryBlock) {
    const Level level = largeTowerIn(0.5);
    GroundField ground(level.terrain);
    const StructureLoad exact(Structure(inGridOrder(level.blocks), {}, level.materials, {&ground}));
    LoadSurvey survey;
    StaticWorld staticWorld;
    survey.update({level.materials, level.terrain, level.blocks}, staticWorld);
    const Block any = exact.blocks().back();
    ASSERT_LT(survey.buildingOf(any)->blocks().size(), exact.blocks().size() / 4);
    const double worst = exact.solution().worst.load.value;
    EXPECT_NEAR(survey.summary().worst.value().load.value, worst, worst / 10);
    level.blocks.forEach([&](const Block& block) { ASSERT_TRUE(survey.loadOn(block)); });

    const LevelCheck check = checkLevel(level, std::nullopt, nullptr);
    EXPECT_EQ(check.stability.value().outcome, Stability::Outcome::Sound);
    EXPECT_TRUE(check.stability.value().falling.empty());
}

TEST(WideBundles, ABreakTakesOneBlockAndACensusSeesEach) {
    const Level level = largeTowerIn(0.5);
    Simulation simulation(level, {{0, BreakAction{{0.25, 20.25, 5.25}}}});
    ASSERT_LT(simulation.state().standing.blocks().size(), level.blocks.size() / 4);
    simulation.step();
    EXPECT_EQ(simulation.state().broken, 1);
    std::int64_t inLowestLayer = 0;
    forEachSighting(simulation.state(), level.buildings, std::array{Subject()}, [&](std::size_t, const Sighting& seen) {
        inLowestLayer += seen.centre().y < 0.5 ? seen.block.kind.count() : 0;
    });
    EXPECT_EQ(inLowestLayer, countOf(level.blocks.blocksIn({Cell(0), Cell(24, 1, 24)})));
}

TEST(WideBundles, NoGoodPartOfAFallingHighriseIsCrushedAtOnce) {
    const Level level = inBlocksOf(0.25, highriseScene());
    Simulation simulation(level, level.scenarios->front().actions);
    while (simulation.state().frame < 400) {
        const std::int64_t before = simulation.state().broken;
        simulation.step();
        ASSERT_LT(simulation.state().broken - before, level.blocks.size() / 10) << simulation.state().frame;
    }
}

TEST(WideBundles, ACollapseGoesOnFromASnapshotAndIsKeptWithAllItsBlocks) {
    for (const double size : {0.5, 0.25}) {
        const Level level = largeTowerIn(size);
        const corbel::Scenario& scenario = level.scenarios->front();
        EmbeddedRun run(level, scenario.actions, 0);
        while (run.state().frame < 90) {
            run.step();
        }
        ASSERT_GT(run.state().pieces.fallingBlocks(), level.blocks.size() / 2) << size;
        EmbeddedRun restored(level, {}, 0);
        ASSERT_TRUE(restored.restore(run.snapshot())) << size;
        for (int frame = 0; frame < 10; ++frame) {
            run.step();
            restored.step();
        }
        EXPECT_EQ(restored.state().hash(), run.state().hash()) << size;

        const Level kept = keepResult(level, run.state(), scenario);
        const LoadedLevel read = parseLevel(levelText(kept), "kept").value();
        EXPECT_TRUE(read.warnings.empty()) << size;
        std::int64_t blocks = read.level.blocks.size();
        for (const KeptRubble& rubble : *read.level.rubble) {
            blocks += countOf(rubble.blocks);
        }
        EXPECT_EQ(blocks + run.state().broken, level.blocks.size()) << size;
        EXPECT_TRUE(std::ranges::none_of(kept.blocks.blocks(), isWide)) << size;
        EXPECT_EQ(read.level.joints.all(), kept.joints.all()) << size;
    }
}

} // namespace corbel::test
