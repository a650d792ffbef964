#include "engine/edits/shapes/carving.h"

#include "engine/blocks/shape_geometry.h"

namespace corbel {
namespace {

Vec3 crossingBetween(Vec3 inside, Vec3 outside, const DistanceField& field) {
    for (int halving = 0; halving < 14; ++halving) {
        const Vec3 middle = (inside + outside) / 2.0;
        (field(middle) < 0 ? inside : outside) = middle;
    }
    return (inside + outside) / 2.0;
}

/// For the unit cube around `centre`. None if the surface crosses no edge of it.
std::optional<Plane> chordThrough(const Vec3& centre, const DistanceField& field) {
    Vec3 sum(0);
    double crossings = 0;
    for (const Edge edge : allEdges) {
        const std::array ends{centre + edge.end(-1) / 2.0, centre + edge.end(1) / 2.0};
        if (const bool startsInside = field(ends[0]) < 0; startsInside != (field(ends[1]) < 0)) {
            sum += crossingBetween(ends[startsInside ? 0 : 1], ends[startsInside ? 1 : 0], field);
            ++crossings;
        }
    }
    if (crossings == 0) {
        return std::nullopt;
    }
    const Vec3 middle = sum / crossings;
    Vec3 slope(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 step = Vec3(axisStep(axis)) * 1e-3;
        slope[axis] = field(middle + step) - field(middle - step);
    }
    const Vec3 normal = directionOr(slope, upward);
    return Plane{normal, dot(normal, middle)};
}

std::optional<Block> carveBlock(const BlockRun& box, const Int3& at, std::span<const DistanceField> fields) {
    constexpr double halfDiagonal = 0.9;
    const Vec3 centre = Vec3(at) + 0.5;
    if (std::ranges::any_of(fields, [&](const DistanceField& field) { return field(centre) > halfDiagonal; })) {
        return std::nullopt;
    }
    std::vector<Plane> planes;
    for (const DistanceField& field : fields) {
        const double away = field(centre);
        if (const std::optional<Plane> chord = away > -halfDiagonal ? chordThrough(centre, field) : std::nullopt) {
            planes.push_back(
                {chord->normal, chord->offset * box.first.kind.size() + dot(chord->normal, toMetres(box.first.cell))});
        } else if (away >= 0) {
            return std::nullopt;
        }
    }
    return cutBlock({box.first.cell + at * int{box.first.kind.side}, box.first.kind}, planes);
}

} // namespace

std::optional<Block> cutBlock(Block block, std::span<const Plane> planes) {
    std::vector<CutPlane> cuts;
    for (const Plane& plane : planes) {
        const CutPlane cut = CutPlane::nearest({plane.normal, -2 * plane.heightOf(block.centre()) / block.kind.size()});
        if (!CutPlane{-cut.normal, -cut.offset}.cutsCube()) {
            return std::nullopt;
        }
        cuts.push_back(cut);
    }
    // A crumb that is nearly large enough is let grow, since a pit would show more than a bump.
    constexpr int mostGrowth = CutPlane::scale / 3;
    for (int growth = 0; growth <= mostGrowth; growth += 2) {
        block.kind.shape = Shape::cutBy(cuts);
        if (block.kind.shape.isCube() || volumeShareOf(block.kind.shape) >= minVolumeShare) {
            return block;
        }
        std::ranges::for_each(cuts, [](CutPlane& cut) { cut.offset += 2; });
    }
    return std::nullopt;
}

std::vector<Plane> cutsOf(const Block& block) {
    const auto geometry = ShapeGeometry::of(block.kind.shape);
    std::vector<Plane> planes;
    for (const Facet& facet : std::span(geometry->facets).first(geometry->flatFacets)) {
        if (const auto& [normal, offset] = facet.plane; !facet.side) {
            planes.push_back({normal, offset * block.kind.size() / 2 + dot(normal, block.centre())});
        }
    }
    return planes;
}

std::vector<BlockRun> carve(const BlockRun& box, std::span<const DistanceField> fields) {
    std::vector<BlockRun> runs;
    IntBox{Int3(0), box.count}.forEach([&](const Int3& at) {
        if (const std::optional<Block> block = carveBlock(box, at, fields)) {
            runs.push_back({*block});
        }
    });
    return runs;
}

std::vector<BlockRun> largestPartOf(std::span<const BlockRun> runs) {
    BlockGrid blocks;
    for (const BlockRun& run : runs) {
        blocks.insert(run);
    }
    const std::vector<std::vector<Block>> groups = joinedGroups(blocks);
    return groups.empty() ? std::vector<BlockRun>()
                          : mergeIntoRuns(*std::ranges::max_element(groups, {}, &std::vector<Block>::size));
}

} // namespace corbel
