#include "engine/structure/structure.h"

#include "engine/core/hash.h"
#include "engine/structure/support_search.h"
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

/// Two blocks of one part. `second` is none for the ground.
JointKind jointBetween(const Block& first, const Block* second, Face face, const MaterialTable& materials) {
    const Part& part = *first.kind.part;
    const Block& partner = second != nullptr ? *second : first;
    const Box shared = part.boxOf(first.cells().clipped(partner.cells()));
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
        {materials[partner.kind.material].physics, second != nullptr ? second->kind.extent()[face.axis] / 2 : 0});
    if (part.beam && face.axis == 0) {
        kind.beam = part.beam->section;
        kind.levers = kind.beam->levers();
    }
    Vec3 centre = shared.centre();
    centre[face.axis] = first.box().centre()[face.axis] + face.sign * depth;
    kind.springs.armA = kind.axes.toWhole(centre - first.box().centre());
    kind.springs.armB = second != nullptr ? kind.axes.toWhole(centre - second->box().centre()) : Vec3(0);
    return kind;
}

/// It takes only `share` of the junction's area.
JointKind jointAt(const Junction& junction, double share, const Block& first, const Block& second,
                  const MaterialTable& materials) {
    const auto sideOf = [&](const Block& block) {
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
    kind.springs.armA = junction.at - first.centre();
    kind.springs.armB = junction.at - second.centre();
    return kind;
}

bool joinsSegments(const Structure& graph, const Joint& joint) {
    return joint.b != Joint::ground && graph.blocks[joint.a].kind.part.isBeam() &&
           graph.blocks[joint.b].kind.part.isBeam();
}

/// A member's moment peaks where others meet it. So the segment in which they do stands for that node, and its joints
/// with the rest of the member act at the node.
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
        kind.toNode = shift;
        kind.springs.armA += along * shift;
        kind.springs.armB += along * shift;
        // At the peak of the moment it would give too much. The trapezoid rule halves the weight of an end.
        kind.springs.constants = kind.springs.constants * 2;
        joint.kind = graph.kinds.size();
        graph.kinds.push_back(kind);
    }
}

class JointFinder {
public:
    JointFinder(Structure& graph, const MaterialTable& materials, const Foundation& foundation)
        : graph_(graph), materials_(materials), foundation_(foundation) {}

    void findJointsOf(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        for (int axis = 0; axis < 3; ++axis) {
            if (const std::uint32_t twin = twinAfter(block, axis); twin != BlockIndex::none) {
                join(index, twin, {axis, 1});
            } else {
                graph_.index.forEachAfter(block, axis, [&](std::uint32_t other) { join(index, other, {axis, 1}); });
            }
        }
        if (graph_.index.extents().size() > 1) {
            joinToOtherParts(index);
        }
        if (foundation_.ground != nullptr && touchesGround(index)) {
            joinToGround(index);
        }
        if (foundation_.surroundings != nullptr) {
            joinToSurroundings(index);
        }
    }

    /// Blocks come in their order. Each kind is worked out where it is first met, as in a search, so no bit differs.
    void copyJointsOf(std::uint32_t index, const KnownJoints& known) {
        const std::uint32_t old = known.oldIndexOf[index];
        newKindOf_.resize(known.kinds.size(), BlockIndex::none);
        for (; nextKnown_ < known.joints.size() && known.joints[nextKnown_].a <= old; ++nextKnown_) {
            const Joint& joint = known.joints[nextKnown_];
            if (joint.a < old) {
                continue;
            }
            const std::uint32_t other = joint.b == Joint::ground ? joint.b : known.newIndexOf[joint.b];
            const JointKind& kind = known.kinds[joint.kind];
            if (newKindOf_[joint.kind] != BlockIndex::none) {
                graph_.joints.push_back({index, other, newKindOf_[joint.kind]});
            } else if (other != Joint::ground && graph_.blocks[other].kind.part != graph_.blocks[index].kind.part) {
                addJunction(index, other, kind);
            } else {
                join(index, other, {kind.axis, static_cast<int>(kind.sign)});
                newKindOf_[joint.kind] = graph_.joints.back().kind;
            }
        }
    }

private:
    /// Its kind is its own, under a key that no kind within a part has.
    void addJunction(std::uint32_t a, std::uint32_t b, const JointKind& kind) {
        graph_.joints.push_back({a, b, kinds_.insert(Hasher().add(graph_.joints.size()).add(true).value()).first});
        graph_.kinds.push_back(kind);
    }

    /// The block with the same box that follows along `axis`. Among blocks of many sizes, it spares a search of the
    /// face.
    [[nodiscard]] std::uint32_t twinAfter(const Block& block, int axis) const {
        const Cell cell = block.cell + axisStep(axis, block.kind.span()[axis]);
        const std::uint32_t next = graph_.index.isRegular() ? BlockIndex::none : graph_.index.at(cell);
        const bool isTwin = next != BlockIndex::none && graph_.blocks[next].cell == cell &&
                            graph_.blocks[next].kind.span() == block.kind.span();
        return isTwin ? next : BlockIndex::none;
    }

    [[nodiscard]] double gapAt(std::uint32_t index, Face face) const {
        const Block& block = graph_.blocks[index];
        const Vec3 arm = block.kind.part->axes * (Vec3(face.step()) * block.kind.extent() / 2.0);
        return foundation_.ground->distanceAt(block.centre() + arm).distance;
    }

    bool touchesGround(std::uint32_t index) {
        return isNearGround(graph_.blocks[index]) && isGrounded(graph_.blocks[index], *foundation_.ground);
    }

