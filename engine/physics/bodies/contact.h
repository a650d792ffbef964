#pragma once

#include "engine/core/small_vector.h"
#include "engine/math/vectors.h"

#include <vector>

namespace corbel {

using PieceId = std::uint32_t;
/// What a contact names as its other side when that is no piece.
constexpr PieceId standingBlocksId = 0xfffffffe;
constexpr PieceId groundId = 0xffffffff;

struct ContactPoint {
    Vec3f armA; ///< from the centre of mass, in world axes
    Vec3f armB;
    float gap;          ///< when the frame began
    float gapAfter = 0; ///< when it ended
    /// What the point carried when the frame ended, in newtons. The next frame starts from these.
    float force = 0;
    Vec3f frictionForce{0};
    float impulse = 0; ///< along the normal, over the whole frame

    [[nodiscard]] bool pushed() const { return impulse > 0; }
};

/// Up to four points, with one normal, between a part of the piece that holds this record and something else.
struct Contact {
    PieceId other;
    std::uint32_t part;
    std::uint64_t otherPart; ///< the same from frame to frame
    Vec3f normal;            ///< pushes the piece that holds it
    float radius = 0;        ///< half the thickness of the thinner part
    SmallVector<ContactPoint, 4> points;

    /// As the other piece would hold it.
    [[nodiscard]] Contact flipped(PieceId holder) const {
        Contact contact{holder, static_cast<std::uint32_t>(otherPart), part, -normal, radius, points};
        for (ContactPoint& point : contact.points) {
            std::swap(point.armA, point.armB);
            point.frictionForce = -point.frictionForce;
        }
        return contact;
    }
    [[nodiscard]] auto key() const { return std::tuple(other, part, otherPart); }
};

/// Sorted by key.
using ContactList = std::vector<Contact>;

} // namespace corbel
