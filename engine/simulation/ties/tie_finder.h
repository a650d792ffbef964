#pragma once

#include "engine/simulation/ties/ties.h"
#include "engine/structure/structure.h"

namespace corbel {

/// How the parts of a structure leave each other.
struct Parting {
    bool keepsTies = false;  ///< or else its ductile joints are cut through, as by a blast
    double play = 0;         ///< of those ties
    double shortestTied = 0; ///< in metres; a shorter part has none
};

/// Both are for a structure that is about to part, so each new tie has it as the holder of both ends.
void tieParts(PieceId id, const Piece& piece, std::span<const std::vector<Block>> parts, const MaterialTable& materials,
              const Parting& parting, Ties& ties);
void tieToStanding(std::span<const Block> group, const BlockGrid& standing, const JointStates& joints,
                   GroundField& ground, const MaterialTable& materials, double play, Ties& ties);

} // namespace corbel
