#include "editor/document/analysis/fate_updater.h"

namespace corbel {

const Fate* FateUpdater::fateOf(const Level& level, std::uint64_t revision) {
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
        job_.start([level](Progress* progress) { return corbel::fateOf(level, progress); });
    }
    return nullptr;
}

void FateUpdater::reset() {
    job_.drop();
    wanted_.reset();
    done_.reset();
}

} // namespace corbel
