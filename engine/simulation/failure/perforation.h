#pragma once

#include "engine/physics/dynamics/block_hits.h"
#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// What a fast, hard piece does to the blocks in its path, before the rest of their structure has time to answer.
struct Perforation {
    std::vector<Block> plug;    ///< sheared out, since there is room behind; in grid order
    std::vector<Block> crushed; ///< where there is none
    Vec3 plugVelocity;
    Wrench impulse; ///< on the piece, about its centre of mass
};

/// None if the piece is too slow or too soft, or would be stopped on its way. `contacts` are those that it had in a
/// step in which nothing gave way.
std::optional<Perforation> perforationBy(const BlockImpact& impact, const ContactList& contacts,
                                         Demolition& demolition);

void applyPerforation(const Perforation& perforation, PieceId hitter, const Cause& cause, Demolition& demolition);

} // namespace corbel
