#include "engine/terrain/terrain.h"

#include "engine/core/hash.h"

#include <ranges>

namespace corbel {
namespace {

std::uint64_t digestOf(const GeneratorSettings& settings) {
    Hasher hasher;
    hasher.add(static_cast<int>(settings.kind)).add(settings.seed);
    if (settings.heightmap) {
        hasher.add(settings.spacing).add(settings.heights[0]).add(settings.heights[1]).add(settings.heightmap->width);
        for (const std::uint16_t pixel : settings.heightmap->pixels) {
            hasher.add(pixel);
        }
    }
    return hasher.value();
}

} // namespace

Terrain::Terrain(const GeneratorSettings& settings)
    : settings_(settings), generator_(makeGenerator(settings)), digest_(digestOf(settings)) {}

Terrain Terrain::regenerated(const GeneratorSettings& settings) const {
    Terrain terrain(settings);
    for (const TerrainEdit& edit : edits_) {
        terrain.add(edit);
    }
    return terrain;
}

Terrain Terrain::cutAt(double height) const {
    Terrain cut = *this;
    cut.cutHeight_ = std::min(cutHeight_, height);
    cut.digest_ = Hasher().add(digest_).add(height).value();
    return cut;
}

void Terrain::add(TerrainEdit edit) {
    const Vec3 extents = edit.box.value_or(Vec3(-edit.radius));
    digest_ = Hasher().add(digest_).add(static_cast<int>(edit.op)).addEach(edit.at).addEach(extents).value();
    index_.insert(edits_.size(), edit.reach());
    edits_.append(std::move(edit));
}

void Terrain::applyEdits(SampleGrid& grid, const std::vector<std::uint32_t>& ids) const {
    generator_->fill(grid);
    for (const std::uint32_t id : ids) {
        edits_[id].applyTo(grid);
    }
    if (std::isfinite(cutHeight_)) {
        grid.samples().forEach([&](const Int3& sample) {
            grid.at(sample) = std::min(grid.at(sample), static_cast<float>(cutHeight_ - grid.positionOf(sample).y));
        });
    }
}

void Terrain::sample(SampleGrid& grid) const {
    // Each smoothing reads one sample further out, so the ground that this grid depends on can be wider than it.
    Box needed = grid.bounds();
    std::vector<std::uint32_t> ids;
    for (Box searched; searched.min != needed.min || searched.max != needed.max;) {
        searched = needed;
        ids = editsIn(searched);
        needed = grid.bounds();
        for (const std::uint32_t id : std::views::reverse(ids)) {
            const TerrainEdit& edit = edits_[id];
            if (grid.stride == 1 && edit.op == EditOp::Smooth && edit.reach().overlaps(needed)) {
                const Box brush = edit.reach();
                needed.include(Box{floor(max(brush.min, needed.min)), ceil(min(brush.max, needed.max))}.grown(1));
            }
        }
    }
    if (needed.size() == grid.bounds().size()) {
        applyEdits(grid, ids);
        return;
    }
    SampleGrid wider(Int3(needed.min), Int3(needed.size()) + 1);
    applyEdits(wider, ids);
    grid.samples().forEach(
        [&](const Int3& sample) { grid.at(sample) = wider.at(sample + grid.origin - wider.origin); });
}

bool Terrain::wouldChange(const TerrainEdit& edit) const {
    constexpr int side = 16;
    // Past this many cubes it is cheaper to make the edit than to go on looking.
    constexpr std::size_t mostCubes = 2048;
    const IntBox cover = gridCover(edit.reach(), side);
    std::vector<Int3> cubes;
    cover.forEach([&](const Int3& cube) { cubes.push_back(cube * side); });
    std::ranges::stable_sort(cubes, {},
                             [&](const Int3& corner) { return lengthSquared(Vec3(corner + side / 2) - edit.at); });
    const auto nearSurface = [](float density) { return std::clamp(density, -1.0F, 1.0F); };
    return cubes.size() > mostCubes || std::ranges::any_of(cubes, [&](const Int3& corner) {
               SampleGrid before(corner - 1, Int3(side + 2));
               sample(before);
               SampleGrid after = before;
               edit.applyTo(after);
               return !std::ranges::equal(before.density, after.density, {}, nearSurface, nearSurface);
           });
}

std::vector<Box> Terrain::changesSince(const Terrain& earlier) const {
    if (digest_ == earlier.digest_) {
        return {};
    }
    if (settings() != earlier.settings() || cutHeight_ != earlier.cutHeight_) {
        return {worldBounds.grown(limits::radius)};
    }
    std::vector<Box> changes;
    const std::size_t common = edits_.commonPrefix(earlier.edits_);
    for (const SharedList<TerrainEdit>* edits : {&edits_, &earlier.edits_}) {
        for (std::size_t i = common; i < edits->size(); ++i) {
            // The surface between samples depends on those up to a metre away.
            changes.push_back((*edits)[i].reach().grown(1));
        }
    }
    return changes;
}

} // namespace corbel
