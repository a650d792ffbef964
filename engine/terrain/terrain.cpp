#include "engine/terrain/terrain.h"

#include "engine/core/hash.h"
#include "engine/terrain/hills.h"
#include "engine/terrain/plain_generators.h"
#include "engine/terrain/sample_cache.h"

namespace corbel {
namespace {

std::shared_ptr<const Generator> makeGenerator(const GeneratorSettings& settings) {
    switch (settings.kind) {
    case GeneratorKind::Hills:
        return std::make_shared<HillsGenerator>(settings.seed);
    case GeneratorKind::Heightmap:
        return std::make_shared<HeightmapGenerator>(settings);
    default:
        return std::make_shared<FlatGenerator>();
    }
}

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

std::uint64_t digestAfter(std::uint64_t digest, const TerrainEdit& edit) {
    Hasher hasher;
    hasher.add(digest).add(static_cast<int>(edit.op)).addEach(edit.at).addEach(edit.box.value_or(Vec3(-edit.radius)));
    if (edit.isSoft()) {
        hasher.add(edit.strength).add(edit.falloff);
    }
    for (const Vec3& point : edit.path.points()) {
        hasher.addEach(point);
    }
    return hasher.value();
}

} // namespace

Terrain::Terrain(const GeneratorSettings& settings)
    : settings_(settings), generator_(makeGenerator(settings)), cache_(std::make_shared<SampleCache>()),
      digest_(digestOf(settings)) {}

Terrain Terrain::regenerated(const GeneratorSettings& settings) const {
    Terrain terrain(settings);
    for (const TerrainEdit& edit : edits_) {
        terrain.add(edit);
    }
    for (const ScatterArea& area : scatter_) {
        terrain.addScatter(area);
    }
    terrain.water_ = water_;
    return terrain;
}

Terrain Terrain::withEdit(std::size_t index, const std::optional<TerrainEdit>& edit) const {
    Terrain changed = *this;
    changed.edits_ = {};
    for (std::size_t place = 0; place < edits_.size(); ++place) {
        if (place != index || edit) {
            changed.edits_.append(place == index ? *edit : edits_[place]);
        }
    }
    return changed.regenerated(settings());
}

Terrain Terrain::cutAt(double height) const {
    Terrain cut = *this;
    cut.cutHeight_ = std::min(cutHeight_, height);
    cut.digest_ = Hasher().add(digest_).add(height).value();
    return cut;
}

std::uint64_t Terrain::digest() const {
    return water_ ? Hasher().add(digest_).add(*water_).value() : digest_;
}

std::uint64_t Terrain::lookDigest() const {
    return Hasher().add(digest()).add(coverDigest_).value();
}

void Terrain::add(TerrainEdit edit) {
    const bool shapes = edit.op != EditOp::Paint;
    if (shapes) {
        digest_ = digestAfter(digest_, edit);
    }
    if (edit.paints()) {
        coverDigest_ =
            Hasher().add(digestAfter(coverDigest_, edit)).add(static_cast<int>(edit.ground)).add(edits_.size()).value();
    }
    for (const Box& reach : edit.reaches()) {
        if (shapes) {
            index_.insert(edits_.size(), reach);
        }
        if (edit.paints()) {
            paintIndex_.insert(edits_.size(), reach);
        }
    }
    edits_.append(std::move(edit));
    digests_.append(digest_);
}

void Terrain::addScatter(ScatterArea area) {
    coverDigest_ = Hasher()
                       .add(coverDigest_)
                       .add(static_cast<int>(area.type))
                       .addEach(area.at)
                       .add(area.radius)
                       .add(area.density)
                       .value();
    scatterIndex_.insert(scatter_.size(), area.reach());
    scatter_.append(std::move(area));
}

bool Terrain::wouldChange(const TerrainEdit& edit) const {
    constexpr int side = 16;
    // Past this many cubes it is cheaper to make the edit than to go on looking.
    constexpr std::size_t maxCubes = 2048;
    const IntBox cover = gridCover(edit.reach(), side);
    std::vector<Int3> cubes;
    cover.forEach([&](const Int3& cube) { cubes.push_back(cube * side); });
    std::ranges::stable_sort(cubes, {},
                             [&](const Int3& corner) { return lengthSquared(Vec3(corner + side / 2) - edit.at); });
    const auto nearSurface = [](float density) { return std::clamp(density, -1.0F, 1.0F); };
    return cubes.size() > maxCubes || std::ranges::any_of(cubes, [&](const Int3& corner) {
               SampleGrid before(corner - 1, Int3(side + 2));
               sample(before);
               SampleGrid after = before;
               edit.applyTo(after, after.bounds());
               return !std::ranges::equal(before.density, after.density, {}, nearSurface, nearSurface);
           });
}

std::vector<Box> Terrain::changesSince(const Terrain& earlier) const {
    return digest_ == earlier.digest_ ? std::vector<Box>() : editsChangedSince(earlier, false);
}

std::vector<Box> Terrain::lookChangesSince(const Terrain& earlier) const {
    std::vector<Box> changes = editsChangedSince(earlier, true);
    // Nothing grows under water.
    const std::size_t common = water_ == earlier.water_ ? scatter_.commonPrefix(earlier.scatter_) : 0;
    for (const SharedList<ScatterArea>* areas : {&scatter_, &earlier.scatter_}) {
        for (std::size_t i = common; i < areas->size(); ++i) {
            changes.push_back((*areas)[i].reach());
        }
    }
    return changes;
}

std::vector<Box> Terrain::editsChangedSince(const Terrain& earlier, bool withPaint) const {
    if (settings() != earlier.settings() || cutHeight_ != earlier.cutHeight_) {
        return {worldBounds.grown(limits::radius)};
    }
    std::vector<Box> changes;
    const std::size_t common = edits_.commonPrefix(earlier.edits_);
    for (const SharedList<TerrainEdit>* edits : {&edits_, &earlier.edits_}) {
        for (std::size_t i = common; i < edits->size(); ++i) {
            const TerrainEdit& edit = (*edits)[i];
            for (const Box& reach : withPaint || edit.op != EditOp::Paint ? edit.reaches() : std::vector<Box>()) {
                // The surface between samples depends on those up to a metre away.
                changes.push_back(reach.grown(1));
            }
        }
    }
    return changes;
}

} // namespace corbel
