#include "engine/edits/shapes/forms.h"

#include "engine/core/text.h"
#include "engine/edits/part_edits.h"
#include "engine/edits/shapes/arches.h"
#include "engine/edits/shapes/roofs.h"
#include "engine/edits/shapes/round_forms.h"

namespace corbel {
namespace {

using Runs = std::vector<BlockRun>;

/// The way along the ground in which the drag went furthest.
Face headingOf(const Int3& reach) {
    const int axis = std::abs(reach.x) >= std::abs(reach.z) ? 0 : 2;
    return {axis, reach[axis] < 0 ? -1 : 1};
}

int usualArchesOf(int length, const BlockKind& kind) {
    return std::max(1, static_cast<int>(std::lround(length * kind.size() / 9)));
}

int usualDepthOf(Form form, const Sweep& sweep) {
    const int length = std::abs(sweep.reach[headingOf(sweep.reach).axis]) + 1;
    const auto blocksIn = [&](double metres) { return static_cast<int>(std::ceil(metres / sweep.anchor.kind.size())); };
    switch (sweep.growth.axis == 1 ? form : Form::Box) {
    case Form::Walls:
        return blocksIn(3);
    case Form::Shell:
        return blocksIn(3) + 2;
    case Form::Tower:
        return blocksIn(8);
    case Form::Stairs:
        return length;
    case Form::Arch:
        return length / 2 + blocksIn(2);
    case Form::Dome:
        return (diameterOf(sweep.reach) + 1) / 2;
    case Form::Cone:
        return diameterOf(sweep.reach);
    case Form::SpiralStairs:
        return blocksIn(4);
    case Form::Battlements:
        return 2;
    case Form::Bridge:
        return length / usualArchesOf(length, sweep.anchor.kind) / 2 + 1;
    default:
        return 1;
    }
}

BlockRun boxFrom(const Block& anchor, const Int3& reach) {
    return {{anchor.cell + min(reach, 0) * int{anchor.kind.side}, anchor.kind}, abs(reach) + 1};
}

/// Each block shares a face with the last, so that a line holds together.
Runs lineOf(const FormSpec& spec) {
    const int side = spec.box.first.kind.side;
    const Int3 depth = axisStep(spec.growth.axis, spec.box.count[spec.growth.axis] - 1);
    const Int3 goal = (spec.box.count - 1 - depth) * spec.direction;
    const Cell start = spec.box.first.cell - min(goal, 0) * side;
    Runs runs{boxFrom({start, spec.box.first.kind}, depth)};
    for (Int3 at(0); at != goal;) {
        const Vec3 behind = Vec3(notEqual(at, goal)) * (2.0 - (Vec3(abs(at)) + 0.5) / Vec3(max(abs(goal), 1)));
        const int axis = largestAxis(behind);
        at[axis] += goal[axis] < 0 ? -1 : 1;
        runs.push_back(boxFrom({start + at * side, spec.box.first.kind}, depth));
    }
    return runs;
}

Runs sidesOf(BlockRun box, std::initializer_list<int> axes) {
    Runs runs;
    for (const int axis : axes) {
        if (box.count[axis] <= 2) {
            runs.push_back(box);
            break;
        }
        BlockRun side = box;
        side.count[axis] = 1;
        runs.push_back(side);
        side.first.cell[axis] = box.cells().max[axis] - box.first.kind.side;
        runs.push_back(side);
        box.first.cell[axis] += box.first.kind.side;
        box.count[axis] -= 2;
    }
    return runs;
}

/// Of the smallest blocks, whose height a player can step up.
Runs stairsOf(const BlockRun& box, Face heading) {
    const IntBox cells = box.cells();
    const int steps = cells.size()[heading.axis];
    Runs runs;
    for (int step = 0; step < steps; ++step) {
        BlockRun& run = runs.emplace_back(BlockRun{{cells.min, {box.first.kind.material, 1}}, cells.size()});
        run.first.cell[heading.axis] += heading.sign > 0 ? step : steps - 1 - step;
        run.count[heading.axis] = 1;
        run.count.y = ((step + 1) * cells.size().y + steps - 1) / steps;
    }
    return runs;
}

/// Walls whose top layer is merlons. They are counted from both ends, so that each corner has one.
Runs battlementsOf(BlockRun box) {
    if (box.count.y == 1) {
        return sidesOf(box, {0, 2});
    }
    --box.count.y;
    Runs runs = sidesOf(box, {0, 2});
    for (BlockRun top : Runs(runs)) {
        top.first.cell.y = box.cells().max.y;
        top.count.y = 1;
        top.forEach([&](const Block& block) {
            const Int3 at = (block.cell - box.first.cell) / int{block.kind.side};
            if (const Int3 inset = min(at, box.count - 1 - at); inset.x % 2 == 0 && inset.z % 2 == 0) {
                runs.push_back({block});
            }
        });
    }
    return runs;
}

Roof roofOf(const FormSpec& spec) {
    const auto [rise, run] = roofPitches[spec.options.pitch];
    return {spec.box, spec.heading.axis, spec.form == Form::GableRoof ? std::optional(spec.gables) : std::nullopt,
            static_cast<double>(rise) / run, spec.eaves};
}

/// These are worked out block by block while they are dragged, so their size is limited. None for the others.
std::optional<int> widestOf(Form form) {
    if (form == Form::Dome || form == Form::Cone || form == Form::SpiralStairs) {
        return form == Form::SpiralStairs ? 64 : 128;
    }
    const bool isCarved = form == Form::Tower || form == Form::Arch || form == Form::Bridge || isRoof(form);
    return isCarved ? std::optional(512) : std::nullopt;
}

} // namespace

int shallowestDepthOf(Form form) {
    return isRoof(form) ? 0 : 1;
}

int depthOf(Form form, const Sweep& sweep) {
    return std::max(shallowestDepthOf(form), usualDepthOf(form, sweep) + sweep.notches);
}

FormSpec FormSpec::of(Form form, const Sweep& sweep, MaterialId gables, const FormOptions& options) {
    Int3 reach = sweep.reach;
    if (form == Form::Line) {
        // A hand that drifts a little still draws a straight line.
        reach *= Int3(greaterThan(abs(reach) * 8, Int3(abs(reach)[largestAxis(abs(reach))])));
    }
    // A bridge hangs from its deck.
    const Face growth = form == Form::Bridge && sweep.growth.axis == 1 ? Face{1, -1} : sweep.growth;
    reach += growth.step() * (isRoof(form) ? 0 : depthOf(form, sweep) - 1);
    FormSpec spec{form,
                  boxFrom(sweep.anchor, reach),
                  1 - 2 * Int3(lessThan(reach + growth.step(), Int3(0))),
                  growth,
                  headingOf(sweep.reach),
                  depthOf(form, sweep),
                  gables,
                  options};
    if (isRound(form)) {
        const Int3 count(diameterOf(reach), spec.box.count.y, diameterOf(reach));
        spec.box.first.cell -= (count - spec.box.count) / 2 * int{sweep.anchor.kind.side};
        spec.box.count = count;
    }
    return spec;
}

Box FormSpec::bounds() const {
    const Part& part = *box.first.kind.part;
    Box around = part.boxOf(box.cells());
    if (isRoof(form)) {
        Roof roof = roofOf(*this);
        roof.walls = onWorldGrid(box);
        around.max.y = around.min.y + std::round(roof.height() * part.cell.y / cellSize * 100) / 100;
    }
    return around;
}

Result<Runs> runsOf(const FormSpec& spec, const BlockGrid& standing, GroundField* ground) {
    const BlockRun& box = spec.box;
    if (const std::optional<int> widest = widestOf(spec.form);
        widest && std::max(box.count[largestAxis(box.count)], isRoof(spec.form) ? 2 * spec.eaves : 0) > *widest) {
        return failure("", Text::tr("This shape spans at most {0} blocks", *widest));
    }
    const PartRef part = box.first.kind.part;
    if (part.isBeam()) {
        return Runs{box};
    }
    if (!part.isWorld()) {
        FormSpec local = spec;
        local.box = onWorldGrid(box);
        local.options.arches =
            spec.options.arches > 0 ? spec.options.arches : usualArchesOf(box.count[spec.heading.axis], box.first.kind);
        return runsOf(local).map([&](Runs runs) {
            std::ranges::transform(runs, runs.begin(), [&](const BlockRun& run) { return onGridOf(part, run); });
            return runs;
        });
    }
    const int axis = spec.heading.axis;
    switch (spec.form) {
    case Form::Box:
        return Runs{box};
    case Form::Line:
        return lineOf(spec);
    case Form::Walls:
        return sidesOf(box, {0, 2});
    case Form::Shell:
        return sidesOf(box, {1, 0, 2});
    case Form::Battlements:
        return battlementsOf(box);
    case Form::Stairs:
        return stairsOf(box, spec.heading);
    case Form::SpiralStairs:
        return spiralStairsIn(box, spec.heading.opposite());
    case Form::Tower:
        return towerIn(box);
    case Form::Dome:
        return domeIn(box);
    case Form::Cone:
        return coneIn(box);
    case Form::Arch:
        return archesIn(box, axis, 1);
    case Form::Bridge:
        return bridgeIn(box, axis,
                        spec.options.arches > 0 ? spec.options.arches : usualArchesOf(box.count[axis], box.first.kind),
                        ground);
    default:
        return layRoof(roofOf(spec), standing);
    }
}

} // namespace corbel
