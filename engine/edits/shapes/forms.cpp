#include "engine/edits/shapes/forms.h"

#include "engine/core/text.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/part_edits.h"
#include "engine/edits/shapes/arches.h"
#include "engine/edits/shapes/roofs.h"
#include "engine/edits/shapes/round_forms.h"
#include "engine/edits/shapes/straight_forms.h"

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

/// The largest size of block, up to the box's own, that a length is a multiple of.
double sizeDividing(double metres, const BlockRun& box) {
    double size = box.first.kind.size();
    while (size > fineCellSize && std::fmod(metres, size) != 0) {
        size /= 2;
    }
    return size;
}

/// The box with another depth, from the face that it grew out of.
BlockRun slabOf(const BlockRun& box, Face growth, double depth) {
    BlockRun slab = refined(box, sizeDividing(depth, box));
    const auto layers = static_cast<int>(depth / slab.first.kind.size());
    slab.first.cell[growth.axis] += growth.sign < 0 ? (slab.count[growth.axis] - layers) * slab.first.kind.side : 0;
    slab.count[growth.axis] = layers;
    return slab;
}

/// That its thickness and its curves call for.
double blockSizeFor(const FormSpec& spec) {
    const double thickness = takesThickness(spec.form) && spec.form != Form::Box ? spec.options.thickness : 0;
    double size = spec.box.first.kind.size();
    if (!isRoof(spec.form) && !isRound(spec.form)) {
        return sizeDividing(thickness, spec.box);
    }
    // These are cut out of their blocks by planes, so they need not fill them.
    while (thickness > 0 && size > (isRoof(spec.form) ? 4 : 1) * thickness) {
        size /= 2;
    }
    const Vec3 extent = spec.box.first.kind.part->boxOf(spec.box.cells()).size();
    const bool isPillar = spec.form == Form::Tower && std::min(spec.box.count.x, spec.box.count.z) <= 2;
    if (spec.form == Form::SpiralStairs) {
        return std::min(size, extent[largestAxis(extent)] <= 16 ? cellSize / 2 : cellSize);
    }
    const bool isNarrow = isRound(spec.form) && !isPillar && std::min(extent.x, extent.z) < 6 * cellSize;
    return isNarrow && extent[largestAxis(extent)] <= 32 ? std::min(size, cellSize / 2) : size;
}

/// In those blocks.
FormSpec refinedSpec(FormSpec spec) {
    const double size = blockSizeFor(spec);
    spec.eaves *= static_cast<int>(spec.box.first.kind.size() / size);
    spec.box = refined(spec.box, size);
    return spec;
}

/// Shapes are worked out on the world's own grid, so their lengths are scaled to its cells.
double localThicknessOf(const FormSpec& spec) {
    return spec.options.thickness * cellSize / spec.box.first.kind.part->cell.x;
}

Roof roofOf(const FormSpec& spec) {
    const auto [rise, run] = roofPitches[spec.options.pitch];
    return {onWorldGrid(spec.box),
            spec.heading.axis,
            spec.form == Form::GableRoof ? std::optional(spec.gables) : std::nullopt,
            static_cast<double>(rise) / run,
            spec.eaves,
            localThicknessOf(spec)};
}

/// These are worked out block by block while they are dragged, so their size is limited. None for the others.
std::optional<int> widestOf(Form form) {
    if (form == Form::Dome || form == Form::Cone || form == Form::SpiralStairs) {
        return form == Form::SpiralStairs ? 64 : 128;
    }
    const bool isCarved = form == Form::Tower || form == Form::Arch || form == Form::Bridge || isRoof(form);
    return isCarved ? std::optional(512) : std::nullopt;
}

/// The blocks of its grid that a roof may run into, as they lay when it was drawn.
BlockGrid blocksAsDrawn(const FormSpec& spec, const BlockGrid& blocks) {
    const PartRef part = spec.box.first.kind.part;
    if (part.isWorld() && spec.turn == GridMove()) {
        return blocks;
    }
    constexpr int furthest = 256;
    const GridMove back = spec.turn.inverse();
    BlockGrid local;
    blocks.forEachIn(spec.turn(onWorldGrid(spec.box).cells()).moved(part->origin).grown(furthest),
                     [&](const Block& block) { local.insert(back(onWorldGrid(BlockRun::within(block)))); });
    return local;
}

/// It keeps its `turn`.
FormSpec specAsDrawn(FormSpec spec) {
    const GridMove back = spec.turn.inverse();
    spec.box = onGridOf(spec.box.first.kind.part, back(onWorldGrid(spec.box)));
    spec.direction = Int3(back.direction(spec.direction));
    spec.growth = back(spec.growth);
    spec.heading = back(spec.heading);
    return spec;
}

