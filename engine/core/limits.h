#pragma once

#include <cstdint>

/// What a level may hold. Readers and tools refuse anything beyond.
namespace corbel::limits {

constexpr double worldRadius = 16'000;
constexpr double worldBottom = -256;
constexpr double worldTop = 1'024;

constexpr std::uint64_t fileBytes = 1ULL << 30;
constexpr int nesting = 64;
constexpr std::int64_t blocks = 16'000'000;
constexpr std::int64_t solvedBlocks = 2'000'000; ///< joined into one building, for its loads to be solved
constexpr std::int64_t edits = 1'000'000;
constexpr std::int64_t cracks = 8'000'000; ///< in one list
constexpr int materials = 1'024;
constexpr double radius = 256;
constexpr int frames = 1'000'000;
constexpr std::size_t conditions = 10'000; ///< in one scenario
constexpr int variedRuns = 10'000;
constexpr double speed = 100;
constexpr int heightmapSide = 16'385;

constexpr double minDensity = 1;
constexpr double maxDensity = 100'000;
constexpr double minFigure = 0.001;
constexpr double maxFigure = 1e9;

} // namespace corbel::limits
