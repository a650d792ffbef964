#pragma once

#include "engine/simulation/ties/ties.h"
#include "engine/structure/graph_mender.h"

namespace corbel {

/// How the parts of a structure leave each other.
struct Parting {
    bool keepsTies = false;  ///< or else its ductile joints are cut through, as by a blast
    double play = 0;         ///< of those ties
    double shortestTied = 0; ///< in metres; a shorter part has none
};

/// Both are for a structure that is about to part, so each new tie has it as the holder of both ends.
void tieParts(PieceId id, const Structure& graph, std::span<const std::vector<Block>> parts,
              const MaterialTable& materials, const Parting& parting, Ties& ties);
/// `beside` are the others that were joined to it, and the site is as it was before the group left.
void tieToStanding(std::span<const Block> group, std::span<const Block> beside, const GraphMender::Site& site,
                   double play, Ties& ties);

} // namespace corbel
