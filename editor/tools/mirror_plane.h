#pragma once

#include "engine/edits/frames/framing.h"
#include "engine/level/forms/form_record.h"

namespace corbel {

/// A plane of a frame's grid that repeats edits on its other side. It is upright in that frame.
struct MirrorPlane {
    /// It may halve a half-metre block.
    static constexpr double step = cellSize / 2;

    int axis = 0;
    Vec3 through{0}; ///< in its frame
    Frame frame;

    [[nodiscard]] GridMove reflection() const { return moveWithin(frame, ownReflection()); }
    [[nodiscard]] Vec3 reflect(const Vec3& point) const { return reflection().point(point); }
    /// Blocks of its own frame stay in that.
    [[nodiscard]] BlockRun reflect(const BlockRun& run) const {
        return run.first.kind.part->frame == frame ? inFrame(ownReflection()(inFrame(run, {})), frame)
                                                   : reflection()(run);
    }
    [[nodiscard]] FormRecord reflect(const FormRecord& form) const {
        return form.part()->frame == frame ? form.in({}).moved(ownReflection()).in(frame) : form.moved(reflection());
    }
    /// Where an edit goes: where it was made, and with a mirror also to its reflection.
    static std::vector<GridMove> movesFor(const GridMove& move, const std::optional<MirrorPlane>& mirror) {
        return mirror ? std::vector{move, moveWithin(mirror->frame, mirror->ownReflection(), move)} : std::vector{move};
    }

    /// The part of it to draw, in its frame.
    [[nodiscard]] Box pane() const {
        return Box::around((through + ownReflection().point(through)) / 2.0 + upward * 4.0,
                           Vec3(14, 10, 14) * Vec3(1 - axisStep(axis)));
    }
    bool operator==(const MirrorPlane&) const = default;

private:
    [[nodiscard]] GridMove ownReflection() const {
        return {axisStep(axis, static_cast<int>(std::lround(through[axis] / step))), 0, axis};
    }
};

/// The middle of the walls of a block's building, at that block's height and in its frame. Eaves, steps, beams and
/// window frames are left out, as they would pull it to one side.
inline Vec3 middleOfStorey(const Block& block, const BlockGrid& blocks) {
    const Frame& frame = block.kind.part->frame;
    const Vec3 centre = frame.pose().toLocal(block.centre());
    Box plain;
    Box all;
    for (const bool isFine : {false, true}) {
        const PartRef grid({frame, isFine});
        IntBox layer = grid->cells;
        layer.min.y = grid->cellsIn({centre, centre}).min.y;
        layer.max.y = layer.min.y + 1;
        blocks.forEachIn(layer, [&](const Block& other) {
            if (other.kind.building == block.kind.building) {
                all.include(other.box());
                plain.include(other.kind.shape.isCube() ? other.box() : Box());
            }
        });
    }
    return all.empty() ? centre : (plain.empty() ? all : plain).centre();
}

} // namespace corbel
