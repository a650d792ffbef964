#include "editor/document/load_keeper.h"

namespace corbel {

bool LoadKeeper::follow(const LoadCase& wanted, const LoadSurvey* base) {
    const bool isCurrent = survey().subject().sameAs(wanted);
    if (!isCurrent && !isBusy()) {
        job_ = std::async(std::launch::async, [this, wanted, next = base != nullptr ? *base : survey()]() mutable {
            next.update(wanted, surroundings_, &progress_);
            return Outcome{next, next.summary()};
        });
    }
    return isCurrent;
}

bool LoadKeeper::collect(bool waits) {
    if (!isBusy() || (!waits && job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) {
        return false;
    }
    done_ = job_.get();
    ++revision_;
    return true;
}

void LoadKeeper::reset() {
    progress_.cancelled = true;
    job_ = {};
    progress_.cancelled = false;
    done_ = {};
    ++revision_;
}

} // namespace corbel
