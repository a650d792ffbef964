#include "engine/physics/surroundings.h"

#include "engine/physics/seams.h"

#include <tbb/enumerable_thread_specific.h>

#include <mutex>

namespace corbel {

struct Surroundings::Cache {
    struct ChunkParts {
        std::shared_ptr<const BlockChunk> chunk;
        PartSet parts;
    };
    static constexpr std::size_t mostChunks = 4096;

    Terrain terrain;
    BlockGrid standing;
    tbb::enumerable_thread_specific<GroundField> fields;
    std::mutex mutex;
    std::unordered_map<Int3, ChunkParts, GridHash> chunks;

    /// Of the blocks that start in the chunk, relative to its corner.
    const PartSet& partsAt(const Int3& key, const BlockChunk& chunk) {
        const std::scoped_lock lock(mutex);
        ChunkParts& entry = chunks[key];
        if (entry.chunk.get() != &chunk) {
            const IntBox cells = BlockChunk::cellsOf(key);
            std::vector<Block> blocks = standing.blocksIn(cells);
            std::erase_if(blocks, [&](const Block& block) { return !cells.contains(block.cell); });
            entry = {standing.chunks().share(key), PartSet(std::move(blocks), toMetres(cells.min))};
        }
        return entry.parts;
    }
};

Surroundings::Surroundings() : cache_(std::make_unique<Cache>()) {}

Surroundings::~Surroundings() = default;

void Surroundings::set(const Terrain& terrain, const BlockGrid& standing) {
    cache_->terrain = terrain;
    cache_->standing = standing;
    if (cache_->chunks.size() > Cache::mostChunks) {
        cache_->chunks.clear();
    }
}

const BlockGrid& Surroundings::standing() const {
    return cache_->standing;
}

GroundField& Surroundings::ground() {
    GroundField& field = cache_->fields.local();
    field.setTerrain(cache_->terrain);
    return field;
}

void Surroundings::collideWithStanding(const Solid& solid, std::vector<PartManifold>& found) {
    if (cache_->standing.empty()) {
        return;
    }
    IntBox cells = cellsReachedBy(solid.reach());
    cells.min -= blockSides.back() - 1;
    cache_->standing.chunks().forEachIn(
        cells.coarser(BlockChunk::shift), [&](const Int3& key, const BlockChunk& chunk) {
            if (const PartSet& parts = cache_->partsAt(key, chunk); !parts.parts.empty()) {
                const glm::vec<3, std::uint64_t> bits(key & 0xfff);
                const std::uint64_t firstName = bits.x << 16 | bits.z << 28 | bits.y << 40;
                collideSolids(solid,
                              {.set = &parts, .position = toMetres(key * BlockChunk::side), .firstPartName = firstName},
                              found);
            }
        });
    dropSeamContacts(found);
}

} // namespace corbel
