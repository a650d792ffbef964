#include "engine/edits/shapes/arches.h"

#include "engine/edits/shapes/carving.h"

namespace corbel {
namespace {

/// Keeps what is outside an opening from `start` over `span` blocks, whose crown is at `top`.
DistanceField aroundOpening(int axis, int start, int span, int top) {
    const double radius = span / 2.0;
    const double rise = std::min<double>(radius, top);
    return [=](const Vec3& point) {
        const double height = std::max(0.0, point.y - (top - rise)) / rise;
        return (1 - std::hypot((point[axis] - start - radius) / radius, height)) * rise;
    };
}

void addPierFootings(const BlockRun& run, const GapFinder& gapUnder, std::vector<BlockRun>& runs) {
    run.forEach([&](const Block& foot) {
        double gap = 0;
        IntBox{Int3(0), {2, 1, 2}}.forEach(
            [&](const Int3& corner) { gap = std::max(gap, gapUnder(foot.cell + corner * int{foot.kind.side})); });
        if (const int blocks = static_cast<int>(std::ceil(gap / foot.kind.side - 0.05)); blocks > 0) {
            runs.push_back({{foot.cell - axisStep(1, blocks * foot.kind.side), foot.kind}, {1, blocks, 1}});
        }
    });
}

void addParapets(const BlockRun& box, int axis, std::vector<BlockRun>& runs) {
    const int across = 2 - axis;
    const IntBox cells = box.cells();
    const Shape coping = Shape()
                             .with(Edge::between({1, 1}, {across, 1}), Cut::Slope)
                             .with(Edge::between({1, 1}, {across, -1}), Cut::Slope);
    for (const int place : {cells.min[across], cells.max[across] - 1}) {
        BlockRun course{{cells.min, {box.first.kind.material, 1}}};
        course.first.cell.y = cells.max.y;
        course.first.cell[across] = place;
        course.count[axis] = cells.size()[axis];
        runs.push_back(course);
        ++course.first.cell.y;
        course.first.kind.shape = coping;
        runs.push_back(course);
    }
}

} // namespace

std::vector<BlockRun> archesIn(const BlockRun& box, int axis, int count) {
    const int length = box.count[axis];
    count = std::min(count, (length - 1) / 3);
    BlockRun slice{{box.first.cell, {box.first.kind.material, box.first.kind.side}}, box.count};
    if (count < 1 || box.count.y < 2) {
        return {slice};
    }
    const int pier = std::max(1, length / count / 6);
    const int clear = length - 2 - (count - 1) * pier;
    std::vector<DistanceField> openings;
    for (int arch = 0, start = 1; arch < count; ++arch) {
        // The middle one takes what is left over.
        const int span = clear / count + (arch == count / 2 ? clear % count : 0);
        openings.push_back(aroundOpening(axis, start, span, box.count.y - 1));
        start += span + pier;
    }
    slice.count[2 - axis] = 1;
    std::vector<BlockRun> runs = largestPartOf(carve(slice, openings));
    for (BlockRun& run : runs) {
        run.count[2 - axis] = box.count[2 - axis];
    }
    return runs;
}

std::vector<BlockRun> bridgeIn(const BlockRun& box, int axis, int count, const GapFinder& gapUnder) {
    std::vector<BlockRun> runs = archesIn(box, axis, count);
    for (BlockRun run : gapUnder&& box.count.y > 1 ? runs : std::vector<BlockRun>()) {
        if (run.first.cell.y == box.first.cell.y && run.first.kind.shape.isCube()) {
            run.count.y = 1;
            addPierFootings(run, gapUnder, runs);
        }
    }
    if (box.cells().size()[2 - axis] * cellSize >= 2.5) {
        addParapets(box, axis, runs);
    }
    return runs;
}

} // namespace corbel
