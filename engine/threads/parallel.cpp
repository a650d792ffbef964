#include "engine/core/parallel.h"
#include "engine/threads/team.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

namespace corbel {

namespace {

/// The team that this thread leads, and whether it helps another's.
thread_local Team* ledTeam = nullptr;
thread_local bool isHelping = false;

/// TBB allows one worker fewer than there are cores, unless it is told otherwise. Each arena still has its own size.
void allowMoreWorkers() {
    static const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, maxThreads + 1);
}

} // namespace

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= grain || isHelping || (ledTeam != nullptr && ledTeam->isInLoop())) {
        work(0, count);
        return;
    }
    if (ledTeam != nullptr) {
        ledTeam->run(count, grain, work);
        return;
    }
    using Range = tbb::blocked_range<std::size_t>;
    // While it waits, this thread must not take up an outer loop's work: that may need a lock or a cache that it holds.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(Range(0, count, grain), [&](const Range& range) { work(range.begin(), range.end()); });
    });
}

void withTeam(const std::function<void()>& work) {
    const int size = std::min(tbb::this_task_arena::max_concurrency(), Team::maxSize);
    if (size == 1 || isHelping || ledTeam != nullptr) {
        work();
        return;
    }
    Team team(size);
    tbb::this_task_arena::isolate([&] {
        tbb::task_group helpers;
        for (int member = 1; member < size; ++member) {
            helpers.run([&team, member] {
                isHelping = true;
                team.help(member);
                isHelping = false;
            });
        }
        const auto disband = [&] {
            ledTeam = nullptr;
            team.dismiss();
            helpers.wait();
        };
        ledTeam = &team;
        try {
            work();
        } catch (...) {
            disband();
            throw;
        }
        disband();
    });
}

void withThreads(int threads, const std::function<void()>& work) {
    if (threads <= 0) {
        work();
        return;
    }
    allowMoreWorkers();
    tbb::task_arena(threads).execute(work);
}

struct Workers::Arena : tbb::task_arena {
    using task_arena::task_arena;
};

Workers::Workers(int threads)
    : arena_(std::make_unique<Arena>(threads > 0 ? threads : int{Arena::automatic}, 0, Arena::priority::low)) {
    allowMoreWorkers();
}

Workers::~Workers() = default;

void Workers::start(std::function<void()> work) {
    arena_->enqueue(std::move(work));
}

} // namespace corbel
