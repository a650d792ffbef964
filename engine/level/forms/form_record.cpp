#include "engine/level/forms/form_record.h"

namespace corbel {
namespace {

/// What a move does to the directions of a part's grid, when it takes that grid onto another.
GridMove turnBetween(const Part& from, const Part& to, const GridMove& move) {
    const auto imageOf = [&](int axis) { return round(move.direction(from.axes[axis]) * to.axes); };
    const bool mirrors = cross(imageOf(2), imageOf(0)).y < 0;
    GridMove turn{.mirrorAxis = mirrors ? std::optional(0) : std::nullopt};
    while (turn.quarterTurns < 3 && turn.direction(Vec3(0, 0, 1)) != imageOf(2)) {
        ++turn.quarterTurns;
    }
    return turn;
}

} // namespace

FormRecord FormRecord::ofBeams(const BeamOptions& options, const Frame& frame, const std::array<Vec3, 2>& points,
                               MaterialId material) {
    const PartRef grid({frame, true});
    const Int3 low = floorToInt(min(points[0], points[1]) / fineCellSize + 0.5);
    const Int3 high = floorToInt(max(points[0], points[1]) / fineCellSize + 0.5);
    return {
        .purpose = Purpose::Beams,
        .spec = {.box = {{grid->origin + low, {.material = material, .side = 1, .part = grid}}, max(high - low, 1)}},
        .beams = options,
        .points = {GridMove().point(points[0]), GridMove().point(points[1])}};
}

FormRecord FormRecord::moved(const GridMove& move) const {
    FormRecord form = *this;
    form.spec.box = move(spec.box);
    const GridMove turn = turnBetween(*part(), *form.part(), move);
    form.spec.direction = Int3(turn.direction(spec.direction));
    form.spec.growth = turn(spec.growth);
    form.spec.heading = turn(spec.heading);
    form.spec.turn = spec.turn.then(turn);
    if (purpose == Purpose::Beams) {
        const auto moved = [&](const Vec3& point) {
            return form.box().centre() + turn.direction(point - box().centre());
        };
        const FormRecord anew =
            ofBeams(beams, form.part()->frame, {moved(points[0]), moved(points[1])}, spec.box.first.kind.material);
        form.spec = {.box = anew.spec.box, .turn = form.spec.turn};
        form.points = anew.points;
    }
    return form;
}

FormRecord FormRecord::in(const Frame& frame) const {
    FormRecord form = *this;
    form.spec.box = inFrame(spec.box, frame);
    return form;
}

FormRecord FormRecord::withBox(const BlockRun& wanted) const {
    FormRecord form = *this;
    form.spec.box = wanted;
    const Vec3 low = form.box().min - box().min;
    const Vec3 high = form.box().max - box().max;
    for (int axis = 0; axis < 3 && purpose == Purpose::Beams; ++axis) {
        const bool isFlat = spec.box.count[axis] == 1;
        const std::size_t upper = points[1][axis] > points[0][axis] ? 1 : 0;
        form.points[upper][axis] += isFlat ? low[axis] : high[axis];
        form.points[1 - upper][axis] += low[axis];
        form.spec.box.count[axis] = isFlat ? 1 : wanted.count[axis];
    }
    form.points = {GridMove().point(form.points[0]), GridMove().point(form.points[1])};
    return form;
}

FormList FormList::moved(const GridMove& move) const {
    FormList list;
    std::ranges::transform(found, std::back_inserter(list.found), move);
    std::ranges::transform(records, std::back_inserter(list.records),
                           [&](const FormRecord& form) { return form.moved(move); });
    return list;
}

Frame movedFrame(const Frame& frame, const GridMove& move) {
    return move(Block::firstOf({.part = PartRef({frame})})).kind.part->frame;
}

} // namespace corbel
