#include "engine/edits/shapes/straight_forms.h"

namespace corbel {

BlockRun boxFrom(const Block& anchor, const Int3& reach) {
    return {{anchor.cell + min(reach, 0) * int{anchor.kind.side}, anchor.kind}, abs(reach) + 1};
}

std::vector<BlockRun> lineOf(const BlockRun& box, const Int3& direction, int depthAxis) {
    const int side = box.first.kind.side;
    const Int3 depth = axisStep(depthAxis, box.count[depthAxis] - 1);
    const Int3 goal = (box.count - 1 - depth) * direction;
    const Cell start = box.first.cell - min(goal, 0) * side;
    std::vector<BlockRun> runs{boxFrom({start, box.first.kind}, depth)};
    for (Int3 at(0); at != goal;) {
        const Vec3 behind = Vec3(notEqual(at, goal)) * (2.0 - (Vec3(abs(at)) + 0.5) / Vec3(max(abs(goal), 1)));
        const int axis = largestAxis(behind);
        at[axis] += goal[axis] < 0 ? -1 : 1;
        runs.push_back(boxFrom({start + at * side, box.first.kind}, depth));
    }
    return runs;
}

std::vector<BlockRun> sidesOf(BlockRun box, std::initializer_list<int> axes, int layers) {
    std::vector<BlockRun> runs;
    for (const int axis : axes) {
        if (box.count[axis] <= 2 * layers) {
            runs.push_back(box);
            break;
        }
        BlockRun side = box;
        side.count[axis] = layers;
        runs.push_back(side);
        side.first.cell[axis] = box.cells().max[axis] - layers * box.first.kind.side;
        runs.push_back(side);
        box.first.cell[axis] += layers * box.first.kind.side;
        box.count[axis] -= 2 * layers;
    }
    return runs;
}

std::vector<BlockRun> stairsOf(const BlockRun& box, Face heading) {
    const IntBox cells = box.cells();
    const int steps = cells.size()[heading.axis];
    std::vector<BlockRun> runs;
    for (int step = 0; step < steps; ++step) {
        BlockRun& run = runs.emplace_back(BlockRun{{cells.min, {box.first.kind.material, 1}}, cells.size()});
        run.first.cell[heading.axis] += heading.sign > 0 ? step : steps - 1 - step;
        run.count[heading.axis] = 1;
        run.count.y = ((step + 1) * cells.size().y + steps - 1) / steps;
    }
    return runs;
}

std::vector<BlockRun> battlementsOf(BlockRun box, int layers, int merlon) {
    if (box.count.y <= merlon) {
        return sidesOf(box, {0, 2}, layers);
    }
    box.count.y -= merlon;
    std::vector<BlockRun> runs = sidesOf(box, {0, 2}, layers);
    for (BlockRun top : std::vector<BlockRun>(runs)) {
        top.first.cell.y = box.cells().max.y;
        top.count.y = 1;
        top.forEach([&](const Block& block) {
            const Int3 at = (block.cell - box.first.cell) / int{block.kind.side};
            const Int3 inset = min(at, box.count - 1 - at);
            if (std::max(inset.x, inset.z) < layers || std::max(inset.x, inset.z) / merlon % 2 == 0) {
                runs.push_back({block, {1, merlon, 1}});
            }
        });
    }
    return runs;
}

} // namespace corbel
