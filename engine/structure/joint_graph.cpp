#include "engine/structure/joint_graph.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/blocks/shape_geometry.h"
#include "engine/core/hash.h"
#include "engine/core/small_vector.h"
#include "engine/structure/support_search.h"

namespace corbel {
namespace {

/// `second` is none for the ground.
JointKind jointBetween(const Block& first, const Block* second, Face face, const MaterialTable& materials) {
    const Block& partner = second != nullptr ? *second : first;
    const MaterialPhysics& one = materials[first.kind.material].physics;
    const MaterialPhysics& other = materials[partner.kind.material].physics;
    const Box shared = toMetres(first.cells().clipped(partner.cells()));
    // The ground does not give, and each block gives from its centre to its face.
    const double near = first.kind.size() / 2;
    const double far = second != nullptr ? second->kind.size() / 2 : 0;
    Vec3 centre = shared.centre();
    centre[face.axis] = first.centre()[face.axis] + face.sign * near;
    const glm::dvec2 size(shared.size()[face.u()], shared.size()[face.v()]);
    const double modulus = 1e9 / (near / one.stiffness + far / other.stiffness);
    const double area = size.x * size.y;
    SpatialVector constants{Vec3(shearShare * modulus * area)};
    constants.along[face.axis] = modulus * area;
    constants.about[face.u()] = modulus * area * size.y * size.y / 12;
    constants.about[face.v()] = modulus * area * size.x * size.x / 12;
    constants.about[face.axis] = shearShare * (constants.about[face.u()] + constants.about[face.v()]);
    return {face.axis,
            face.sign * (near + far),
            {constants, centre - first.centre(), second != nullptr ? centre - second->centre() : Vec3(0)},
            size,
            modulus,
            1e6 * std::min(one.tensionLimit(), other.tensionLimit()),
            1e6 * std::min(one.compressionLimit(), other.compressionLimit())};
}

class JointFinder {
public:
    JointFinder(JointGraph& graph, const MaterialTable& materials, const Foundation& foundation, const Cracks& cracks)
        : graph_(graph), materials_(materials), foundation_(foundation), cracks_(cracks),
          hasCracks_(!cracks.all().empty()) {}

    void findJointsOf(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        for (int axis = 0; axis < 3; ++axis) {
            const std::size_t first = graph_.joints.size();
            graph_.index.forEachAfter(block, axis, [&](std::uint32_t other) {
                if (!hasCracks_ || !cracks_.parts(block.cell, graph_.blocks[other].cell)) {
                    join(index, other, {axis, 1});
                }
            });
            if (graph_.joints.size() > first + 1) {
                sortAsInAGrid(std::span(graph_.joints).subspan(first), block.cellsBeyond({axis, 1}));
            }
        }
        if (foundation_.ground != nullptr && isNearGround(block) && !cracks_.parts(block.cell, block.cell) &&
            isGrounded(block, *foundation_.ground)) {
            joinToGround(index);
        }
        if (foundation_.surroundings != nullptr) {
            joinToSurroundings(index);
        }
    }

private:
    /// The order of the joints decides how sums round, and hashes of the structural rules pin this one.
    void sortAsInAGrid(std::span<Joint> joints, const IntBox& layer) const {
        std::ranges::sort(joints, {}, [&](const Joint& joint) {
            const Cell cell = max(graph_.blocks[joint.b].cell, layer.min);
            return std::tuple(BlockGrid::Chunks::rankOf(cell >> BlockChunk::shift), cell.y, cell.z, cell.x);
        });
    }

    /// One look at the field serves for all blocks of a chunk.
    bool isNearGround(const Block& block) {
        const Int3 key = block.cell >> BlockChunk::shift;
        const auto [chunk, isNew] = chunks_.insert(keyOf(key));
        if (isNew) {
            const IntBox cells = BlockChunk::cellsOf(key);
            ceilings_.push_back(foundation_.ground->ceilingIn(
                toMetres(IntBox{cells.min, cells.max + int{blockSides.back()}}).grown(2 * groundingDistance)));
        }
        return ceilings_[chunk] >= block.cell.y * cellSize - 2 * groundingDistance;
    }

