#pragma once

#include <functional>

namespace corbel {

/// Calls `work(index)` for each index below `count`, so many at once, each with its share of the cores for its own
/// parallel loops. `done(index)` follows on the calling thread, in order. It rethrows the first exception.
void runJobs(std::size_t count, int atOnce, const std::function<void(std::size_t)>& work,
             const std::function<void(std::size_t)>& done);

} // namespace corbel
