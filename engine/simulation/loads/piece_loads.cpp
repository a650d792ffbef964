#include "engine/simulation/loads/piece_loads.h"

#include "engine/core/parallel.h"

namespace corbel {
namespace {

/// Adds what d'Alembert's principle asks: less each block's mass times its acceleration in the rigid motion that the
/// loads give. Gravity speeds all blocks up alike, so it loads no joint, and the weights in the graph are taken off.
void addInertia(const Structure& graph, const Piece& piece, std::vector<BlockLoad>& loads) {
    const PieceShape& shape = *piece.shape;
    const Vec3 centre = shape.centre - graph.origin();
    const Vec3 spin = conjugate(piece.pose.rotation) * piece.spin;
    Vec3 force(0);
    Vec3 moment = -cross(spin, shape.inertia * spin);
    for (const BlockLoad& load : loads) {
        force += load.load.along;
        moment += load.load.about + cross(load.at - centre, load.load.along);
    }
    const Vec3 spinUp = shape.inverseInertia * moment;
    loads.reserve(loads.size() + graph.blocks.size());
    for (std::uint32_t block = 0; block < graph.blocks.size(); ++block) {
        const Vec3 arm = graph.centres[block] - centre;
        const Vec3 acceleration = force / shape.mass + cross(spinUp, arm) + cross(spin, cross(spin, arm));
        const double mass = graph.massOf(block);
        const double side = graph.sizeOf(block);
        loads.push_back({block,
                         graph.centres[block],
                         {-acceleration * mass - graph.forces[block].along,
                          -spinUp * (mass * side * side / 6) - graph.forces[block].about}});
    }
}

} // namespace

std::vector<BlockLoad> loadsWithin(const Structure& graph, const Piece& piece, const ContactLoads& contacts) {
    std::vector<BlockLoad> loads = spreadOver(graph, contacts, &ContactLoad::Point::force);
    addPulls(graph, *piece.pulls, loads);
    addInertia(graph, piece, loads);
    return loads;
}

std::vector<double> utilisationsOf(Piece piece, const ContactLoads& contacts, const MaterialTable& materials,
                                   const Progress* progress) {
    const std::vector<Block>& blocks = piece.shape->blocks;
    piece.pose.position = contacts.empty() ? piece.pose.position : piece.contactOrigin;
    // Its loads are in balance, so a prop under its first block takes no force, and only keeps it from drifting.
    BlockGrid prop;
    prop.insert(Block{blocks[0].cell - axisStep(1, blocks[0].kind.side), blocks[0].kind});
    Structure graph(blocks, piece.joints, materials, {.surroundings = &prop}, piece.gridPose());
    graph.addForces(loadsWithin(graph, piece, contacts));
    const StructureLoad solved(std::move(graph), {}, nullptr, progress);
    std::vector<double> loads;
    if (solved.hasLoads()) {
        std::ranges::transform(solved.solution().loads, std::back_inserter(loads), &Utilisation::value);
    }
    return loads;
}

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
            one.loads = utilisationsOf(pieces[one.id], contacts[one.id], materials, progress);
        }
    });
    return found;
}

} // namespace corbel
