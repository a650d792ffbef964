#include "engine/blocks/grid_move.h"

#include "engine/math/trigonometry.h"
#include <cmath>

namespace corbel {

GridMove GridMove::about(const IntBox& cells, int step) const {
    GridMove kept{Int3(0), quarterTurns, mirrorAxis};
    const IntBox turned = kept(cells);
    // Rounding toward zero makes the next turn undo this one's shift, so turning never drifts.
    kept.offset = cells.min - turned.min + (cells.size() - turned.size()) / (2 * step) * step;
    return kept;
}

GridMove GridMove::simplified() const {
    constexpr double rounding = 1e-4;
    const Vec3 cells = round(frame.at / cellSize);
    const double turns = std::round(frame.yaw / 90);
    if (frame.isWorld() || length(Vec3(frame.yaw - 90 * turns, frame.pitch, frame.roll)) > rounding / 10 ||
        distance(cells * cellSize, frame.at) > rounding) {
        return *this;
    }
    return withoutFrame().then({Int3(cells), static_cast<int>(std::remainder(turns, 4)) & 3});
}

GridMove GridMove::onFrame(const Frame& own) const {
    if (own.isWorld()) {
        return simplified();
    }
    // A mirror across x reverses a yaw and a roll, and passes on into the frame.
    const GridMove plain = withoutFrame().then({});
    const double sense = mirrorAxis ? -1 : 1;
    const Frame moved{plain.point(own.at), normalisedDegrees(sense * own.yaw + 90 * plain.quarterTurns), own.pitch,
                      sense * own.roll + 0.0};
    const GridMove within{.mirrorAxis = plain.mirrorAxis, .frame = frame.carrying(moved)};
    return frame.isWorld() ? within : within.simplified();
}

GridMove GridMove::then(const GridMove& next) const {
    if (!frame.isWorld() || !next.frame.isWorld()) {
        const GridMove after = next.onFrame(frame);
        GridMove both = withoutFrame().then(after.withoutFrame());
        both.frame = after.frame;
        return both;
    }
    const bool mirrors = mirrorAxis.has_value() != next.mirrorAxis.has_value();
    GridMove both{Int3(next.direction(offset)) + next.offset, 0, mirrors ? std::optional(0) : std::nullopt};
    const Vec3 probe(0, 0, 1);
    while (both.direction(probe) != next.direction(direction(probe))) {
        ++both.quarterTurns;
    }
    return both;
}

GridMove GridMove::inverse() const {
    const GridMove back =
        GridMove{-offset}.then({.quarterTurns = (4 - quarterTurns) % 4}).then({.mirrorAxis = mirrorAxis});
    return frame.isWorld() ? back : GridMove{.frame = frame.inverse()}.then(back);
}

Vec3 GridMove::direction(Vec3 vector) const {
    if (mirrorAxis) {
        vector[*mirrorAxis] = -vector[*mirrorAxis];
    }
    for (int turn = 0; turn < quarterTurns; ++turn) {
        vector = {vector.z, vector.y, -vector.x};
    }
    return frame.isWorld() ? vector : frame.pose().rotation * vector;
}

Vec3 GridMove::point(const Vec3& at) const {
    const Vec3 within = withoutFrame().direction(at) + toMetres(offset);
    return round((frame.isWorld() ? within : frame.pose().toWorld(within)) * 1e6) / 1e6;
}

double GridMove::yaw(double degrees) const {
    if (mirrorAxis) {
        degrees = (*mirrorAxis == 0 ? 0 : 180) - degrees;
    }
    return normalisedDegrees(degrees + 90 * quarterTurns + frame.yaw);
}

IntBox GridMove::operator()(IntBox cells) const {
    if (mirrorAxis) {
        cells.min[*mirrorAxis] = -std::exchange(cells.max[*mirrorAxis], -cells.min[*mirrorAxis]);
    }
    for (int turn = 0; turn < quarterTurns; ++turn) {
        cells = {{cells.min.z, cells.min.y, -cells.max.x}, {cells.max.z, cells.max.y, -cells.min.x}};
    }
    cells = cells.moved(offset);
    return frame.isWorld() ? cells : cellsCovering(toMetres(cells).placed(frame.pose()));
}

Face GridMove::operator()(Face face) const {
    const Vec3 way = direction(face.step());
    const int axis = largestAxis(abs(way));
    return {axis, way[axis] < 0 ? -1 : 1};
}

Shape GridMove::operator()(Shape shape) const {
    shape = mirrorAxis && !shape.isCube() ? shape.mirrored(*mirrorAxis) : shape;
    for (int turn = 0; turn < quarterTurns && !shape.isCube(); ++turn) {
        shape = shape.turned(1);
    }
    return shape;
}

Block GridMove::operator()(Block block) const {
    if (block.kind.part.isWorld() && frame.isWorld()) {
        block.cell = (*this)(block.cells()).min;
        block.kind.shape = (*this)(block.kind.shape);
        return block;
    }
    const BlockRun run = (*this)(BlockRun::within(block));
    block = run.first;
    block.kind.bundle = Bundle(run.count);
    return block;
}

BlockRun GridMove::operator()(const BlockRun& run) const {
    const Part& old = *run.first.kind.part;
    GridMove within = onFrame(old.frame);
    PartForm form{std::exchange(within.frame, {}), old.isFine, old.beam, old.salt};
    IntBox cells = run.cells().moved(-old.origin);
    if (std::optional<Beam>& beam = form.beam) {
        const Vec3 upright = within.direction(beam->rotation() * upward);
        *beam = {within.point(beam->from), within.point(beam->to), beam->section};
        const Vec3 rolled = conjugate(beam->rotation()) * upright;
        beam->roll = normalisedDegrees(glm::degrees(arcTangent(rolled.z, rolled.y)));
    } else {
        within.offset *= old.isFine ? fineCells : 1;
        cells = within(cells);
    }
    BlockKind kind = run.first.kind.single();
    kind.part = PartRef(form);
    kind.shape = within(kind.shape);
    return {{cells.min + kind.part->origin, kind}, cells.size() / int{kind.side}};
}

BlockGrid GridMove::operator()(const BlockGrid& blocks) const {
    BlockGrid moved;
    blocks.forEach([&](const Block& block) { moved.insert((*this)(block)); });
    return moved;
}

} // namespace corbel
