#pragma once

#include "engine/simulation/loads/contact_loads.h"
#include "engine/structure/cracking/failure.h"
#include "engine/structure/structure_load.h"

namespace corbel {

/// The loads on the joints of a piece: its contacts, less its own inertia and spin. `piece` is as it was when the
/// contacts were found.
std::vector<BlockLoad> loadsWithin(const Structure& graph, const Piece& piece, const ContactLoads& contacts);

/// The same, but where it lies flat on the ground or on standing blocks it has bearings. A beam then bears on the edge
/// of a wide support, as it bends over that. This takes longer to solve, and is empty if there is no such place.
Loading loadingOnBearings(const Structure& graph, const Piece& piece, ContactLoads contacts);

/// The utilisation of each block's worst joint, under the contacts of the last frame in which the piece moved, for
/// showing. It is empty if the solve did not converge. It throws if it is cancelled.
std::vector<double> utilisationsOf(Piece piece, const ContactLoads& contacts, const MaterialTable& materials,
                                   const Progress* progress = nullptr);

struct PieceLoad {
    PieceId id = 0;
    std::vector<double> loads;
};

/// The same for each piece that has joints.
std::vector<PieceLoad> loadsInPieces(const PieceSet& pieces, const MaterialTable& materials,
                                     const Progress* progress = nullptr);

} // namespace corbel
