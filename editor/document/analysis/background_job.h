#pragma once

#include "engine/core/progress.h"

#include <chrono>
#include <future>
#include <optional>

namespace corbel {

/// One piece of work at a time, on a thread of its own, whose result the owner takes in when it suits.
template <class Result>
class BackgroundJob {
public:
    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { drop(); }

    /// Until its result is collected.
    [[nodiscard]] bool isBusy() const { return result_.valid(); }

    [[nodiscard]] double fraction() const { return progress_.fraction; }

    /// Only when it is not busy. `work` takes a Progress, by which it is cancelled.
    template <class Work>
    void start(Work work) {
        progress_.cancelled = false;
        result_ = std::async(std::launch::async, std::move(work), &progress_);
    }

    /// Tells the work to stop, without waiting. It will give no result.
    void cancel() { progress_.cancelled = true; }

    /// Cancels the work, and waits until it has stopped.
    void drop() {
        cancel();
        result_ = {};
    }

    /// Returns whether the work has ended. Its result then goes to `done`, unless it was cancelled.
    template <class Target>
    bool collect(Target& done, bool waits) {
        if (!isBusy() || (!waits && result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) {
            return false;
        }
        std::future<Result> finished = std::move(result_);
        if (!progress_.cancelled) {
            done = finished.get();
        }
        return true;
    }

private:
    Progress progress_;
    std::future<Result> result_;
};

} // namespace corbel
