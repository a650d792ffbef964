#include "editor/document/analysis/load_updater.h"
#include "engine/simulation/stepping/resting_forces.h"

namespace corbel {

bool LoadUpdater::follow(const Request& wanted, const LoadUpdater* base) {
    const bool isCurrent = done_.request.authored == wanted.authored && done_.request.subject.sameAs(wanted.subject);
    if (!isCurrent && !isBusy()) {
        const Outcome& last = (base != nullptr ? base : this)->done_;
        const bool hasForces = wanted.authored == last.request.authored;
        job_.start([this, wanted, hasForces, next = last.survey](Progress* progress) mutable {
            LoadCase subject = wanted.subject;
            if (wanted.authored) {
                const LoadCase resting = hasForces ? next.subject() : restingLoadsOf(*wanted.authored);
                subject.pieces = resting.pieces;
                subject.pulls = resting.pulls;
            }
            next.update(subject, staticWorld_, progress);
            return Outcome{wanted, next, next.summary()};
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
