#pragma once

#include "engine/simulation/loads/contact_loads.h"
#include "engine/simulation/state/event.h"
#include "engine/simulation/state/settings.h"
#include "engine/structure/graph_mender.h"
#include <mutex>

namespace corbel {

/// Solves whether a piece bears the lasting loads that it had in one frame. Most are done in that frame. The others go
/// on in the next ones, and copies of a state share them, as they do a SolveJob.
class PieceJob {
public:
    /// All that it begins from.
    struct Start {
        PieceId id = 0;
        Piece piece;
        ContactLoads contacts;
        Effort allowed = 0; ///< after which it stops as soon as it knows anything
        double force = 0;   ///< the sum of the sizes of the forces on the piece
        Cause cause;
    };

    PieceJob(Start start, MaterialTable materials, const Settings& settings, GraphMender graphs = {});

    [[nodiscard]] const Start& start() const { return start_; }
    /// Works on until it has spent more than `granted` in all. Returns its whole effort if that is no more.
    std::optional<Effort> finishWithin(Effort granted);
    /// For when it is finished.
    [[nodiscard]] const Failure& failure() const { return failure_; }

private:
    Work run(GraphMender graphs);

    Start start_;
    MaterialTable materials_;
    FailureSettings settings_;
    Failure failure_;
    std::mutex mutex_;
    Effort spent_ = 0;
    std::optional<Work> work_; ///< none once it is done
};

Structure structureOf(const Piece& piece, const MaterialTable& materials, const GraphMender& graphs);
/// Of making one of that bulk.
Effort effortOfGraph(std::int64_t bulk);

} // namespace corbel
