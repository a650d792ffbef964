#include "engine/threads/team.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace corbel {
namespace {

std::uint64_t packedRange(std::uint64_t begin, std::uint64_t end) {
    return begin | end << 32;
}

/// Spins, but now and then lets another thread have the core.
void idle(unsigned& rounds) {
    constexpr unsigned roundsToYield = 16'384;
    if (++rounds % roundsToYield == 0) {
        std::this_thread::yield();
    }
}

} // namespace

/// An owner takes from the front of its share, and a thief from the back.
bool Team::takeFrom(int owner, bool isOwn) {
    std::atomic<std::uint64_t>& share = shares_[owner].range;
    std::uint64_t range = share.load(std::memory_order_relaxed);
    const std::size_t begin = range & 0xffffffff;
    const std::size_t end = range >> 32;
    if (begin == end) {
        return false;
    }
    const std::size_t count =
        std::min(end - begin, std::max((end - begin) / 8, grain_.load(std::memory_order_relaxed)));
    const std::uint64_t rest = isOwn ? packedRange(begin + count, end) : packedRange(begin, end - count);
    if (share.compare_exchange_strong(range, rest, std::memory_order_acquire)) {
        const std::size_t first = isOwn ? begin : end - count;
        try {
            (*loop_)(first, first + count);
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            error_ = error_ ? error_ : std::current_exception();
        }
        unfinished_.fetch_sub(count, std::memory_order_release);
    }
    return true;
}

bool Team::work(int member) {
    bool found = false;
    for (int offset = 0; offset < size_; ++offset) {
        while (takeFrom((member + offset) % size_, offset == 0)) {
            found = true;
        }
    }
    return found;
}

void Team::run(std::size_t count, std::size_t grain, const Loop& loop) {
    loop_ = &loop;
    grain_.store(std::max<std::size_t>(grain, 1), std::memory_order_relaxed);
    unfinished_.store(count, std::memory_order_relaxed);
    for (int member = size_ - 1; member >= 0; --member) {
        shares_[member].range.store(packedRange(count * member / size_, count * (member + 1) / size_),
                                    std::memory_order_release);
    }
    work(0);
    for (unsigned rounds = 0; unfinished_.load(std::memory_order_acquire) != 0;) {
        idle(rounds);
    }
    loop_ = nullptr;
    if (error_) {
        std::rethrow_exception(std::exchange(error_, nullptr));
    }
}

void Team::help(int member) {
    for (unsigned rounds = 0; !isDismissed_.load(std::memory_order_relaxed);) {
        rounds = work(member) ? 0 : rounds;
        idle(rounds);
    }
}

} // namespace corbel
