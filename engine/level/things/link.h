#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/core/link_type.h"
#include "engine/core/slots.h"

#include <string>

namespace corbel {

using LinkId = std::uint32_t;

/// A rope, a hinge or a ball joint between the blocks that hold two points.
struct Link {
    LinkType type = LinkType::Rope;
    std::array<Vec3, 2> ends{};
    std::optional<double> length; ///< of a rope
    std::optional<Vec3> pivot;    ///< of the others
    Vec3 axis = upward;           ///< of a hinge, of any length
    /// In degrees: how far the second block may turn about the axis, by the right-hand rule, from how it was authored.
    std::optional<std::array<double, 2>> limits;
    std::optional<double> strength; ///< in newtons
    std::optional<BuildingId> copy; ///< the linked copy whose prefab has it
    std::string unknownFields;
    std::optional<BuildingId> owner; ///< that it moves with. It has none if it has a `copy`.

    [[nodiscard]] double ropeLength() const { return length.value_or(distance(ends[0], ends[1])); }
    /// The point at which it pulls on one of its blocks.
    [[nodiscard]] Vec3 grip(std::size_t end) const {
        return type == LinkType::Rope ? ends[end] : pivot.value_or((ends[0] + ends[1]) / 2.0);
    }

    [[nodiscard]] Link moved(const GridMove& move) const {
        Link link = *this;
        link.ends = {move.point(ends[0]), move.point(ends[1])};
        link.pivot = pivot ? std::optional(move.point(*pivot)) : std::nullopt;
        if (type == LinkType::Hinge) {
            // A mirror reverses the sense of a turn.
            link.axis = GridMove().point(move.direction(move.mirrorAxis ? -axis : axis)) + 0.0;
        }
        return link;
    }

    bool operator==(const Link&) const = default;
};

/// It is edited as an EntityList is, so that one piece of code serves both.
class LinkList : public Slots<Link> {
public:
    void set(LinkId id, Link link) { edit(id) = std::move(link); }
};

} // namespace corbel
