#pragma once

#include "engine/physics/block_hits.h"
#include "engine/physics/blows.h"
#include "engine/physics/piece_set.h"
#include "engine/physics/surroundings.h"

namespace corbel {

/// What happened in one frame of motion, each list in the order of the pieces' ids.
struct StepOutcome {
    struct Wake {
        PieceId rubble;
        PieceId by;
    };
    std::vector<Wake> woken;
    std::vector<BlockImpact> impacts;
    std::vector<Blow> blows;
    std::vector<PieceId> rested;
};

/// Moves the falling pieces on by one frame. Impacts on standing blocks are reported from `slowestImpact` m/s up.
StepOutcome stepPieces(PieceSet& pieces, Surroundings& surroundings, double slowestImpact, bool reportsBlows = false);

} // namespace corbel
