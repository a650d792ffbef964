#include "engine/structure/joint_kinds.h"

#include "engine/blocks/parts/flat_cut.h"
#include <map>

namespace corbel {
namespace {

/// One side of a joint. Each block gives from its centre to its face, and the ground does not give.
struct Side {
    const MaterialPhysics& material;
    double depth;
};

/// `section` has all but its limits. The arms of the result are yet to be set.
JointKind jointOver(CrossSection section, const Side& first, const Side& second) {
    const Face face{section.axis, 1};
    section.tension = 1e6 * std::min(first.material.tensionLimit(), second.material.tensionLimit());
    section.compression = 1e6 * std::min(first.material.compressionLimit(), second.material.compressionLimit());
    section.ductility = Ductility::between(first.material, second.material);
    section.levers = section.bounds.size() / 4.0;
    const double modulus = 1e9 / (first.depth / first.material.stiffness + second.depth / second.material.stiffness);
    SpatialVector constants{Vec3(shearShare * modulus * section.area)};
    constants.along[face.axis] = modulus * section.area;
    constants.about[face.u()] = modulus * section.secondMoments[face.v()];
    constants.about[face.v()] = modulus * section.secondMoments[face.u()];
    constants.about[face.axis] = shearShare * (constants.about[face.u()] + constants.about[face.v()]);
    return {
        section, section.sign * (first.depth + second.depth), {.constants = constants, .axes = section.axes}, modulus};
}

/// The box that two blocks of one part have in common across an axis. One with a flat cut counts by what is left of
/// it, unless that leaves them nothing.
Box sharedAcross(int axis, const Block& first, const Block& second) {
    const Box cubes = first.kind.part->boxOf(first.cells().clipped(second.cells()));
    if (!flatCutOf(first.kind) && !flatCutOf(second.kind)) {
        return cubes;
    }
    const Box one = flatCutOf(first.kind) ? solidBoxOf({first}) : first.box();
    const Box other = flatCutOf(second.kind) ? solidBoxOf({second}) : second.box();
    const Box solids{max(one.min, other.min), min(one.max, other.max)};
    return std::min(solids.size()[(axis + 1) % 3], solids.size()[(axis + 2) % 3]) > 1e-4 ? solids : cubes;
}

bool joinsSegments(const Structure& graph, const Joint& joint) {
    return joint.b != Joint::ground && graph.blocks[joint.a].kind.part.isBeam() &&
           graph.blocks[joint.b].kind.part.isBeam();
}

} // namespace

JointKind jointBetween(const Block& one, const Block* other, Face face, const MaterialTable& materials) {
    const Part& part = *one.kind.part;
    // At the part's origin they round the same, wherever they stand.
    const Block first = Block::firstOf(one.kind);
    const Block partner = other != nullptr ? Block{first.cell + other->cell - one.cell, other->kind} : first;
    const Box shared = sharedAcross(face.axis, first, partner);
    Vec3 extent = shared.size();
    extent[face.axis] = 0;
    const double area = extent[face.u()] * extent[face.v()];
    CrossSection section{face.axis,
                         static_cast<double>(face.sign),
                         0,
                         0,
                         area,
                         Box::around(Vec3(0), extent * 0.5),
                         extent * extent * (area / 12),
                         Axes::of(part.axes)};
    if (part.beam && face.axis == 0) {
        section.area = part.beam->section.area();
        section.secondMoments = part.beam->section.secondMoments();
    }
    const double depth = first.kind.extent()[face.axis] / 2;
    JointKind kind = jointOver(
        section, {materials[first.kind.material].physics, depth},
        {materials[partner.kind.material].physics, other != nullptr ? partner.kind.extent()[face.axis] / 2 : 0});
    if (part.beam && face.axis == 0) {
        kind.beam = part.beam->section;
        kind.levers = kind.beam->levers();
    }
    Vec3 centre = shared.centre();
    centre[face.axis] = first.box().centre()[face.axis] + face.sign * depth;
    kind.springs.armA = kind.axes.toWhole(centre - first.box().centre());
    kind.springs.armB = other != nullptr ? kind.axes.toWhole(centre - partner.box().centre()) : Vec3(0);
    return kind;
}

JointKind jointAt(const Junction& junction, double share, const PlacedKind& first, const PlacedKind& second,
                  const MaterialTable& materials) {
    const auto sideOf = [&](const PlacedKind& block) {
        return Side{materials[block.kind.material].physics,
                    length(junction.axes[0] * block.kind.part->axes * block.kind.extent()) / 2};
    };
    JointKind kind = jointOver({0, static_cast<double>(junction.sign), 0, 0, junction.area * share, junction.bounds,
                                junction.secondMoments * share, Axes::of(junction.axes)},
                               sideOf(first), sideOf(second));
    // A beam in a socket bears on its sides, so the block's own joints are what that can break.
    if (const MaterialPhysics& beam = sideOf(first).material; junction.isSocket) {
        kind.tension = 1e6 * beam.tensionLimit();
        kind.compression = 1e6 * beam.compressionLimit();
        kind.ductility = Ductility::between(beam, beam);
    }
    if (junction.section) {
        kind.beam = junction.section;
        kind.levers = junction.section->levers();
    }
    kind.springs.armA = junction.at - first.centre;
    kind.springs.armB = junction.at - second.centre;
    return kind;
}

void moveJointsToNodes(Structure& graph) {
    const auto isInOnePart = [&](const Joint& joint) {
        return graph.blocks[joint.a].kind.part == graph.blocks[joint.b].kind.part;
    };
    std::multimap<std::uint32_t, Vec3> nodes;
    for (const Joint& joint : graph.joints) {
        if (joinsSegments(graph, joint) && !isInOnePart(joint) && graph.kindOf(joint).beam) {
            nodes.emplace(joint.a, graph.centreOf(joint));
            nodes.emplace(joint.b, graph.centreOf(joint));
        }
    }
    for (Joint& joint : std::span(graph.joints).first(nodes.empty() ? 0 : graph.joints.size())) {
        if (!joinsSegments(graph, joint) || !isInOnePart(joint) || nodes.contains(joint.a) == nodes.contains(joint.b)) {
            continue;
        }
        JointKind kind = graph.kindOf(joint);
        const Vec3 along = kind.axes.toWhole(Vec3(1, 0, 0));
        const auto [first, last] = nodes.equal_range(nodes.contains(joint.a) ? joint.a : joint.b);
        const auto shiftTo = [&](const auto& node) { return dot(node.second - graph.centreOf(joint), along); };
        const double shift = shiftTo(
            *std::ranges::min_element(first, last, {}, [&](const auto& node) { return std::abs(shiftTo(node)); }));
        kind.key = JointKind::ownKey;
        kind.toNode = shift;
        kind.springs.armA += along * shift;
        kind.springs.armB += along * shift;
        // At the peak of the moment it would give too much. The trapezoid rule halves the weight of an end.
        kind.springs.constants = kind.springs.constants * 2;
        joint.kind = graph.kinds.size();
        graph.kinds.push_back(kind);
    }
}

} // namespace corbel
