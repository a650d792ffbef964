#include "engine/threads/jobs.h"

#include "engine/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace corbel {

void runJobs(std::size_t count, int atOnce, const std::function<void(std::size_t)>& work,
             const std::function<void(std::size_t)>& done) {
    const std::size_t runners = std::min<std::size_t>(count, std::max(atOnce, 1));
    const int threads = runners <= 1 ? 0 : std::max(1, static_cast<int>(std::thread::hardware_concurrency() / runners));
    std::vector<std::packaged_task<void()>> tasks;
    std::vector<std::future<void>> results;
    tasks.reserve(count);
    results.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        results.push_back(tasks.emplace_back([&, index] { withThreads(threads, [&] { work(index); }); }).get_future());
    }
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> pool;
    pool.reserve(runners);
    while (pool.size() < runners) {
        pool.emplace_back([&](const std::stop_token& stop) {
            for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++) {
                tasks[index]();
            }
        });
    }
    for (std::size_t index = 0; index < count; ++index) {
        results[index].get();
        done(index);
    }
}

} // namespace corbel
