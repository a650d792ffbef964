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

/// A law tries this many levels, times CORBEL_LAW_SEEDS if that is set.
inline int seedsFor(int quick) {
    const char* factor = std::getenv("CORBEL_LAW_SEEDS");
    return quick * (factor != nullptr ? std::stoi(factor) : 1);
}

inline std::vector<Block> sorted(std::vector<Block> blocks) {
    sortBlocks(blocks);
    return blocks;
}

} // namespace corbel::test
