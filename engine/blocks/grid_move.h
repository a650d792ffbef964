#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

/// Takes a grid onto a grid: a mirroring, then quarter turns about the upright axis, then a move, all within `frame`.
struct GridMove {
    Int3 offset{0};
    int quarterTurns = 0;          ///< counter-clockwise from above, 0 to 3
    std::optional<int> mirrorAxis; ///< across the plane through the origin
    Frame frame;

    /// The same turn and mirroring, but with `cells` staying as nearly in place as steps of `step` cells allow.
    [[nodiscard]] GridMove about(const IntBox& cells, int step = 1) const;

    /// This move, followed by `next`. It and the inverse mirror across x, if at all.
    [[nodiscard]] GridMove then(const GridMove& next) const;
    [[nodiscard]] GridMove inverse() const;

    [[nodiscard]] Vec3 direction(Vec3 vector) const;
    /// In metres, to the nearest millionth, so that moving there and back gives the same digits.
    [[nodiscard]] Vec3 point(const Vec3& at) const;
    /// In degrees, from -180 to 180.
    [[nodiscard]] double yaw(double degrees) const;

    /// For cells of the world's own grid. With a frame, it gives those that hold the result.
    IntBox operator()(IntBox cells) const;
    /// For a move without a frame.
    Face operator()(Face face) const;
    Shape operator()(Shape shape) const;
    Block operator()(Block block) const;
    BlockRun operator()(const BlockRun& run) const;
    BlockGrid operator()(const BlockGrid& blocks) const;
    bool operator==(const GridMove&) const = default;

private:
    [[nodiscard]] GridMove withoutFrame() const { return {offset, quarterTurns, mirrorAxis}; }
    /// What it does to a part that lies in `own`: a move within that part's grid, and the part's new frame.
    [[nodiscard]] GridMove onFrame(const Frame& own) const;
    /// A frame that lies on the world's grid is taken into the offset and the turns.
    [[nodiscard]] GridMove simplified() const;
};

} // namespace corbel
