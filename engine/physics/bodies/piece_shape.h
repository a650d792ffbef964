#pragma once

#include "engine/physics/collision/compound_shape.h"
#include <limits>

namespace corbel {

/// What never changes about a piece: its blocks, in a grid of its own, and all that follows from them.
struct PieceShape {
    /// `sortedBlocks` are in grid order, and there is at least one.
    PieceShape(std::vector<Block> sortedBlocks, const MaterialTable& materials);

    /// Where its grid lies when its centre of mass is at `pose`.
    [[nodiscard]] Pose gridPoseFor(const Pose& pose) const { return {pose.toWorld(-centre), pose.rotation}; }

    /// Stands for all of them where one building and one material are named.
    [[nodiscard]] const BlockKind& typicalKind() const { return blocks[blocks.size() / 2].kind; }

    [[nodiscard]] bool isUnbreakable() const { return weakest >= 1e6 * limits::maxFigure; }
    /// To a point in its grid.
    [[nodiscard]] const Block& nearestBlock(const Vec3& point) const;

    std::vector<Block> blocks;
    std::int64_t count; ///< of those, with all that are in bundles
    double mass = 0;
    Vec3 centre{0}; ///< of mass, in its grid
    Mat3 inertia{0};
    Mat3 inverseInertia{0};
    double weakest = std::numeric_limits<double>::max(); ///< the lowest limit of stress among its blocks, in pascals
    double finest = std::numeric_limits<double>::max();  ///< the least thickness of any of its blocks
    CompoundShape collider;                              ///< relative to the centre of mass
    Mat3 boxAxes{1};          ///< those of its grid, or of a turned part if they fit it better
    Box box;                  ///< around it in those axes, from the centre of mass
    double leastFill = 1;     ///< the least share of its box that a hollow beam takes up
    double crushingForce = 0; ///< that its largest mean section bears, in newtons
    double radius = 0;
    bool isChiselled = false; ///< any of its blocks
    bool isDuctile = false;   ///< the same
    std::uint64_t digest = 0;
};

/// Stands for a block by what it is, not by where its material or building is listed in the file.
std::uint64_t digestOf(const Block& block, const MaterialTable& materials);

/// A piece's own grid starts near its middle, so that numbers stay small, and on a multiple of the largest block's
/// side, so that patterns stay where they were. Other parts than the world's own keep their places, and so the origin.
inline Cell gridOriginFor(std::span<const Block> sortedBlocks) {
    if (!sortedBlocks.back().kind.part.isWorld()) {
        return Cell(0);
    }
    const IntBox cells = cellsAround(sortedBlocks);
    constexpr int alignment = blockSides.back();
    return floorToInt(Vec3(cells.min + cells.max) / (2.0 * alignment)) * alignment;
}

} // namespace corbel