    void join(std::uint32_t a, std::uint32_t b, Face face, bool holdsAnything = false) {
        const Block& first = graph_.blocks[a];
        const Block& second = b == Joint::ground ? first : graph_.blocks[b];
        const Int3 offset = (second.cell - first.cell) & 15;
        const std::uint64_t shape = offset.x | offset.y << 4 | offset.z << 8 | first.kind.side << 12 |
                                    second.kind.side << 16 | face.index() << 20 | (holdsAnything ? 1 << 24 : 0);
        const std::uint64_t key = shape << 32 | std::uint64_t{first.kind.material} << 16 | second.kind.material;
        auto& [lastKey, kind] = lastKinds_[face.axis];
        if (std::exchange(lastKey, key) != key) {
            kind = kinds_.insert(key).first;
        }
        if (kind == graph_.kinds.size()) {
            JointKind& added = graph_.kinds.emplace_back(
                jointBetween(first, b == Joint::ground ? nullptr : &second, face, materials_));
            if (holdsAnything) {
                added.tension = added.compression = std::numeric_limits<float>::max();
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
        const auto gapAt = [&](Face face) {
            return foundation_.ground->distanceAt(block.centre() + Vec3(face.step()) * (block.kind.size() / 2))
                .distance;
        };
        const std::size_t before = graph_.joints.size();
        for (const Face face : allFaces) {
            if (gapAt(face) <= groundingDistance && isFree(block, face)) {
                join(index, Joint::ground, face);
            }
        }
        // Only an edge or a corner reaches the ground.
        if (graph_.joints.size() == before) {
            join(index, Joint::ground, std::ranges::min(allFaces, {}, gapAt));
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
    }

    JointGraph& graph_;
    const MaterialTable& materials_;
    Foundation foundation_;
    const Cracks& cracks_;
    bool hasCracks_;
    KeyIndex kinds_;
    std::array<std::pair<std::uint64_t, std::uint32_t>, 3> lastKinds_{}; ///< by axis, with their keys
    KeyIndex chunks_;
    std::vector<double> ceilings_;
};

Wrench weightOf(const BlockKind& kind, const MaterialTable& materials) {
    const double weight = massOf(kind, materials) * gravity;
    const Vec3 arm = kind.shape.isCube() ? Vec3(0) : ShapeGeometry::of(kind.shape)->centroid * (kind.size() / 2);
    return {-upward * weight, cross(arm, -upward * weight)};
}

} // namespace

void Framework::addJointForces(std::span<const Twist> displacements, std::span<Wrench> forces) const {
    for (const Joint& joint : joints) {
        const Wrench force = forceIn(joint, displacements);
        forces[joint.a] += actingFrom(kindOf(joint).springs.armA, force);
        if (joint.b != Joint::ground) {
            forces[joint.b] -= actingFrom(kindOf(joint).springs.armB, force);
        }
    }
}

JointGraph::JointGraph(std::vector<Block> sortedBlocks, const MaterialTable& materials, const Foundation& foundation,
                       const Cracks& cracks, const Progress* progress)
    : blocks(std::move(sortedBlocks)), index(blocks) {
    centres.reserve(blocks.size());
    forces.reserve(blocks.size());
    joints.reserve(3 * blocks.size() + 8);
    JointFinder finder(*this, materials, foundation, cracks);
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        throwIfCancelled(progress);
        const BlockKind& kind = blocks[block].kind;
        centres.push_back(toMetres(blocks[block].cell - blocks[0].cell) + kind.size() / 2);
        forces.push_back(block > 0 && kind == blocks[block - 1].kind ? forces.back() : weightOf(kind, materials));
        finder.findJointsOf(block);
    }
}

std::vector<std::uint32_t> JointGraph::blocksIn(const IntBox& cells) const {
    std::vector<std::uint32_t> indices;
    index.forEachIn(cells, [&](std::uint32_t block) { indices.push_back(block); });
    return indices;
}

void JointGraph::addWeight(const Cell& cell, const Vec3& at, double weight) {
    if (const std::uint32_t block = index.at(cell); block != BlockIndex::none) {
        forces[block].along -= upward * weight;
        forces[block].about += cross(at - blocks[block].centre(), -upward * weight);
    }
}

void JointGraph::addLoads(std::span<const PointLoad> loads) {
    for (const PointLoad& load : loads) {
        if (const std::uint32_t block = index.at(load.cell); block != BlockIndex::none) {
            forces[block] += actingFrom(load.at - blocks[block].centre(), {load.force, load.moment});
        }
    }
}

std::uint64_t JointGraph::digest() const {
    Hasher hasher;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        hasher.add(keyOf(blocks[block].cell - blocks[0].cell));
        if (block == 0 || forces[block] != forces[block - 1]) {
            hasher.addEach(forces[block].along).addEach(forces[block].about);
        }
    }
    for (const Joint& joint : joints) {
        hasher.add(std::uint64_t{joint.a} << 32 | joint.b).add(joint.kind);
    }
    for (const JointKind& kind : kinds) {
        hasher.add(kind.axis).add(kind.length).add(kind.modulus).add(kind.tension).add(kind.compression);
        hasher.addEach(kind.size).addEach(kind.springs.armA);
    }
    return hasher.value();
}

std::vector<Block> connectedTo(const Block& start, BlockGrid blocks, const Cracks& cracks, const Progress* progress) {
    if (cracks.all().empty()) {
        return JoinedBlocks(blocks, start).blocks();
    }
    return takeJoinedGroup(blocks, start, [&](const Block& a, const Block& b) {
        throwIfCancelled(progress);
        return !cracks.parts(a.cell, b.cell);
    });
}

} // namespace corbel
