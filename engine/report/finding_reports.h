#pragma once

#include "engine/simulation/advice/finding.h"

namespace corbel {

/// The list `load.why` of `corbel check --json`.
std::string findingsJson(std::span<const LoadFinding> findings, const Level& level);
std::string findingsText(std::span<const LoadFinding> findings, const Level& level);

} // namespace corbel
