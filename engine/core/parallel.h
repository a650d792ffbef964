#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace corbel {

/// Calls `work(begin, end)` on slices of [0, count), at once if there are more than `grain` items.
/// The slices vary from run to run, so `work` must write its results by index.
void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

/// Runs the two at once, if a second thread is free.
template <class First, class Second>
void inParallel(const First& first, const Second& second) {
    parallelFor(2, 1, [&](std::size_t begin, std::size_t end) {
        if (begin == 0) {
            first();
        }
        if (end == 2) {
            second();
        }
    });
}

/// Runs `work` with the other threads standing by for its parallel loops, which pays where those are many and short.
/// Loops within such loops are not shared out.
void withTeam(const std::function<void()>& work);

constexpr int maxThreads = 256;

/// Runs `work` with exactly this many threads for its parallel loops, or one per core for 0.
void withThreads(int threads, const std::function<void()>& work);

/// Threads for work that nobody waits for, which give way to parallel loops.
class Workers {
public:
    /// One per core for 0.
    explicit Workers(int threads = 0);
    ~Workers();

    /// Starts `work` and returns. It must own all that it uses.
    void start(std::function<void()> work);

private:
    struct Arena;
    std::unique_ptr<Arena> arena_;
};

} // namespace corbel
