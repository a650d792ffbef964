#include "engine/blocks/block_ray.h"
#include "tests/support/property.h"

namespace corbel::test {

TEST(BlockGrid, BehavesAsAMapOfCells) {
    forSeeds(10, [](Dice& dice) {
        const IntBox space = IntBox{Cell(-20), Cell(20)}.moved(dice.chance(0.5) ? Cell(0) : Cell(30'016, 0, -30'016));
        std::map<Cell, Block, GridOrder> cells;
        BlockGrid grid;
        for (int step = 0; step < 4000; ++step) {
            Block block{cellAt(dice.point(toMetres(space))), dice.kind(0.2)};
            block.kind.building = dice.whole(0, 300);
            if (const auto found = cells.find(block.cell); found != cells.end() && dice.chance(0.5)) {
                const Block gone = found->second;
                grid.erase(gone);
                gone.cells().forEach([&](const Cell& cell) { cells.erase(cell); });
            } else if (!grid.firstIn(block.cells())) {
                grid.insert(block);
                block.cells().forEach([&](const Cell& cell) { ASSERT_TRUE(cells.emplace(cell, block).second); });
            }
        }
        std::vector<Block> expected;
        space.grown(4).forEach([&](const Cell& cell) {
            const auto found = cells.find(cell);
            ASSERT_EQ(grid.at(cell), found != cells.end() ? std::optional(found->second) : std::nullopt);
            if (found != cells.end() && found->second.cell == cell) {
                expected.push_back(found->second);
            }
        });
        EXPECT_EQ(sorted(grid.blocks()), expected);
        EXPECT_EQ(grid.size(), expected.size());
        EXPECT_EQ(grid.bounds().min, toMetres(cellsAround(expected)).min);
        EXPECT_EQ(grid.bounds().max, toMetres(cellsAround(expected)).max);
    });
}

TEST(BlockGrid, ACopyKeepsItsBlocksAndTellsTheDifference) {
    const BlockGrid before = Dice(1).blocks({Cell(-30), Cell(30)}, 500);
    const std::vector<Block> blocks = before.blocks();
    BlockGrid after = before;
    const Block added{Cell(47, 15, -1), {Copper, 4}};
    after.erase(blocks[7]);
    after.insert(added);
    EXPECT_EQ(before.blocks(), blocks);
    EXPECT_EQ(after.changesSince(before).removed, std::vector{blocks[7]});
    EXPECT_EQ(after.changesSince(before).added, std::vector{added});
}

TEST(BlockRuns, HoldTheSameBlocksWhateverTheirOrder) {
    forSeeds(20, [](Dice& dice) {
        std::vector<Block> blocks;
        IntBox{Cell(-3), Cell(4)}.forEach([&](const Cell& at) {
            if (dice.chance(0.9)) {
                blocks.push_back({2 * at, {dice.chance(0.9) ? Stone : Planks}});
            }
        });
        const std::vector<BlockRun> runs = mergeIntoRuns(blocks);
        std::vector<Block> expanded;
        for (const BlockRun& run : runs) {
            run.forEach([&](const Block& block) { expanded.push_back(block); });
        }
        EXPECT_EQ(sorted(expanded), blocks);
        EXPECT_LT(runs.size(), blocks.size() / 2);
        std::ranges::reverse(blocks);
        EXPECT_EQ(mergeIntoRuns(blocks), runs);
    });
}

TEST(BlockRays, HitWhatTestingEveryBlockHits) {
    forSeeds(10, [](Dice& dice) {
        const IntBox space = IntBox{Cell(-24), Cell(24)}.moved(dice.chance(0.5) ? Cell(0) : Cell(-30'000, 0, 30'000));
        const BlockGrid grid = dice.blocks(space, 300, 0.1);
        for (int shot = 0; shot < 100; ++shot) {
            const Vec3 from = dice.point(toMetres(space.grown(30)));
            const Ray ray{from, normalize(dice.point(toMetres(space)) - from)};
            double nearest = 100;
            grid.forEach([&](const Block& block) {
                nearest = std::min(nearest, castAtBlock(block, ray).value_or(BlockHit{.distance = 100}).distance);
            });
            ASSERT_EQ(castAtBlocks(grid, ray, 100).value_or(BlockHit{.distance = 100}).distance, nearest);
        }
    });
}

TEST(BlockRays, HitTrulyFromWholeCoordinatesAndAlongAxes) {
    BlockGrid grid;
    grid.insert(BlockRun{{Cell(-2)}, Int3(2)});
    for (const Face face : allFaces) {
        const BlockHit hit = castAtBlocks(grid, {Vec3(face.step() * 24), -Vec3(face.step())}, 50).value_or(BlockHit{});
        EXPECT_EQ(hit.distance, 23);
        EXPECT_EQ(hit.side, face);
        EXPECT_FALSE(castAtBlocks(grid, {Vec3(face.step() * 24), Vec3(face.step())}, 50));
    }
}

TEST(BlockRays, FollowTheTrueShape) {
    const Block ball{Cell(-2), kindOf(Stone, 2, "ball")};
    EXPECT_FALSE(castAtBlock(ball, {{0.8, 0.8, 5}, {0, 0, -1}}));
    EXPECT_NEAR(castAtBlock(ball, {{0.6, 0, 5}, {0, 0, -1}}).value_or(BlockHit{}).distance, 5 - 0.8, 0.005);
    const BlockHit onRamp =
        castAtBlock({Cell(0), kindOf(Stone, 1, "ramp")}, {{0.9, 3, 0.5}, -upward}).value_or(BlockHit{});
    EXPECT_NEAR(onRamp.distance, 2.9, 1e-12);
    EXPECT_EQ(onRamp.side, (Face{0, 1}));
}

TEST(Materials, HaveTheFiguresOfTheRules) {
    const std::array<std::tuple<std::uint32_t, double, double>, BuiltInMaterialCount> table{{{0x9a9c8e, 2600, 60},
                                                                                             {0xb5523b, 1900, 40},
                                                                                             {0xb98a52, 600, 15},
                                                                                             {0xd6dcc6, 1500, 20},
                                                                                             {0x4f4a63, 2800, 50},
                                                                                             {0xcf7a3f, 8900, 80},
                                                                                             {0xa9d4dc, 2500, 4},
                                                                                             {0xa8a7a2, 2400, 90},
                                                                                             {0x77808c, 7850, 200},
                                                                                             {0xbf9f5a, 200, 5},
                                                                                             {0xc0603a, 1800, 20},
                                                                                             {0x86603c, 700, 30},
                                                                                             {0xb9b6ae, 2400, 90}}};
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        const Material& material = builtInMaterial(id);
        EXPECT_EQ(std::tuple(material.look.color, material.physics.density, material.physics.strength), table[id]);
    }
}

} // namespace corbel::test
