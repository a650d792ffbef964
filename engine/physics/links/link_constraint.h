#pragma once

#include "engine/blocks/joins/yielding.h"
#include "engine/core/link_type.h"
#include "engine/physics/bodies/active_body.h"
#include <boost/container/small_vector.hpp>

namespace corbel {

/// One value for each side of a link. Only a bent rope has more than two.
template <class T>
using BySide = boost::container::small_vector<T, 2>;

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
    std::vector<End> bends;           ///< where a rope runs over something, from its first end to its second

    /// Its ends, and then its bends.
    [[nodiscard]] std::size_t sideCount() const { return 2 + bends.size(); }
    [[nodiscard]] const End& side(std::size_t index) const { return index < 2 ? ends[index] : bends[index - 2]; }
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

/// A link with a falling piece on at least one side.
struct ActiveLink {
    const LinkConstraint* constraint;
    BySide<std::uint32_t> bodies; ///< each an index, or `ActiveBody::immovable`
    LinkLoad load;

    [[nodiscard]] std::uint32_t anyBody() const { return std::ranges::min(bodies); }
    template <class Sets>
    void uniteBodies(Sets& sets) const {
        for (const std::uint32_t body : bodies) {
            if (body != ActiveBody::immovable) {
                sets.unite(anyBody(), body);
            }
        }
    }
};

/// In radians: how far the second side has turned about the axis, within half a turn of the middle of any limits.
double hingeAngle(const Vec3& axis, const std::optional<std::array<double, 2>>& limits, const Quat& first,
                  const Quat& second);

} // namespace corbel
