#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/joins/block_index.h"
#include "engine/blocks/joins/point_load.h"
#include "engine/core/nature.h"
#include "engine/core/progress.h"
#include "engine/structure/cracks.h"
#include "engine/structure/springs.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// The area that a block shares with another, or with the ground, as evenly spread springs. Rigid blocks on such
/// joints are what the literature calls a rigid-body-spring model. A building has many joints, but few kinds.
struct JointKind {
    int axis;
    double length; ///< from a's centre along the axis to b's, or to the ground; it may be negative
    Springs springs;
    glm::dvec2 size{0}; ///< along the two axes after `axis`
    double modulus = 0; ///< the stiffness of a square metre of it, in N/m³
    double tension = 0; ///< its limits, in Pa
    double compression = 0;
};

struct Joint {
    static constexpr std::uint32_t ground = 0xffffffff;

    std::uint32_t a;
    std::uint32_t b;
    std::uint32_t kind;

    /// `b`, or for a joint with the ground `a`.
    [[nodiscard]] std::uint32_t otherBlock() const { return b == ground ? a : b; }
};

/// Rigid bodies on joints.
struct Framework {
    std::vector<Vec3> centres;
    std::vector<Joint> joints;
    std::vector<JointKind> kinds;

    [[nodiscard]] const JointKind& kindOf(const Joint& joint) const { return kinds[joint.kind]; }
    [[nodiscard]] Vec3 centreOf(const Joint& joint) const { return centres[joint.a] + kindOf(joint).springs.armA; }
    /// What the joint does to its body `a`, about its own centre.
    [[nodiscard]] Wrench forceIn(const Joint& joint, std::span<const Twist> displacements) const {
        return kindOf(joint).springs.forceAfter(displacements[joint.a],
                                                joint.b == Joint::ground ? Twist() : displacements[joint.b]);
    }
    /// Adds what all joints do to the bodies. It goes joint by joint, which loses fewer digits than a matrix would.
    void addJointForces(std::span<const Twist> displacements, std::span<Wrench> forces) const;
};

/// What a building stands on.
struct Foundation {
    GroundField* ground = nullptr;
    /// For a part of a building: those of these blocks that are not in it hold it, and never give.
    const BlockGrid* surroundings = nullptr;
};

/// One connected building, or a piece, with a body for each block. All places are in metres from its first block's
/// corner, so equal buildings are equal here, bit for bit, wherever they stand. Joints are in the order of their `a`.
struct JointGraph : Framework {
    std::vector<Block> blocks;  ///< in grid order; their centres are those of their cubes
    std::vector<Wrench> forces; ///< on each, about that centre
    BlockIndex index;

    JointGraph(std::vector<Block> sortedBlocks, const MaterialTable& materials, const Foundation& foundation = {},
               const Cracks& cracks = {}, const Progress* progress = nullptr);

    /// Only while its forces are just its own weight.
    [[nodiscard]] double massOf(std::size_t block) const { return forces[block].along.y * (-1 / gravity); }
    /// The indices of the blocks that have a cell in `cells`.
    [[nodiscard]] std::vector<std::uint32_t> blocksIn(const IntBox& cells) const;
    [[nodiscard]] Vec3 origin() const { return toMetres(blocks[0].cell); }
    [[nodiscard]] bool isGrounded() const {
        return std::ranges::find(joints, Joint::ground, &Joint::b) != joints.end();
    }
    /// Puts a weight, in newtons, on the block whose cube holds `cell`, if that is one of these.
    void addWeight(const Cell& cell, const Vec3& at, double weight);
    /// Adds those that act on these blocks.
    void addLoads(std::span<const PointLoad> loads);
    /// Of all that its equilibrium depends on.
    [[nodiscard]] std::uint64_t digest() const;
};

/// All that uncracked joins connect to `start`, in grid order.
std::vector<Block> connectedTo(const Block& start, BlockGrid blocks, const Cracks& cracks,
                               const Progress* progress = nullptr);

} // namespace corbel
