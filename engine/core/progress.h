#pragma once

#include <atomic>

namespace corbel {

/// Shared between long work and the thread that watches it.
struct Progress {
    std::atomic<double> fraction{0};
    std::atomic<bool> cancelled{false};
};

} // namespace corbel
