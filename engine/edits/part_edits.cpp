#include "engine/edits/part_edits.h"

namespace corbel {
namespace {

std::vector<Block> blocksWithin(const BlockGrid& blocks, const BlockRun& run) {
    std::vector<Block> found = blocks.blocksIn(run.cells());
    const PartRef grid = run.first.kind.part;
    if (blocks.hasParts()) {
        blocks.forEachNear(run.bounds(), [&](const Block& block) {
            if (block.kind.part != grid && block.kind.part->frame == grid->frame &&
                grid->boxOf(run.cells()).grown(-1e-3).contains(grid->pose.toLocal(block.centre()))) {
                found.push_back(block);
            }
        });
    }
    return found;
}

} // namespace

BlockRun onWorldGrid(BlockRun run) {
    run.first.cell -= std::exchange(run.first.kind.part, {})->origin;
    return run;
}

BlockRun onGridOf(PartRef part, BlockRun run) {
    run.first.cell += part->origin;
    run.first.kind.part = part;
    // A fine block lies at a multiple of its size, so one that does not is made of the smallest.
    if (BlockKind& kind = run.first.kind;
        part.isFine() && (kind.side > 2 || run.first.cell % int{kind.side} != Int3(0))) {
        run.count *= int{std::exchange(kind.side, 1)};
        kind.shape = {};
    }
    return run;
}

Result<BlockEdit> editOnGridOf(PartRef part, const IntBox& cells, const Level& level,
                               const std::function<Result<BlockEdit>(const Level& local)>& edit) {
    if (part.isWorld()) {
        return edit(level);
    }
    Level local{.materials = level.materials, .buildings = level.buildings};
    BlockEdit whole{level};
    level.blocks.forEachIn(cells, [&](const Block& block) {
        local.blocks.insert(onWorldGrid(BlockRun::within(block)));
        whole.level.blocks.erase(block);
        whole.level.blocks.insert(BlockRun::within(block));
    });
    return edit(local).map([&](const BlockEdit& done) {
        const BlockGrid::Changes changes = done.level.blocks.changesSince(local.blocks);
        BlockGrid gone;
        std::ranges::for_each(changes.removed, [&](const Block& block) { gone.insert(onGridOf(part, {block})); });
        whole = eraseBlocks(whole.level, gone);
        for (const Block& block : changes.added) {
            if (const BlockRun run = onGridOf(part, {block}); !whole.level.blocks.firstInTheWayOf(run)) {
                whole.level.blocks.insert(run);
                whole.added.insert(run);
            }
        }
        return whole;
    });
}

void splitBlocksCutBy(const BlockRun& cut, const BlockTest& isEditable, Level& level) {
    const PartRef grid = cut.first.kind.part;
    if (grid.isBeam() || (!level.blocks.hasParts() && !grid.isFine())) {
        return;
    }
    const Box room = grid->boxOf(cut.cells());
    for (const Block& block : level.blocks.blocksNear(cut.bounds())) {
        const Box own = block.box();
        const bool isCut = own.overlaps(room.grown(-1e-3)) && !(room.contains(own.min) && room.contains(own.max));
        const bool isCoarser = grid.isFine() && block.kind.shape.isCube() && block.kind.size() > cut.first.kind.size();
        if (!isCut || block.kind.part.isBeam() || block.kind.part->frame != grid->frame ||
            (!isCoarser && block.kind.bundle.isSingle()) || !isEditable(block)) {
            continue;
        }
        BlockRun run = BlockRun::within(block);
        if (isCoarser) {
            run.first.kind.part = grid;
            run.first.kind.side = cut.first.kind.side;
            run = {{grid->cellsIn(own).min, run.first.kind}, Int3(own.size() / cut.first.kind.size())};
        }
        level = eraseBlocks(level, BlockGrid({&block, 1})).level;
        level.blocks.insert(run);
    }
}

BlockGrid cutOutBlocks(std::span<const BlockRun> runs, const BlockTest& isEditable, Level& level) {
    std::ranges::for_each(runs, [&](const BlockRun& run) { splitBlocksCutBy(run, isEditable, level); });
    BlockGrid found;
    for (const BlockRun& run : runs) {
        for (const Block& block :
             run.first.kind.part.isBeam() ? wholeMemberOf(run.first, level.blocks) : blocksWithin(level.blocks, run)) {
            if (isEditable(block) && !found.holds(block)) {
                found.insert(block);
            }
        }
    }
    return found;
}

Vec3 pivotOf(const BlockGrid& blocks) {
    std::optional<Frame> frame;
    Pose pose;
    Box around;
    blocks.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        if (!frame) {
            frame = chunk.part()->frame;
            pose = frame->pose();
        }
        // The first and the last cell of each row are enough to bound a chunk.
        IntBox{Int3(0), {1, BlockChunk::side, BlockChunk::side}}.forEach([&](const Int3& start) {
            if (const std::uint16_t row = chunk.row(start.y, start.z); row != 0) {
                for (const int x : {std::countr_zero(row), static_cast<int>(std::bit_width(row)) - 1}) {
                    const Cell cell = key * BlockChunk::side + start + axisStep(0, x);
                    around.include(pose.toLocal(chunk.part()->boundsOf({cell, cell + 1}).centre()));
                }
            }
        });
    });
    return frame ? pose.toWorld(toMetres(cellAt(around.centre() + 1e-3))) : Vec3(0);
}

GridMove turnAbout(const Vec3& pivot, const Frame& angles) {
    const Cell corner = cellAt(pivot + 1e-3);
    return {.offset = -corner,
            .frame = Frame{pivot, angles.yaw, angles.pitch, angles.roll}.carrying({toMetres(corner) - pivot})};
}

} // namespace corbel
