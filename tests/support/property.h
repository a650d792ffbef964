#pragma once

#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace corbel::test {

/// Checks a property for seeds 1 to `count`, and stops at the first that fails, which it names.
template <class Property>
void forSeeds(int count, const Property& property) {
    for (int seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        property(dice);
    }
}

inline std::vector<Block> sorted(std::vector<Block> blocks) {
    sortBlocks(blocks);
    return blocks;
}

} // namespace corbel::test
