#include "editor/document/analysis/stability_updater.h"

namespace corbel {

const Stability* StabilityUpdater::stabilityOf(const Level& level, std::uint64_t revision) {
    if (wanted_ == revision) {
        return done_ ? &*done_ : nullptr;
    }
    done_.reset();
    wanted_.reset();
    if (isBusy()) {
        // Work on an older level is not waited for. The next call after it is collected starts anew.
        job_.cancel();
    } else {
        wanted_ = revision;
        job_.start([level](Progress* progress) { return corbel::stabilityOf(level, progress); });
    }
    return nullptr;
}

void StabilityUpdater::reset() {
    job_.drop();
    wanted_.reset();
    done_.reset();
}

} // namespace corbel
