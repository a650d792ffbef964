#pragma once

#include "engine/blocks/grid_move.h"

namespace corbel {

/// An upright plane that repeats edits on its other side.
struct MirrorPlane {
    /// It may halve the smallest block.
    static constexpr double step = cellSize / 2;

    int axis = 0;
    Vec3 through{0};

    [[nodiscard]] GridMove reflection() const {
        return {axisStep(axis, static_cast<int>(std::lround(through[axis] / step))), 0, axis};
    }
    [[nodiscard]] Vec3 reflect(Vec3 point) const {
        point[axis] = toMetres(reflection().offset)[axis] - point[axis];
        return point;
    }
    /// Where an edit goes: where it was made, and with a mirror also to its reflection.
    static std::vector<GridMove> movesFor(const GridMove& move, const std::optional<MirrorPlane>& mirror) {
        return mirror ? std::vector{move, move.then(mirror->reflection())} : std::vector{move};
    }

    /// The part of it to draw.
    [[nodiscard]] Box pane() const {
        return Box::around((through + reflect(through)) / 2.0 + upward * 4.0,
                           Vec3(14, 10, 14) * Vec3(1 - axisStep(axis)));
    }
    bool operator==(const MirrorPlane&) const = default;
};

/// The middle of the walls of a block's building, at that block's height. Eaves, steps and frames are left out, as they
/// would pull it to one side.
inline Vec3 middleOfStorey(const Block& block, const BlockGrid& blocks) {
    IntBox layer = BlockGrid::allCells();
    layer.min.y = block.cell.y;
    layer.max.y = block.cell.y + 1;
    Box plain;
    Box all;
    blocks.forEachIn(layer, [&](const Block& other) {
        if (other.kind.building == block.kind.building) {
            all.include(other.bounds());
            plain.include(other.kind.shape.isCube() ? other.bounds() : Box());
        }
    });
    return (plain.empty() ? all : plain).centre();
}

} // namespace corbel