GapFinder gapsUnder(const FormSpec& spec, GroundField* ground) {
    if (ground == nullptr) {
        return {};
    }
    return [ground, part = spec.box.first.kind.part, turn = spec.turn](const Cell& corner) {
        constexpr double deepest = 128;
        const Ray down{part->pose.toWorld(turn.direction(corner) * part->cell), -part->axes[1]};
        const bool isAbove = ground->distanceAt(down.origin).distance > 0;
        return isAbove ? ground->cast(down, deepest).value_or(GroundHit()).distance / part->cell.y : 0;
    };
}

/// `merlon` is the size of those of battlements, in metres.
Runs localRunsOf(const FormSpec& spec, double merlon, const BlockGrid& standing, GroundField* ground) {
    const BlockKind& kind = spec.box.first.kind;
    const BlockRun box = onWorldGrid(spec.box);
    const int layers = std::max(1, static_cast<int>(spec.options.thickness / kind.size()));
    const int axis = spec.heading.axis;
    switch (spec.form) {
    case Form::Box:
        return {box};
    case Form::Line:
        return lineOf(box, spec.direction, spec.growth.axis);
    case Form::Walls:
        return sidesOf(box, {0, 2}, layers);
    case Form::Shell:
        return sidesOf(box, {1, 0, 2}, layers);
    case Form::Battlements:
        return battlementsOf(box, layers, static_cast<int>(merlon / kind.size()));
    case Form::Stairs:
        return stairsOf(box, spec.heading);
    case Form::SpiralStairs:
        return spiralStairsIn(box, spec.heading.opposite(), kind.size());
    case Form::Tower:
        return towerIn(box, localThicknessOf(spec));
    case Form::Dome:
        return domeIn(box, localThicknessOf(spec));
    case Form::Cone:
        return coneIn(box, localThicknessOf(spec));
    case Form::Arch:
        return archesIn(box, axis, 1);
    case Form::Bridge:
        return bridgeIn(box, axis, spec.options.arches > 0 ? spec.options.arches : usualArchesOf(box.count[axis], kind),
                        gapsUnder(spec, ground));
    default:
        return layRoof(roofOf(spec), blocksAsDrawn(spec, standing));
    }
}

} // namespace

int shallowestDepthOf(Form form) {
    return isRoof(form) ? 0 : 1;
}

int depthOf(Form form, const Sweep& sweep) {
    return std::max(shallowestDepthOf(form), usualDepthOf(form, sweep) + sweep.notches);
}

FormSpec specOf(Form form, const Sweep& sweep, MaterialId gables, const FormOptions& options) {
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
    if (form == Form::Box && options.thickness > 0) {
        spec.box = slabOf(spec.box, growth, options.thickness + (depthOf(form, sweep) - 1) * sweep.anchor.kind.size());
    }
    return spec;
}

FormSpec withOptions(FormSpec spec, const FormOptions& wanted) {
    if (spec.form == Form::Box && wanted.thickness > 0) {
        spec.box = slabOf(spec.box, spec.growth, wanted.thickness);
    }
    spec.options = wanted;
    return spec;
}

Box boundsOf(const FormSpec& spec) {
    Box around = spec.box.first.kind.part->boxOf(spec.box.cells());
    if (isRoof(spec.form)) {
        const FormSpec fine = refinedSpec(spec);
        const double scale = fine.box.first.kind.part->cell.y / cellSize;
        around.max.y = around.min.y + std::round(roofOf(fine).height() * scale * 100) / 100;
    }
    return around;
}

Result<Runs> runsOf(const FormSpec& spec, const BlockGrid& standing, GroundField* ground) {
    if (spec.box.first.kind.part.isBeam()) {
        return Runs{spec.box};
    }
    const FormSpec fine = refinedSpec(spec);
    const Int3& count = (takesThickness(spec.form) ? fine : spec).box.count;
    if (const std::optional<int> widest = widestOf(spec.form);
        widest && std::max(count[largestAxis(count)], isRoof(spec.form) ? 2 * fine.eaves : 0) > *widest) {
        return failure("", Text::tr("This shape spans at most {0} blocks", *widest));
    }
    Runs runs = localRunsOf(specAsDrawn(fine), spec.box.first.kind.size(), standing, ground);
    for (BlockRun& run : runs) {
        run = onGridOf(fine.box.first.kind.part, spec.turn == GridMove() ? run : spec.turn(run));
    }
    return runs;
}

} // namespace corbel
