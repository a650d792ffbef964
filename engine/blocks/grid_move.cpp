#include "engine/blocks/grid_move.h"

namespace corbel {

GridMove GridMove::about(const IntBox& cells, int step) const {
    GridMove kept{Int3(0), quarterTurns, mirrorAxis};
    const IntBox turned = kept(cells);
    // Rounding toward zero makes the next turn undo this one's shift, so turning never drifts.
    kept.offset = cells.min - turned.min + (cells.size() - turned.size()) / (2 * step) * step;
    return kept;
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
