#pragma once

#include "engine/simulation/testing/comparison.h"

namespace corbel {

/// What differs other than the buildings, and where the collapses part; a sentence on each line.
std::string comparisonSummary(const Comparison& comparison);
std::string comparisonText(const Comparison& comparison);
std::string comparisonJson(const Comparison& comparison);

/// A count in the two runs: "5" if they agree, and else "5 → 7".
std::string countPairText(const Comparison::Row& row, std::size_t column);

} // namespace corbel
