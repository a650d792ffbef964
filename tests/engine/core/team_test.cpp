#include "engine/threads/team.h"

#include <gtest/gtest.h>

#include <thread>

namespace corbel::test {
namespace {

TEST(Team, DoesEachItemOnceWhoeverTurnsUpAndPassesOnErrors) {
    // The fourth member never comes.
    Team team(4);
    const std::array helpers{std::jthread([&] { team.help(1); }), std::jthread([&] { team.help(2); })};
    std::vector<int> counts(300);
    for (std::size_t count = 0; count <= counts.size(); ++count) {
        team.run(count, count % 7, [&](std::size_t begin, std::size_t end) {
            for (std::size_t item = begin; item < end; ++item) {
                ++counts[item];
            }
        });
    }
    EXPECT_THROW(team.run(100, 1, [](std::size_t, std::size_t) { throw std::range_error("item"); }), std::range_error);
    team.dismiss();
    for (std::size_t item = 0; item < counts.size(); ++item) {
        EXPECT_EQ(counts[item], counts.size() - item);
    }
}

} // namespace
} // namespace corbel::test
