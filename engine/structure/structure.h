#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/joins/block_index.h"
#include "engine/core/nature.h"
#include "engine/core/progress.h"
#include "engine/structure/criterion.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// The area that a block shares with another, or with the ground, as evenly spread springs. Rigid blocks on such
/// joints are what the literature calls a rigid-body-spring model. A building has many joints, but few kinds.
struct JointKind : CrossSection {
    double length = 0; ///< from a's centre along the axis to b's, or to the ground; it may be negative
    Springs springs;
    double modulus = 0; ///< the stiffness of a square metre of it, in N/m³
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

/// A load on one block of a structure, at a place in that structure.
struct BlockLoad {
    std::uint32_t block;
    Vec3 at;
    Wrench load;
};

/// What a building stands on.
struct Foundation {
    GroundField* ground = nullptr;
    /// For a part of a building: those of these blocks that are not in it hold it, and never give.
    const BlockGrid* surroundings = nullptr;
};

/// Blocks of different parts are joined where they come this close.
constexpr double joiningGap = 0.02;

/// Blocks in a grid with its own pose and cell size. All blocks of a structure are numbered in one space of cells, so
/// that one store of joints serves them all. Each part takes a box of that, which touches no other block.
struct Part {
    IntBox cells;
    Pose pose;                          ///< of that box's lowest corner, in the structure's main grid
    double cellSize = corbel::cellSize; ///< in metres

    [[nodiscard]] double scale() const { return cellSize / corbel::cellSize; }
    [[nodiscard]] Axes axes() const {
        return {pose.rotation != noRotation ? std::optional(mat3_cast(pose.rotation)) : std::nullopt};
    }
    [[nodiscard]] Vec3 centreOf(const Block& block) const {
        return pose.toWorld((Vec3(block.cell - cells.min) + block.kind.side / 2.0) * cellSize);
    }
    [[nodiscard]] Cell cellAt(const Vec3& point) const {
        return cells.min + floorToInt(pose.toLocal(point) / cellSize);
    }
};

/// Joined blocks as a framework with a body for each. A building is an anchored structure, and a piece a free one.
/// All places are in metres from its first block's corner, so equal structures are equal here, bit for bit, wherever
/// they stand. Joints are in the order of their `a`.
struct Structure : Framework {
    Pose pose;                      ///< of its main grid in the world
    std::vector<Part> parts;        ///< the blocks that are in none of these lie in the main grid
    std::vector<Block> blocks;      ///< in grid order; their centres are those of their cubes
    std::vector<Wrench> forces;     ///< on each, about that centre
    std::vector<JointState> states; ///< of each joint
    BlockIndex index;

    /// Without a foundation it is free.
    Structure(std::vector<Block> sortedBlocks, const JointStates& broken, const MaterialTable& materials,
              const Foundation& foundation = {}, const Pose& gridPose = {}, const Progress* progress = nullptr,
              std::vector<Part> ownGrids = {});

    /// Null for a block of the main grid.
    [[nodiscard]] const Part* partOf(std::size_t block) const;
    /// In metres.
    [[nodiscard]] double sizeOf(std::size_t block) const;

    /// Only while its forces are just its own weight.
    [[nodiscard]] double massOf(std::size_t block) const { return forces[block].along.y * (-1 / gravity); }
    /// The indices of the blocks that have a cell in `cells`.
    [[nodiscard]] std::vector<std::uint32_t> blocksIn(const IntBox& cells) const;
    [[nodiscard]] Vec3 origin() const { return toMetres(blocks[0].cell); }
    [[nodiscard]] bool isAnchored() const {
        return std::ranges::find(joints, Joint::ground, &Joint::b) != joints.end();
    }
    [[nodiscard]] bool isCracked() const {
        return std::ranges::any_of(states, [](JointState state) { return state != JointState::Bonded; });
    }
    void addForces(std::span<const BlockLoad> loads);
    /// Of all that its equilibrium depends on.
    [[nodiscard]] std::uint64_t digest() const;

private:
    void findJoints(const MaterialTable& materials, const Foundation& foundation, const Progress* progress);
};

} // namespace corbel
