#include "engine/blocks/grid_move.h"

#include <cmath>

namespace corbel {

GridMove GridMove::about(const IntBox& cells, int step) const {
    GridMove kept{Int3(0), quarterTurns, mirrorAxis};
    const IntBox turned = kept(cells);
    // Rounding toward zero makes the next turn undo this one's shift, so turning never drifts.
    kept.offset = cells.min - turned.min + (cells.size() - turned.size()) / (2 * step) * step;
    return kept;
}

GridMove GridMove::then(const GridMove& next) const {
    const bool mirrors = mirrorAxis.has_value() != next.mirrorAxis.has_value();
    GridMove both{Int3(next.direction(offset)) + next.offset, 0, mirrors ? std::optional(0) : std::nullopt};
    const Vec3 probe(0, 0, 1);
    while (both.direction(probe) != next.direction(direction(probe))) {
        ++both.quarterTurns;
    }
    return both;
}

GridMove GridMove::inverse() const {
    return GridMove{-offset}.then({.quarterTurns = (4 - quarterTurns) % 4}).then({.mirrorAxis = mirrorAxis});
}

Vec3 GridMove::direction(Vec3 vector) const {
    if (mirrorAxis) {
        vector[*mirrorAxis] = -vector[*mirrorAxis];
    }
    for (int turn = 0; turn < quarterTurns; ++turn) {
        vector = {vector.z, vector.y, -vector.x};
    }
    return vector;
}

Vec3 GridMove::point(const Vec3& at) const {
    return round((direction(at) + toMetres(offset)) * 1e6) / 1e6;
}

double GridMove::yaw(double degrees) const {
    if (mirrorAxis) {
        degrees = (*mirrorAxis == 0 ? 0 : 180) - degrees;
    }
    const double turned = std::round(std::remainder(degrees + 90 * quarterTurns, 360) * 1e6) / 1e6;
    return turned == -180 ? 180 : turned;
}

IntBox GridMove::operator()(IntBox cells) const {
    if (mirrorAxis) {
        cells.min[*mirrorAxis] = -std::exchange(cells.max[*mirrorAxis], -cells.min[*mirrorAxis]);
    }
    for (int turn = 0; turn < quarterTurns; ++turn) {
        cells = {{cells.min.z, cells.min.y, -cells.max.x}, {cells.max.z, cells.max.y, -cells.min.x}};
    }
    return cells.moved(offset);
}

Shape GridMove::operator()(Shape shape) const {
    shape = mirrorAxis && !shape.isCube() ? shape.mirrored(*mirrorAxis) : shape;
    for (int turn = 0; turn < quarterTurns && !shape.isCube(); ++turn) {
        shape = shape.turned(1);
    }
    return shape;
}

Block GridMove::operator()(Block block) const {
    block.cell = (*this)(block.cells()).min;
    block.kind.shape = (*this)(block.kind.shape);
    return block;
}

BlockRun GridMove::operator()(const BlockRun& run) const {
    const IntBox cells = (*this)(run.cells());
    return {{cells.min, (*this)(run.first).kind}, cells.size() / int{run.first.kind.side}};
}

BlockGrid GridMove::operator()(const BlockGrid& blocks) const {
    BlockGrid moved;
    blocks.forEach([&](const Block& block) { moved.insert((*this)(block)); });
    return moved;
}

} // namespace corbel
