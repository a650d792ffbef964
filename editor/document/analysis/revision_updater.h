#pragma once

#include "editor/document/analysis/background_job.h"

namespace corbel {

/// Works something out on a thread of its own, for the latest revision of what it follows from.
template <class Answer>
class RevisionUpdater {
public:
    /// Null until it is known for this revision. Asking starts the work that `makeWork()` returns, and cancels that for
    /// another revision.
    template <class MakeWork>
    const Answer* answerFor(std::uint64_t revision, const MakeWork& makeWork) {
        if (wanted_ == revision) {
            return done_ ? &*done_ : nullptr;
        }
        done_.reset();
        wanted_.reset();
        if (isBusy()) {
            // Work on an older one is not waited for. The next call after it is collected starts anew.
            job_.cancel();
        } else {
            wanted_ = revision;
            job_.start(makeWork());
        }
        return nullptr;
    }
    [[nodiscard]] bool isBusy() const { return job_.isBusy(); }

    /// Returns whether the work has ended.
    bool collect(bool waits) { return job_.collect(done_, waits); }
    void reset() {
        job_.drop();
        wanted_.reset();
        done_.reset();
    }

private:
    std::optional<std::uint64_t> wanted_;
    std::optional<Answer> done_;
    BackgroundJob<Answer> job_;
};

} // namespace corbel
