#include "engine/simulation/loads/piece_loads.h"

#include "engine/core/parallel.h"
#include "engine/physics/constants.h"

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

/// The side with which a piece lies flat on the ground or on standing blocks, if it does.
std::optional<Face> bearingFaceOf(const ContactLoad& contact, const Pose& grid) {
    constexpr double flat = 0.999;
    const Vec3 normal = conjugate(grid.rotation) * contact.normal;
    const int axis = largestAxis(abs(normal));
    if (contact.other < standingBlocksId || contact.points.size() < 3 || std::abs(normal[axis]) < flat) {
        return std::nullopt;
    }
    return Face{axis, normal[axis] > 0 ? -1 : 1};
}

void addBearings(const Structure& graph, const ContactLoad& contact, Face face, std::vector<Bearing>& bearings) {
    Box patch;
    for (const ContactLoad::Point& point : contact.points) {
        patch.include(graph.pose.toLocal(point.at));
    }
    for (const std::uint32_t block : graph.blocksNear(patch.grown(touchingGap))) {
        const Box cube = graph.blocks[block].bounds();
        const Box own{clamp(cube.min, patch.min, patch.max), clamp(cube.max, patch.min, patch.max)};
        bearings.push_back({block, face, own.moved(-graph.origin())});
    }
}

} // namespace

Loading loadingOnBearings(const Structure& graph, const Piece& piece, ContactLoads contacts) {
    Loading loading;
    // Without joints nothing bends. A bearing is a rectangle along the axes of the piece's grid.
    const auto isTurned = [](const BlockIndex::Extent& extent) { return extent.part.isTurned(); };
    if (graph.joints.empty() || std::ranges::any_of(graph.index.extents(), isTurned)) {
        return loading;
    }
    ContactLoads borne;
    for (ContactLoad& contact : contacts) {
        if (const std::optional<Face> face = bearingFaceOf(contact, graph.pose)) {
            addBearings(graph, contact, *face, loading.bearings);
            const Vec3 way = graph.pose.rotation * Vec3(face->step());
            borne.push_back(contact);
            for (std::size_t index = 0; index < contact.points.size(); ++index) {
                borne.back().points[index].force = way * dot(way, contact.points[index].force);
                contact.points[index].force -= borne.back().points[index].force;
            }
        }
    }
    if (borne.empty()) {
        return loading;
    }
    // What the bearings take up still counts for the piece's motion.
    std::vector<BlockLoad> loads = spreadOver(graph, borne, &ContactLoad::Point::force);
    const std::ptrdiff_t taken = std::ssize(loads);
    std::ranges::copy(spreadOver(graph, contacts, &ContactLoad::Point::force), std::back_inserter(loads));
    addPulls(graph, *piece.pulls, loads);
    addInertia(graph, piece, loads);
    loading.lasting.assign(loads.begin() + taken, loads.end());
    return loading;
}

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
    const Structure free(blocks, piece.joints, materials, {}, piece.gridPose());
    Loading loading = loadingOnBearings(free, piece, contacts);
    if (const auto reactions = loading.bearings.empty() ? std::nullopt : reactionsOfBearings(free, loading)) {
        std::ranges::copy(*reactions, std::back_inserter(loading.lasting));
    } else {
        loading.lasting = loadsWithin(free, piece, contacts);
    }
    // Its loads are in balance, so a prop under its first block takes no force, and only keeps it from drifting.
    BlockGrid prop;
    prop.insert(Block{blocks[0].cell - axisStep(1), {.side = 1, .part = blocks[0].kind.part}});
    Structure graph(blocks, piece.joints, materials, {.surroundings = &prop}, piece.gridPose());
    graph.addForces(loading.lasting);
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
