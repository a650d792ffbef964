#include "engine/edits/shapes/round_forms.h"

#include "engine/edits/shapes/carving.h"

#include "engine/math/trigonometry.h"
#include <numbers>

namespace corbel {
namespace {

/// The same box in plain blocks of a side that is no larger.
BlockRun inBlocksOf(const BlockRun& box, int side) {
    return {{box.first.cell, {box.first.kind.material, static_cast<std::uint8_t>(side)}}, box.cells().size() / side};
}

/// With fewer than six blocks across, the chords would show.
BlockRun fineEnoughForCurves(const BlockRun& box) {
    int side = box.first.kind.side;
    while (side > 1 && std::min(box.cells().size().x, box.cells().size().z) < 6 * side) {
        side /= 2;
    }
    return inBlocksOf(box, side);
}

Vec3 middleOfBase(const BlockRun& box) {
    return Vec3(box.count) * Vec3(0.5, 0, 0.5);
}

/// An axis with no radius is left out, which gives a cylinder.
DistanceField ellipsoid(const Vec3& centre, const Vec3& radii) {
    const Vec3 scale(1 / radii.x, radii.y > 0 ? 1 / radii.y : 0, 1 / radii.z);
    return [=](const Vec3& point) { return (length((point - centre) * scale) - 1) / scale[largestAxis(scale)]; };
}

DistanceField cone(const Vec3& base, const Vec3& radii) {
    const double steepest = std::hypot(1 / std::min(radii.x, radii.z), 1 / radii.y);
    return [=](const Vec3& point) {
        const Vec3 share = (point - base) / radii;
        return (std::hypot(share.x, share.z) + share.y - 1) / steepest;
    };
}

/// What lies between a solid and a smaller one of its kind. It is solid if that is too small to matter.
std::vector<BlockRun> shellOf(const BlockRun& box, DistanceField (*solid)(const Vec3&, const Vec3&), const Vec3& outer,
                              const Vec3& inner) {
    std::vector<DistanceField> fields{solid(middleOfBase(box), outer)};
    if (std::min(inner.x, inner.z) >= 1 && (inner.y >= 1 || outer.y == 0)) {
        fields.emplace_back([hollow = solid(middleOfBase(box), inner)](const Vec3& point) { return -hollow(point); });
    }
    const std::vector<BlockRun> runs = largestPartOf(carve(box, fields));
    return runs.empty() ? std::vector{box} : runs;
}

double layersOf(const BlockRun& box, double thickness) {
    return std::max(1.0, thickness / box.first.kind.size());
}

Vec3 radiiOf(const BlockRun& box) {
    return Vec3(box.count) * Vec3(0.5, 1, 0.5);
}

/// One or two blocks across can be truly round.
std::vector<BlockRun> pillarIn(const BlockRun& box) {
    std::vector<BlockRun> runs;
    IntBox{Int3(0), {box.count.x, 1, box.count.z}}.forEach([&](const Int3& at) {
        Block block{box.first.cell + at * int{box.first.kind.side}, box.first.kind};
        const auto isOpen = [&](Face face) { return !IntBox{Int3(0), box.count}.contains(at + face.step()); };
        for (const Edge edge : allEdges) {
            if (edge.axis() == 1 && isOpen(edge.first()) && isOpen(edge.second())) {
                block.kind.shape = block.kind.shape.with(edge, Cut::Round);
            }
        }
        runs.push_back({block, {1, box.count.y, 1}});
    });
    return runs;
}

} // namespace

int diameterOf(const Int3& reach) {
    // The circle must reach far enough past the near corner of each end to leave more than a crumb.
    constexpr double crumbs = 0.1;
    const Int3 between = max(abs(reach) - 1, 0);
    const int least = std::max(
        {std::abs(reach.x) + 1, std::abs(reach.z) + 1, floorToInt(std::hypot(between.x, between.z) + crumbs) + 1});
    // Blocks that face each other across a circle tell whether its width is odd or even.
    const bool areOpposite = (reach.x - reach.z) % 2 == 0;
    return areOpposite && (least - reach.x) % 2 == 0 ? least + 1 : least;
}

std::vector<BlockRun> towerIn(const BlockRun& box, double thickness) {
    if (std::min(box.count.x, box.count.z) <= 2) {
        return pillarIn(inBlocksOf(box, box.first.kind.side));
    }
    const BlockRun fine = fineEnoughForCurves(box);
    const Vec3 radii = middleOfBase(fine);
    std::vector<BlockRun> runs = shellOf({fine.first, {fine.count.x, 1, fine.count.z}}, ellipsoid, radii,
                                         radii - Vec3(1, 0, 1) * layersOf(fine, thickness));
    for (BlockRun& run : runs) {
        run.count.y = fine.count.y;
    }
    return runs;
}

std::vector<BlockRun> domeIn(const BlockRun& box, double thickness) {
    const BlockRun fine = fineEnoughForCurves(box);
    return shellOf(fine, ellipsoid, radiiOf(fine), radiiOf(fine) - layersOf(fine, thickness));
}

std::vector<BlockRun> coneIn(const BlockRun& box, double thickness) {
    // It narrows to its tip, which is sharp only where four blocks meet.
    const bool isCoarse = box.count.x % 2 != 0 || box.count.x < 16;
    const BlockRun fine = fineEnoughForCurves(inBlocksOf(box, std::max(1, box.first.kind.side / (isCoarse ? 2 : 1))));
    const Vec3 radii = radiiOf(fine);
    return shellOf(fine, cone, radii,
                   radii * (1 - layersOf(fine, thickness) * std::hypot(1 / std::min(radii.x, radii.z), 1 / radii.y)));
}

std::vector<BlockRun> spiralStairsIn(const BlockRun& box, Face foot, double rise) {
    const int side = box.first.kind.side;
    const BlockRun fine = inBlocksOf(box, side);
    const Vec3 middle = middleOfBase(fine);
    const Int3 newelSize = 2 - fine.count % 2;
    const BlockRun newel{{fine.first.cell + (fine.count - newelSize) / 2 * Int3(side, 0, side), fine.first.kind},
                         {newelSize.x, fine.count.y, newelSize.z}};
    // Each step reaches under the next. The fewest to a turn leave 3 m of headroom.
    const double stepAngle = 2 * std::numbers::pi / std::clamp(std::round(2.4 * middle.x), 3 / rise + 2, 16 / rise);
    const auto aheadOf = [&](int step, double sign) {
        const Vec3 start(foot.step());
        const SineCosine turn = sineCosine(step * stepAngle);
        const Vec3 ahead = cross(upward, start) * turn.cosine - start * turn.sine;
        return DistanceField([=](const Vec3& point) { return -sign * dot(point - middle, ahead); });
    };
    std::vector<BlockRun> runs{newel};
    for (int step = 0; step < fine.count.y; ++step) {
        const BlockRun layer{{fine.first.cell + axisStep(1, step * side), fine.first.kind},
                             {fine.count.x, 1, fine.count.z}};
        std::ranges::copy_if(
            carve(layer, std::array{aheadOf(step, 1), ellipsoid(middle, middle), aheadOf(step + 2, -1)}),
            std::back_inserter(runs), [&](const BlockRun& run) { return !run.cells().overlaps(newel.cells()); });
    }
    return largestPartOf(runs);
}

} // namespace corbel
