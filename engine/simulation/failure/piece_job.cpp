#include "engine/simulation/failure/piece_job.h"

#include "engine/simulation/loads/piece_loads.h"

namespace corbel {

Structure structureOf(const Piece& piece, const MaterialTable& materials, const GraphMender& graphs) {
    return graphs.freeGraphOf(piece.shape->blocks, piece.joints, materials, piece.gridPose());
}

Effort effortOfGraph(std::int64_t bulk) {
    return 5'000 + 80 * bulk;
}

PieceJob::PieceJob(Start start, MaterialTable materials, const Settings& settings, GraphMender graphs)
    : start_(std::move(start)), materials_(std::move(materials)), settings_(settings.coarsely()),
      work_(run(std::move(graphs))) {}

/// A pressure that varies linearly is quick to solve for, and errs on the side of breaking. So bearings are tried only
/// where that finds an overload.
Work PieceJob::run(GraphMender graphs) {
    const Structure graph = structureOf(start_.piece, materials_, std::exchange(graphs, {}));
    const Loading onBearings = loadingOnBearings(graph, start_.piece, start_.contacts);
    const Loading linear{loadsWithin(graph, start_.piece, start_.contacts)};
    co_yield effortOfGraph(graph.bulk());
    const bool hasBearings = !onBearings.bearings.empty();
    Effort left = start_.allowed;
    for (const Effort effort :
         analyseFailureWithin(hasBearings ? 0 : left, graph, materials_, linear, settings_, failure_)) {
        left -= effort;
        co_yield effort;
    }
    if (hasBearings && !(failure_.isSound() && failure_.isFinished)) {
        failure_ = {};
        for (const Effort effort : analyseFailureWithin(left, graph, materials_, onBearings, settings_, failure_)) {
            co_yield effort;
        }
    }
}

std::optional<Effort> PieceJob::finishWithin(Effort granted) {
    const std::scoped_lock lock(mutex_);
    while (work_ && spent_ <= granted) {
        if (work_->advance()) {
            spent_ += work_->effort();
        } else {
            work_.reset();
        }
    }
    return !work_ && spent_ <= granted ? std::optional(spent_) : std::nullopt;
}

} // namespace corbel
