#pragma once

#include "engine/blocks/joins/yielding.h"
#include "engine/core/link_type.h"
#include "engine/physics/bodies/active_body.h"

namespace corbel {

/// What changes about a tie from frame to frame.
struct TieState {
    Vec3 slip{0};           ///< how far its second end has flowed from its first, in the first's axes
    Quat bend = noRotation; ///< and how far it has turned
    Vec3 force{0};          ///< on its second end as the last frame ended, in the axes halfway between the two
    Vec3 moment{0};

    [[nodiscard]] double angle() const;
    /// From the first end's axes to those halfway.
    [[nodiscard]] Quat halfBend() const { return normalize(bend + noRotation); }
};

/// A yielded section between two bodies. Its normal is the x of each end's `turn`.
struct TieConstraint {
    Ductility ductility;
    double area = 0;
    Vec3 levers{0};
    Vec3 half{0};         ///< of its size
    bool isSlack = false; ///< it has buckled, and has yet to turn far enough to resist
    TieState state;
};

/// A link or a tie as one step of the physics is given it.
struct LinkConstraint {
    struct End {
        PieceId piece = standingBlocksId;
        Vec3 point{0};          ///< from the piece's centre of mass in its own axes, or in the world
        Quat turn = noRotation; ///< from the axes of the level as authored to those
    };

    LinkType type = LinkType::Rope;
    std::array<End, 2> ends;
    double length = 0;
    Vec3 axis = upward;                          ///< of unit length, as authored
    std::optional<std::array<double, 2>> limits; ///< in radians
    double strength = std::numeric_limits<double>::infinity();
    /// This near to a ball's centre or a hinge's axis the two sides pass through each other, or their corners would jam
    /// it.
    double clearance = 0;
    std::optional<TieConstraint> tie; ///< then only its ends and its clearance count
};

/// What a link did to its second end in one step, in the world's axes. It did the opposite to its first.
struct LinkLoad {
    std::uint32_t link = 0; ///< the index among those that were given
    Vec3 force{0};          ///< that lasts; a jerk is left out
    Vec3 moment{0};
    double peak = 0; ///< the mean force over the frame
    bool hasSnapped = false;
    TieState tie;
};

/// A link with a falling piece on at least one end.
struct ActiveLink {
    const LinkConstraint* constraint;
    std::array<std::uint32_t, 2> bodies; ///< each an index, or `ActiveBody::immovable`
    LinkLoad load;

    [[nodiscard]] std::uint32_t anyBody() const { return std::min(bodies[0], bodies[1]); }
    [[nodiscard]] bool joinsBodies() const { return std::max(bodies[0], bodies[1]) != ActiveBody::immovable; }
};

/// In radians: how far the second side has turned about the axis, within half a turn of the middle of any limits.
double hingeAngle(const Vec3& axis, const std::optional<std::array<double, 2>>& limits, const Quat& first,
                  const Quat& second);

} // namespace corbel
