// Stands in for engine/core/parallel.cpp under ThreadSanitizer, which cannot see into Debian's build of oneTBB.
#include "engine/core/parallel.h"

#include <future>
#include <vector>

namespace corbel {

void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= grain) {
        work(0, count);
        return;
    }
    std::future<void> other = std::async(std::launch::async, work, count / 2, count);
    work(0, count / 2);
    other.get();
}

void withTeam(const std::function<void()>& work) {
    work();
}

void withThreads(int /*threads*/, const std::function<void()>& work) {
    work();
}

struct Workers::Arena {
    std::vector<std::future<void>> jobs;
};

Workers::Workers(int /*threads*/) : arena_(std::make_unique<Arena>()) {}
Workers::~Workers() = default;

void Workers::start(std::function<void()> work) {
    std::erase_if(arena_->jobs,
                  [](const auto& job) { return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    arena_->jobs.push_back(std::async(std::launch::async, std::move(work)));
}

} // namespace corbel
