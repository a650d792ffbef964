#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>

namespace corbel {

/// Threads that stand by for one leader's parallel loops, as Box2D 3's workers do for the stages of its solver. A loop
/// starts without a system call or an allocation, and each member takes the same end of every loop, so that its data
/// stays in its own cache. The leader never waits for a member that has taken no work.
class Team {
public:
    using Loop = std::function<void(std::size_t, std::size_t)>;
    static constexpr int maxSize = 8;

    /// The leader counts, and is member 0.
    explicit Team(int size) : size_(size) {}

    /// For the leader. It rethrows the first exception of any member.
    void run(std::size_t count, std::size_t grain, const Loop& loop);
    void dismiss() { isDismissed_.store(true, std::memory_order_relaxed); }

    /// For each other member. It returns once the team is dismissed.
    void help(int member);

    [[nodiscard]] bool isInLoop() const { return loop_ != nullptr; }

private:
    /// The items that are left of one member's part of a loop: the first in the low half, and the end in the high one.
    struct alignas(64) Share {
        std::atomic<std::uint64_t> range{0};
    };

    bool takeFrom(int owner, bool isOwn);
    bool work(int member);

    std::array<Share, maxSize> shares_;
    alignas(64) std::atomic<std::size_t> unfinished_{0};
    std::atomic<std::size_t> grain_{1};
    const Loop* loop_ = nullptr; ///< others read it only while they hold some of its items
    alignas(64) int size_;
    std::atomic<bool> isDismissed_{false};
    std::mutex mutex_;
    std::exception_ptr error_;
};

} // namespace corbel
