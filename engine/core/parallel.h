#pragma once

#include <cstddef>
#include <functional>

namespace corbel {

/// Calls `work(begin, end)` on slices of [0, count), at once if there are more than `grain` items.
/// The slices vary from run to run, so `work` must write its results by index.
void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

constexpr int mostThreads = 256;

/// Runs `work` with exactly this many threads for its parallel loops, or one per core for 0.
void withThreads(int threads, const std::function<void()>& work);

/// Starts `work` on a worker and returns. It must own all that it uses.
void runInBackground(std::function<void()> work);

} // namespace corbel
