#include "engine/blocks/joins/joined_blocks.h"
#include "tests/support/property.h"

#include <gtest/gtest.h>

namespace corbel::test {
namespace {

TEST(JoinedBlocks, AreThoseThatASearchBlockByBlockFinds) {
    forSeeds(40, [](Dice& dice) {
        const BlockGrid grid = dice.blocks({Int3(-12), Int3(12)}, dice.whole(50, 900));
        const std::vector<std::vector<Block>> groups = joinedGroups(grid);
        for (const std::vector<Block>& group : groups) {
            const JoinedBlocks joined(grid, group[group.size() / 2]);
            ASSERT_EQ(joined.blocks(), group);
            EXPECT_TRUE(joined.hasMoreThan(std::ssize(group) - 1));
            EXPECT_FALSE(joined.hasMoreThan(std::ssize(group)));
        }
        std::vector<Block> sorted = grid.blocks();
        sortBlocks(sorted);
        EXPECT_EQ(joinedGroups(sorted), groups);
    });
}

} // namespace
} // namespace corbel::test
