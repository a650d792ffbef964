#include "engine/simulation/loads/piece_loads.h"

#include "engine/core/parallel.h"
#include "engine/physics/constants.h"
#include "engine/simulation/loads/spreading.h"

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

/// Adds a bearing for each block with which a piece lies flat on the ground or on standing blocks. Returns the way
/// that it faces them, if it does.
std::optional<Vec3> addBearings(const Structure& graph, const ContactLoad& contact, std::vector<Bearing>& bearings) {
    constexpr double flat = 0.999;
    if (contact.other < standingBlocksId || contact.points.size() < 3) {
        return std::nullopt;
    }
    const auto patchIn = [&](const Pose& part) {
        Box patch;
        for (const ContactLoad::Point& point : contact.points) {
            patch.include(part.toLocal(graph.pose.toLocal(point.at)));
        }
        return patch;
    };
    std::optional<Vec3> way;
    for (const std::uint32_t block : graph.blocksNear(patchIn({}).grown(touchingGap))) {
        const Part& part = *graph.blocks[block].kind.part;
        const Vec3 normal = conjugate(graph.pose.rotation) * contact.normal * part.axes;
        const int axis = largestAxis(abs(normal));
        const Box patch = patchIn(part.pose);
        const Box cube = graph.blocks[block].box();
        if (std::abs(normal[axis]) >= flat && cube.overlaps(patch.grown(touchingGap))) {
            const Face face{axis, normal[axis] > 0 ? -1 : 1};
            const Box own{clamp(cube.min, patch.min, patch.max), clamp(cube.max, patch.min, patch.max)};
            bearings.push_back({block, face, own.moved(-part.pose.toLocal(graph.origin()))});
            way = graph.pose.rotation * (part.axes * Vec3(face.step()));
        }
    }
    return way;
}

} // namespace

Loading loadingOnBearings(const Structure& graph, const Piece& piece, ContactLoads contacts) {
    Loading loading;
    // Without joints nothing bends.
    if (graph.joints.empty()) {
        return loading;
    }
    ContactLoads borne;
    for (ContactLoad& contact : contacts) {
        if (const std::optional<Vec3> way = addBearings(graph, contact, loading.bearings)) {
            borne.push_back(contact);
            for (std::size_t index = 0; index < contact.points.size(); ++index) {
                borne.back().points[index].force = *way * dot(*way, contact.points[index].force);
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
