#include "engine/simulation/checks/level_check.h"
#include "engine/structure/support_map.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

bool shareFaceArea(const Block& a, const Block& b) {
    const Int3 shared = a.cells().clipped(b.cells()).size();
    std::array overlaps{shared.x, shared.y, shared.z};
    std::ranges::sort(overlaps);
    return overlaps[0] == 0 && overlaps[1] > 0;
}

/// Compares every block with every other until nothing more is held.
std::vector<Block> floatingByBruteForce(std::vector<Block> blocks, const std::function<bool(const Block&)>& grounded) {
    std::vector<Block> held;
    std::ranges::copy_if(blocks, std::back_inserter(held), grounded);
    std::erase_if(blocks, grounded);
    for (std::size_t i = 0; i < held.size(); ++i) {
        const auto joined = [holder = held[i]](const Block& block) { return shareFaceArea(holder, block); };
        std::ranges::copy_if(blocks, std::back_inserter(held), joined);
        std::erase_if(blocks, joined);
    }
    return sorted(blocks);
}

bool standsOnFlatGround(const Block& block) {
    return block.cell.y <= 0;
}

const IntBox plot{{-10, -2, -10}, {10, 20, 10}};

} // namespace

TEST(Support, MatchesABruteForceFloodFill) {
    forSeeds(60, [](Dice& dice) {
        Level level;
        level.blocks = dice.blocks(plot, dice.whole(50, 700));
        GroundField ground;
        const std::vector<std::vector<Block>> groups = floatingGroups(level.blocks, ground);
        std::vector<Block> floating;
        for (const std::vector<Block>& group : groups) {
            floating.insert(floating.end(), group.begin(), group.end());
            ASSERT_TRUE(floatingByBruteForce(group, [&](const Block& block) { return block == group[0]; }).empty());
        }
        EXPECT_EQ(sorted(floating), floatingByBruteForce(level.blocks.blocks(), standsOnFlatGround));
        EXPECT_EQ(joinedGroups(BlockGrid(floating)), groups);
        const LevelCheck check = checkLevel(level);
        EXPECT_EQ(check.floating, floating.size());
        EXPECT_EQ(check.floatingGroups, groups.size());
        EXPECT_EQ(check.grounded, std::ranges::count_if(level.blocks.blocks(), standsOnFlatGround));
    });
}

TEST(Support, TheDropPreviewIsWhatBreakingDrops) {
    std::size_t dropped = 0;
    forSeeds(8, [&](Dice& dice) {
        const BlockGrid blocks = dice.blocks(plot, 350);
        const BlockGrid floating(floatingByBruteForce(blocks.blocks(), standsOnFlatGround));
        GroundField ground;
        blocks.forEach([&](const Block& block) {
            std::vector<Block> rest = blocks.blocks();
            std::erase(rest, block);
            std::vector<Block> expected = floatingByBruteForce(rest, standsOnFlatGround);
            std::erase_if(expected, [&](const Block& other) { return floating.holds(other); });
            ASSERT_EQ(sorted(blocksDroppedBy(block, blocks, ground)), expected);
            dropped += expected.size();
        });
    });
    EXPECT_GT(dropped, 100);
}

TEST(Support, TheLiveMapKeepsUpWithAnyEdits) {
    forSeeds(12, [](Dice& dice) {
        std::vector<Level> history(1);
        history[0].blocks = dice.blocks(plot, 300);
        GroundField ground;
        SupportMap map;
        for (int step = 0; step < 40; ++step) {
            Level level = history[dice.chance(0.2) ? dice.whole(0, step) : step];
            if (dice.chance(0.2)) {
                level.terrain.add(
                    {dice.chance(0.6) ? EditOp::Dig : EditOp::Build, dice.point({{-5, -1, -5}, {5, 2, 5}}), 3});
            }
            dice.blocks(plot, dice.whole(0, 5)).forEach([&](const Block& block) {
                const std::optional<Block> old = level.blocks.firstIn(block.cells());
                if (old) {
                    level.blocks.erase(*old);
                } else {
                    level.blocks.insert(block);
                }
            });
            history.push_back(level);
            ground.setTerrain(level.terrain);
            map.update(level.blocks, ground);
            GroundField fresh(level.terrain);
            const auto grounded = [&](const Block& block) { return isGrounded(block, fresh); };
            ASSERT_EQ(sorted(map.floating().blocks()), floatingByBruteForce(level.blocks.blocks(), grounded));
            ASSERT_EQ(map.grounded().size(), std::ranges::count_if(level.blocks.blocks(), grounded));
        }
    });
}

TEST(Support, GroundWithinATenthOfAMetreHolds) {
    for (const auto& [height, holds] : {std::pair{0.39, false}, {0.41, true}, {9.0, true}}) {
        Terrain terrain;
        terrain.add({EditOp::Flatten, {15'000, height, 0}, 10});
        GroundField ground(terrain);
        EXPECT_EQ(isGrounded({cellAt({15'000, 0.5, 0})}, ground), holds) << height;
    }
}

TEST(Support, HasNoCutOffInSize) {
    BlockGrid blocks;
    blocks.insert(BlockRun{{{0, 2, 0}}, {400, 1, 400}});
    blocks.insert(Block{Cell(0)});
    GroundField ground;
    EXPECT_TRUE(SupportSearch(blocks, ground).floatingGroupOf({{798, 2, 798}}).empty());
    EXPECT_EQ(blocksDroppedBy({Cell(0)}, blocks, ground).size(), 160'000);
}

} // namespace corbel::test
