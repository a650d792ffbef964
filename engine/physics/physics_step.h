#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/blow.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/physics/constants.h"
#include "engine/physics/contacts/static_world.h"
#include "engine/physics/dynamics/block_hits.h"
#include "engine/physics/dynamics/piece_impacts.h"
#include "engine/physics/links/link_constraint.h"

namespace corbel {

/// What happened in one frame of motion, each list in the order of the pieces' ids.
struct StepOutcome {
    struct Wake {
        PieceId rubble;
        PieceId by;
    };
    std::vector<Wake> woken;
    std::vector<BlockImpact> blockImpacts;
    std::vector<PieceImpact> pieceImpacts;
    std::vector<ContactBlow> blows;
    std::vector<std::vector<PieceId>> hitInMidAir;     ///< islands that took a hit, and on which only gravity acted
    std::vector<std::pair<PieceId, PieceId>> meetings; ///< pieces of different collapses that pushed on each other
    std::vector<PieceId> rested;
    std::vector<LinkLoad> linkLoads; ///< of the links that had a falling piece
};

/// Moves the falling pieces on by one frame.
StepOutcome stepPieces(PieceSet& pieces, StaticWorld& staticWorld, const Tuning& tuning,
                       std::span<const LinkConstraint> links = {});

} // namespace corbel
