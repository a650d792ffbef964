#pragma once

#include "engine/level/level.h"

namespace corbel {

/// A block that carries an entity or the end of a link.
struct Host {
    Block block;
    std::optional<std::uint32_t> rubble; ///< the index of the kept rubble that it is in
    double distance = 0;
};

/// Of a solid prop: the unseen block that it is on.
std::optional<Block> bodyBlockOf(const Entity& entity, const Level& level);

/// Finds which blocks things are on. No file says so: it follows from their places alone.
class HostFinder {
public:
    /// How far from a block an entity may be, and still be on it. A link's end must be in its block, but for rounding.
    static constexpr double entityReach = 0.3;
    static constexpr double linkReach = 0.02;

    /// `level` must outlive it.
    explicit HostFinder(const Level& level);

    [[nodiscard]] std::optional<Host> hostOf(const Entity& entity) const;
    /// None if an end is in no block. An end on the face between two blocks takes the one that joins two buildings.
    [[nodiscard]] std::optional<std::array<Host, 2>> hostsOf(const Link& link) const;
    /// The blocks within reach that are nearest to the point: fixed ones first, and then in grid order.
    [[nodiscard]] std::vector<Host> nearest(const Vec3& point, double reach) const;

private:
    const Level& level_;
    BoxIndex rubble_;
};

} // namespace corbel