    /// One look at the field serves for all blocks of a chunk.
    bool isNearGround(const Block& block) {
        const Int3 key = block.cell >> BlockChunk::shift;
        const auto [chunk, isNew] = chunks_.insert(keyOf(key));
        if (isNew) {
            const IntBox cells = BlockChunk::cellsOf(key);
            const PartRef part = block.kind.part;
            ceilings_.push_back(foundation_.ground->ceilingIn(
                part->boundsOf(IntBox{cells.min, cells.max + int{blockSides.back()}}.clipped(part->cells))
                    .grown(2 * groundingDistance)));
        }
        return ceilings_[chunk] >= block.bounds().min.y - 2 * groundingDistance;
    }

    void join(std::uint32_t a, std::uint32_t b, Face face, bool holdsAnything = false) {
        const Block& first = graph_.blocks[a];
        const Block& second = b == Joint::ground ? first : graph_.blocks[b];
        const Int3 offset = (second.cell - first.cell) & 15;
        const std::uint64_t shape = offset.x | offset.y << 4 | offset.z << 8 | first.kind.side << 12 |
                                    second.kind.side << 16 | face.index() << 20 | (holdsAnything ? 1 << 24 : 0);
        std::uint64_t key = shape << 32 | std::uint64_t{first.kind.material} << 16 | second.kind.material;
        if (!first.kind.isSingleOfWorld() || !second.kind.isSingleOfWorld()) {
            const std::uint64_t spans = keyOf(first.kind.span() + 8 * second.kind.span());
            key = Hasher().add(key).add(keyOf(first.kind.part->origin)).add(spans).value();
        }
        auto& [lastKey, kind] = lastKinds_[face.axis];
        if (std::exchange(lastKey, key) != key) {
            kind = kinds_.insert(key).first;
        }
        if (kind == graph_.kinds.size()) {
            JointKind& added = graph_.kinds.emplace_back(
                jointBetween(first, b == Joint::ground ? nullptr : &second, face, materials_));
            if (holdsAnything) {
                added.tension = added.compression = std::numeric_limits<float>::max();
                added.ductility = {};
            }
        }
        graph_.joints.push_back({a, b, kind});
    }

    [[nodiscard]] bool isFree(const Block& block, Face face) const {
        bool isCovered = false;
        graph_.index.forEachIn(block.cellsBeyond(face), [&](std::uint32_t) { isCovered = true; });
        return !isCovered;
    }

    void joinToGround(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        const std::size_t before = graph_.joints.size();
        for (const Face face : allFaces) {
            if (gapAt(index, face) <= groundingDistance && isFree(block, face)) {
                join(index, Joint::ground, face);
            }
        }
        // Only an edge or a corner reaches the ground.
        if (graph_.joints.size() == before) {
            join(index, Joint::ground, std::ranges::min(allFaces, {}, [&](Face face) { return gapAt(index, face); }));
        }
    }

    /// A junction belongs to its beam if it has just one, and else to the earlier block.
    void joinToOtherParts(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        const bool isBeam = block.kind.part.isBeam();
        std::vector<std::pair<std::uint32_t, Junction>> junctions;
        double sockets = 0;
        const auto consider = [&](std::uint32_t other) {
            if (graph_.blocks[other].kind.part.isBeam() == isBeam ? other < index : !isBeam) {
                return;
            }
            if (const std::optional<Junction> junction = junctionOf(block, graph_.blocks[other])) {
                junctions.emplace_back(other, *junction);
                sockets += junction->isSocket ? 1 : 0;
            }
        };
        graph_.index.forEachInReachOf(block, consider);
        // The order of the search depends on which other parts there are.
        std::ranges::sort(junctions, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [other, junction] : junctions) {
            // The blocks around a segment share its one section.
            addJunction(
                index, other,
                jointAt(junction, junction.isSocket ? 1 / sockets : 1, block, graph_.blocks[other], materials_));
        }
    }

    void joinToSurroundings(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        for (const Face face : allFaces) {
            const Cell beyond = block.cellsBeyond(face).min;
            if (graph_.index.at(beyond) == BlockIndex::none && foundation_.surroundings->at(beyond)) {
                join(index, Joint::ground, face, true);
            }
        }
        if (!foundation_.surroundings->hasParts()) {
            return;
        }
        for (const Block& other : foundation_.surroundings->joinedAcrossParts(block)) {
            if (graph_.index.at(other.cell) == BlockIndex::none) {
                const Vec3 way = (other.centre() - block.centre()) * block.kind.part->axes;
                const int axis = largestAxis(abs(way));
                join(index, Joint::ground, {axis, way[axis] < 0 ? -1 : 1}, true);
            }
        }
    }

    Structure& graph_;
    const MaterialTable& materials_;
    Foundation foundation_;
    KeyIndex kinds_;
    std::array<std::pair<std::uint64_t, std::uint32_t>, 3> lastKinds_{}; ///< by axis, with their keys
    KeyIndex chunks_;
    std::vector<double> ceilings_;
    std::size_t nextKnown_ = 0;
    std::vector<std::uint32_t> newKindOf_;
};

} // namespace

void Structure::findJoints(const MaterialTable& materials, const Foundation& foundation, const Progress* progress,
                           const KnownJoints* known) {
    joints.reserve(3 * blocks.size() + 8);
    JointFinder finder(*this, materials, foundation);
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        throwIfCancelled(progress);
        if (known != nullptr && known->oldIndexOf[block] != BlockIndex::none) {
            finder.copyJointsOf(block, *known);
        } else {
            finder.findJointsOf(block);
        }
    }
    if (index.extents().size() > 1) {
        moveJointsToNodes(*this);
    }
}

} // namespace corbel
