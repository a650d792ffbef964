#include "engine/edits/frames/framing.h"

namespace corbel {

std::optional<Frame> commonFrameOf(const BlockGrid& blocks) {
    std::optional<Frame> common;
    bool isMixed = false;
    if (!blocks.hasParts()) {
        return Frame();
    }
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        isMixed = isMixed || (common && *common != chunk.part()->frame);
        common = chunk.part()->frame;
    });
    return isMixed ? std::nullopt : common;
}

Frame mainFrameOf(const BlockGrid& blocks) {
    if (const std::optional<Frame> common = commonFrameOf(blocks)) {
        return *common;
    }
    std::map<PartRef, double> volumes;
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        const Part& part = *chunk.part();
        double& volume = volumes[PartRef({part.frame})];
        for (const BlockChunk::Entry& entry : chunk.palette()) {
            volume += entry.cells * part.cell.x * part.cell.y * part.cell.z;
        }
    });
    return std::ranges::max_element(volumes, {}, [](const auto& entry) { return entry.second; })->first->frame;
}

Box boundsIn(const Frame& frame, const BlockGrid& blocks) {
    if (frame.isWorld()) {
        return blocks.bounds();
    }
    const Pose back = frame.inverse().pose();
    Box around;
    blocks.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        const Part& part = *chunk.part();
        const Pose within = back.carrying(part.pose);
        IntBox{Int3(0), {1, BlockChunk::side, BlockChunk::side}}.forEach([&](const Int3& start) {
            if (const std::uint16_t row = chunk.row(start.y, start.z); row != 0) {
                const IntBox cells{start + axisStep(0, std::countr_zero(row)), start + Int3(std::bit_width(row), 1, 1)};
                const Box box = part.boxOf(cells.moved(key * BlockChunk::side));
                around.include(part.frame == frame && !part.beam ? box : box.placed(within));
            }
        });
    });
    return around;
}

BlockKind coarsestKindIn(const BlockGrid& blocks) {
    double size = blocks.empty() ? cellSize : fineCellSize;
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        for (const BlockChunk::Entry& entry : chunk.palette()) {
            size = entry.cells > 0 && !entry.kind.part.isBeam() ? std::max(size, entry.kind.size()) : size;
        }
    });
    const PartRef grid({commonFrameOf(blocks).value_or(Frame()), size < cellSize});
    return {.side = static_cast<std::uint8_t>(size / grid->cell.x), .part = grid};
}

GridMove moveWithin(const Frame& frame, const GridMove& move, const GridMove& first) {
    if (frame.isWorld()) {
        return first == GridMove() ? move : first.then(move);
    }
    return first.then({.frame = frame.inverse()}).then(move).then({.frame = frame});
}

GridMove shiftWithin(const Frame& frame, const Vec3& metres) {
    if (metres == Vec3(0) || (frame.isWorld() && toMetres(cellAt(metres)) == metres)) {
        return {cellAt(metres)};
    }
    return {.frame = Frame::of({frame.pose().rotation * metres})};
}

Pose poseOf(const GridMove& move) {
    return move.frame.pose().carrying(Frame{toMetres(move.offset), 90.0 * move.quarterTurns}.pose());
}

BlockRun regridded(const BlockRun& run, const Frame& frame) {
    constexpr double rounding = 1e-4;
    if (run.first.kind.part->frame == frame) {
        return run;
    }
    BlockRun local = GridMove{.frame = frame.inverse()}(run);
    PartForm form = *local.first.kind.part;
    const Frame rest = std::exchange(form.frame, frame);
    const double step = form.isFine ? local.first.kind.size() : fineCellSize;
    const Vec3 shift = round(rest.at / step) * step;
    if (length(Vec3(rest.yaw, rest.pitch, rest.roll)) + distance(shift, rest.at) > rounding ||
        (!form.isFine && !form.beam && shift != Vec3(0))) {
        return run;
    }
    if (form.beam) {
        form.beam->from += shift;
        form.beam->to += shift;
    } else {
        local.first.cell += Int3(shift / fineCellSize);
    }
    const PartRef part(form);
    local.first.cell += part->origin - std::exchange(local.first.kind.part, part)->origin;
    return local;
}

BlockRun refined(const BlockRun& box, double size) {
    const Part& old = *box.first.kind.part;
    const Box room = old.boxOf(box.cells());
    BlockKind kind = box.first.kind;
    kind.part = PartRef({old.frame, size < cellSize});
    kind.side = static_cast<std::uint8_t>(size / kind.part->cell.x);
    return {{kind.part->cellsIn(room).min, kind}, Int3(room.size() / size)};
}

} // namespace corbel
