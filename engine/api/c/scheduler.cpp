#include "engine/api/c/scheduler.h"

#include "engine/core/parallel.h"

#include <mutex>
#include <utility>

namespace corbel {
namespace {

thread_local Scheduler currentScheduler;

struct HostedLoop {
    const std::function<void(std::size_t, std::size_t)>& work;
    std::mutex mutex;
    std::exception_ptr error;

    static void runSlice(std::uint32_t begin, std::uint32_t end, void* data) noexcept {
        auto& loop = *static_cast<HostedLoop*>(data);
        // Loops within a slice stay on its thread, since few schedulers can wait from within a task.
        const SchedulerScope scope({});
        try {
            if (begin < end) {
                loop.work(begin, end);
            }
        } catch (...) {
            const std::scoped_lock lock(loop.mutex);
            loop.error = std::current_exception();
        }
    }
};

} // namespace

SchedulerScope::SchedulerScope(const Scheduler& scheduler) : earlier_(std::exchange(currentScheduler, scheduler)) {
    std::fegetenv(&arithmetic_);
    std::fesetenv(FE_DFL_ENV);
}

SchedulerScope::~SchedulerScope() {
    std::fesetenv(&arithmetic_);
    currentScheduler = earlier_;
}

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= grain || currentScheduler.run == nullptr) {
        work(0, count);
        return;
    }
    HostedLoop loop{work};
    currentScheduler.run(HostedLoop::runSlice, &loop, count, std::max<std::size_t>(grain, 1), currentScheduler.user);
    if (loop.error) {
        std::rethrow_exception(loop.error);
    }
}

void withTeam(const std::function<void()>& work) {
    work();
}

} // namespace corbel
