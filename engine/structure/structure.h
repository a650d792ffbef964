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
    /// Of one that belongs to a single joint of a beam.
    static constexpr std::uint64_t ownKey = 0;

    double length = 0; ///< from a's centre along the axis to b's, or to the ground; it may be negative
    Springs springs;
    double modulus = 0;              ///< the stiffness of a square metre of it, in N/m³
    std::optional<BeamSection> beam; ///< if it is the section of one
    double toNode = 0;               ///< how far along its beam it acts from the cut between its segments
    std::uint64_t key = ownKey;      ///< all that it follows from, so it is the same in every structure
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

/// The joints that some blocks had in an earlier structure on the same ground, and still have.
struct KnownJoints {
    std::span<const Joint> joints;
    std::span<const JointKind> kinds;
    std::vector<std::uint32_t> newIndexOf; ///< of each earlier block, or `BlockIndex::none`
    std::vector<std::uint32_t> oldIndexOf; ///< of each block, or `BlockIndex::none` if its joints must be found
};

/// Joined blocks as a framework with a body for each. A building is an anchored structure, and a piece a free one.
/// All places are in metres from its first block's corner, so equal structures are equal here, bit for bit, wherever
/// they stand. Joints are in the order of their `a`.
struct Structure : Framework {
    Pose pose;                      ///< of its grid in the world
    std::vector<Block> blocks;      ///< in grid order; their centres are those of their cubes
    std::vector<Wrench> forces;     ///< on each, about that centre
    std::vector<JointState> states; ///< of each joint
    BlockIndex index;

    /// Without a foundation it is free.
    Structure(std::vector<Block> sortedBlocks, const JointStates& broken, const MaterialTable& materials,
              const Foundation& foundation = {}, const Pose& gridPose = {}, const Progress* progress = nullptr,
              const KnownJoints* known = nullptr);

    /// In metres: the side of a cube that has the block's diagonal.
    [[nodiscard]] double sizeOf(std::size_t block) const {
        const BlockKind& kind = blocks[block].kind;
        return kind.isSingleOfWorld() ? kind.size() : std::sqrt(lengthSquared(kind.extent()) / 3);
    }

    /// What a pass over it costs, in blocks. Those of a regular structure share a few kinds of joints, which stay in
    /// the processor's cache. Each further kind costs as much as several blocks.
    [[nodiscard]] std::int64_t bulk() const {
        constexpr std::int64_t fewKinds = 256;
        return std::ssize(blocks) + 4 * std::max<std::int64_t>(0, std::ssize(kinds) - fewKinds);
    }

    /// Only while its forces are just its own weight.
    [[nodiscard]] double massOf(std::size_t block) const { return forces[block].along.y * (-1 / gravity); }
    /// The indices of the blocks that reach into a box.
    [[nodiscard]] std::vector<std::uint32_t> blocksNear(const Box& box) const;
    [[nodiscard]] Vec3 origin() const { return blocks[0].bounds().min; }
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
    void findJoints(const MaterialTable& materials, const Foundation& foundation, const Progress* progress,
                    const KnownJoints* known);
};

} // namespace corbel
