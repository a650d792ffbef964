#pragma once

#include "engine/blocks/joins/point_load.h"
#include "engine/blocks/joint_states.h"
#include "engine/core/nature.h"
#include "engine/core/tuning.h"
#include "engine/physics/bodies/contact.h"
#include "engine/physics/bodies/piece_shape.h"

namespace corbel {

/// Pieces that came from one structure, or have touched since, share one of these.
using CollapseId = std::uint64_t;

/// One rigid body.
struct Piece {
    std::shared_ptr<const PieceShape> shape; ///< null once the piece is gone
    Pose pose;                               ///< of its centre of mass
    Vec3 velocity{0};
    Vec3 spin{0};
    bool isRubble = false;
    bool isRagged = false; ///< it split from another, so its edges are not sharp

    CollapseId collapse = 0;

    Pose stillPose; ///< where it has stayed for `stillFrames`
    int stillFrames = 0;
    int creepingFrames = 0;
    bool stirred = true; ///< it has moved since it last woke

    /// Those of the last frame in which it moved. Of two moving pieces, the one with the lower id holds the record.
    Shared<ContactList> contacts;

    Shared<DamageMap> damage;
    std::optional<std::uint32_t> cause;  ///< the event that last set it moving
    std::optional<std::uint32_t> keptAs; ///< the index among the level's rubble of this, or of what it split from

    Cell home{0}; ///< where its grid's origin lay when its blocks stood

    /// The last look at the loads on its joints.
    struct LoadCheck {
        float force = 0; ///< the sum of the sizes of the forces on it; 0 before the first look
        float load = 0;  ///< 0 if it was too small to be analysed in its crowd
        int frame = 0;
    };
    LoadCheck loadCheck;
    JointStates joints;
    Vec3 contactOrigin{0};                ///< where it was when its contacts were found
    Shared<std::vector<PointLoad>> pulls; ///< of its links, in the last frame in which it moved

    double buoyancy = 0; ///< the upward acceleration that water gave it in the last frame in which it moved

    /// What a quake and the wind add to its acceleration, in the ground's frame. Rubble keeps what it fell asleep
    /// under.
    struct Drive {
        Vec3f ground{0}; ///< the ground's own acceleration
        Vec3f wind{0};
        Vec3f windSpin{0};
        bool operator==(const Drive&) const = default;
    };
    Drive drive;

    /// Its acceleration while it touches nothing. The water shakes with the ground, so it buoys against a quake too.
    [[nodiscard]] Vec3 freeAcceleration() const {
        const double fallRate = gravity - buoyancy;
        return Vec3(drive.wind) - Vec3(drive.ground) * (fallRate * (1 / gravity)) - upward * fallRate;
    }
    /// The velocity that it gains so in a frame.
    [[nodiscard]] Vec3 freeGain() const { return freeAcceleration() * frameTime; }

    /// A piece at rest whose grid is placed by `gridPose`.
    static Piece placed(std::shared_ptr<const PieceShape> shape, const Pose& gridPose) {
        const Pose pose{gridPose.toWorld(shape->centre), gridPose.rotation};
        return {.shape = std::move(shape), .pose = pose, .stillPose = pose};
    }

    [[nodiscard]] Pose gridPose() const { return shape->gridPoseFor(pose); }
    /// Quick, and holds the piece, but is not the smallest box that does.
    [[nodiscard]] Box roughBounds() const {
        return shape->collider.bounds.turned(mat3_cast(pose.rotation)).moved(pose.position);
    }
    [[nodiscard]] Box bounds() const {
        const Mat3 axes = mat3_cast(pose.rotation);
        Box around;
        for (const CompoundShape::Part& part : shape->collider.parts) {
            around.include(part.grid.isTurned() ? part.placed(Vec3(0), axes).bounds() : part.box.turned(axes));
        }
        return around.moved(pose.position);
    }
    /// No point of it moves faster than this.
    [[nodiscard]] double topSpeed() const { return length(velocity) + length(spin) * shape->radius; }
    /// It moves so little that its contacts need not be found anew in every frame.
    [[nodiscard]] bool isQuiet(const Tuning& tuning) const {
        return isRubble || (stillFrames > 0 && topSpeed() * tuning.period * frameTime < tuning.clearance);
    }
    /// What an angular impulse adds to its spin, both in the world's axes.
    [[nodiscard]] Vec3 spinFrom(const Vec3& moment) const {
        return pose.rotation * (shape->inverseInertia * (conjugate(pose.rotation) * moment));
    }
    /// Its effective mass, for a push along a unit vector at `arm` from its centre.
    [[nodiscard]] double massAlong(const Vec3& way, const Vec3& arm) const {
        const Vec3 lever = cross(arm, way);
        return 1 / (1 / shape->mass + dot(lever, spinFrom(lever)));
    }
    /// In the world's axes, about its centre of mass.
    [[nodiscard]] Mat3 inertia() const {
        const Mat3 axes = mat3_cast(pose.rotation);
        return axes * shape->inertia * transpose(axes);
    }
    [[nodiscard]] Vec3 velocityAt(const Vec3& arm) const { return velocity + cross(spin, arm); }
};

} // namespace corbel
