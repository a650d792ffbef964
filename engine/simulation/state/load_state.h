#pragma once

#include "engine/core/work.h"
#include "engine/simulation/state/event.h"
#include <map>

namespace corbel {

/// A change to the loads of the building that holds a block.
struct Disturbance {
    Block block;
    Cause cause;
    bool isPlaced = false;        ///< the block is new, and so is its weight
    std::optional<PieceId> piece; ///< that now weighs on the block more, or less, or elsewhere
};

class SolveJob;

/// A solve of one building that may take several frames, and the effort that it has been granted so far.
struct RunningSolve {
    std::shared_ptr<SolveJob> job;
    Effort granted = 0;
};

class PieceJob;

/// The same for a piece.
struct RunningPieceSolve {
    PieceId piece = 0;
    std::shared_ptr<PieceJob> job;
    Effort granted = 0;
};

/// What a piece put on standing blocks when they were last solved for it.
struct SupportReaction {
    double force = 0;
    Vec3 at{0};
    std::vector<Block> blocks;
};

/// How far the solving of buildings and pieces has come. It stays empty under the classic rules.
struct LoadState {
    Shared<std::vector<Disturbance>> awaitingLumps;
    /// Of buildings that stand when they are solved in lumps, and have yet to be searched for weak spots.
    Shared<std::vector<Disturbance>> awaitingSearch;
    std::vector<RunningSolve> running;
    std::vector<RunningPieceSolve> runningOnPieces;
    Shared<std::map<PieceId, SupportReaction>> reactions;

    [[nodiscard]] bool isSolving() const {
        return !awaitingLumps->empty() || !running.empty() || !awaitingSearch->empty() || !runningOnPieces.empty();
    }
    [[nodiscard]] bool isSolving(PieceId piece) const {
        return std::ranges::find(runningOnPieces, piece, &RunningPieceSolve::piece) != runningOnPieces.end();
    }
};

} // namespace corbel
