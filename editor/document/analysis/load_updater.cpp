#include "editor/document/analysis/load_updater.h"

namespace corbel {

bool LoadUpdater::follow(const LoadCase& wanted, const LoadSurvey* base) {
    const bool isCurrent = survey().subject().sameAs(wanted);
    if (!isCurrent && !isBusy()) {
        job_.start([this, wanted, next = base != nullptr ? *base : survey()](Progress* progress) mutable {
            next.update(wanted, staticWorld_, progress);
            return Outcome{next, next.summary()};
        });
    }
    return isCurrent;
}

bool LoadUpdater::collect(bool waits) {
    const bool hasEnded = job_.collect(done_, waits);
    revision_ += hasEnded ? 1 : 0;
    return hasEnded;
}

void LoadUpdater::reset() {
    job_.drop();
    done_ = {};
    ++revision_;
}

} // namespace corbel
