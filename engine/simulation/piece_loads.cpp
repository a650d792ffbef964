#include "engine/simulation/piece_loads.h"

#include "engine/core/parallel.h"
#include "engine/simulation/rules/physical/piece_failure.h"
#include "engine/structure/building_load.h"

namespace corbel {
namespace {

std::vector<double> loadsIn(Piece piece, const ContactLoads& contacts, const MaterialTable& materials,
                            const Progress* progress) {
    const std::vector<Block>& blocks = piece.shape->blocks;
    piece.pose.position = contacts.empty() ? piece.pose.position : piece.contactOrigin;
    // Its loads are in balance, so a prop under its first block takes no force, and only keeps it from drifting.
    BlockGrid prop;
    prop.insert(Block{blocks[0].cell - axisStep(1, blocks[0].kind.side), blocks[0].kind});
    JointGraph graph(blocks, materials, {.surroundings = &prop});
    for (const BlockLoad& load : loadsWithin(graph, piece, contacts)) {
        graph.forces[load.block] += actingFrom(load.at - graph.centres[load.block], load.load);
    }
    const BuildingLoad solved(graph, LoadSolver::Fast, {}, nullptr, progress);
    std::vector<double> loads;
    if (solved.hasLoads()) {
        std::ranges::transform(solved.solution().loads, std::back_inserter(loads), &Load::value);
    }
    return loads;
}

} // namespace

std::vector<PieceLoad> loadsInPieces(const PieceSet& pieces, const MaterialTable& materials, const Progress* progress) {
    const std::vector<ContactLoads> contacts = lastContactsOf(pieces);
    std::vector<PieceLoad> found;
    pieces.forEach([&](PieceId id, const Piece& piece) {
        if (piece.shape->blocks.size() > 1) {
            found.push_back({id});
        }
    });
    parallelFor(found.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (PieceLoad& one : std::span(found).subspan(begin, end - begin)) {
            throwIfCancelled(progress);
            one.loads = loadsIn(pieces[one.id], contacts[one.id], materials, progress);
        }
    });
    return found;
}

} // namespace corbel
