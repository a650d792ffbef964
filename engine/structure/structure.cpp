#include "engine/structure/structure.h"

#include "engine/core/hash.h"

namespace corbel {
namespace {

std::vector<JointState> statesOf(const Structure& graph, const JointStates& states) {
    std::vector<JointState> own(graph.joints.size(), JointState::Bonded);
    for (const auto& [cells, state] : states.from(graph.blocks.front().cell, graph.blocks.back().cell)) {
        // A joint belongs to the block on its lower side, which is the earlier in grid order unless their sizes or
        // their parts differ.
        const std::uint32_t a = graph.index.at(cells.first);
        if (a == BlockIndex::none ||
            (graph.index.isRegular() && graph.index.extents().size() == 1 && GridOrder()(cells.second, cells.first))) {
            continue;
        }
        for (const Joint& joint : std::ranges::equal_range(graph.joints, a, {}, &Joint::a)) {
            if (graph.blocks[joint.otherBlock()].cell == cells.second) {
                own[&joint - graph.joints.data()] = state;
            }
        }
    }
    return own;
}

Wrench weightOf(const BlockKind& kind, const MaterialTable& materials) {
    const double weight = massOf(kind, materials) * gravity;
    return {-upward * weight, cross(centroidOf(kind), -upward * weight)};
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

Structure::Structure(std::vector<Block> sortedBlocks, const JointStates& broken, const MaterialTable& materials,
                     const Foundation& foundation, const Pose& gridPose, const Progress* progress,
                     const KnownJoints* known)
    : pose(gridPose), blocks(std::move(sortedBlocks)), index(blocks) {
    centres.reserve(blocks.size());
    forces.reserve(blocks.size());
    const Vec3 corner = origin();
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        const BlockKind& kind = blocks[block].kind;
        centres.push_back(blocks[block].centre() - corner);
        forces.push_back(block > 0 && kind == blocks[block - 1].kind ? forces.back() : weightOf(kind, materials));
    }
    findJoints(materials, foundation, progress, known);
    states = statesOf(*this, broken);
}

std::vector<std::uint32_t> Structure::blocksNear(const Box& box) const {
    std::vector<std::uint32_t> indices;
    index.forEachNear(box, [&](std::uint32_t block) {
        if (!blocks[block].kind.part.isTurned() || blocks[block].bounds().overlaps(box)) {
            indices.push_back(block);
        }
    });
    return indices;
}

void Structure::addForces(std::span<const BlockLoad> loads) {
    for (const BlockLoad& load : loads) {
        forces[load.block] += actingFrom(load.at - centres[load.block], load.load);
    }
}

std::uint64_t Structure::digest() const {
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
        hasher.addEach(kind.bounds.max).addEach(kind.springs.armA).addEach(kind.springs.armB);
        hasher.add(kind.ductility.tension).addEach(kind.secondMoments).addEach(kind.axes.toWhole(Vec3(1, 2, 3)));
    }
    return hasher.value();
}

} // namespace corbel
