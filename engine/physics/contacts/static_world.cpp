#include "engine/physics/contacts/static_world.h"

#include "engine/physics/contacts/seams.h"

#include "engine/core/hash.h"
#include <atomic>
#include <mutex>
#include <thread>

namespace corbel {

struct StaticWorld::Cache {
    struct ChunkParts {
        std::shared_ptr<const BlockChunk> chunk;
        CompoundShape parts;
    };
    static constexpr std::size_t maxChunks = 4096;

    Terrain terrain;
    BlockGrid standing;
    std::size_t pieces = 0;
    /// Tells it from any cache that had its address before.
    std::uint64_t serial = ++lastSerial;
    static inline std::atomic<std::uint64_t> lastSerial{0};
    std::unordered_map<std::thread::id, GroundField> fields;
    std::mutex mutex;
    std::unordered_map<Int3, ChunkParts, GridHash> chunks;

    /// Of the blocks that start in the chunk, relative to its corner.
    const CompoundShape& partsAt(const Int3& key, const BlockChunk& chunk) {
        const std::scoped_lock lock(mutex);
        ChunkParts& entry = chunks[key];
        if (entry.chunk.get() != &chunk) {
            const IntBox cells = BlockChunk::cellsOf(key);
            std::vector<Block> blocks = standing.blocksIn(cells);
            std::erase_if(blocks, [&](const Block& block) { return !cells.contains(block.cell); });
            entry = {standing.chunks().share(key), CompoundShape(std::move(blocks), chunk.boundsAt(key).min)};
        }
        return entry.parts;
    }
};

StaticWorld::StaticWorld() : cache_(std::make_unique<Cache>()) {}

StaticWorld::~StaticWorld() = default;

void StaticWorld::set(const Terrain& terrain, const BlockGrid& standing) {
    cache_->terrain = terrain;
    cache_->standing = standing;
    if (cache_->chunks.size() > std::max(Cache::maxChunks, 2 * cache_->pieces)) {
        cache_->chunks.clear();
    }
}

const BlockGrid& StaticWorld::standing() const {
    return cache_->standing;
}

void StaticWorld::expect(std::size_t pieces) {
    cache_->pieces = pieces;
}

GroundField& StaticWorld::ground() {
    thread_local std::uint64_t serial = 0;
    thread_local GroundField* field = nullptr;
    if (serial != cache_->serial) {
        const std::scoped_lock lock(cache_->mutex);
        field = &cache_->fields[std::this_thread::get_id()];
        serial = cache_->serial;
    }
    field->setTerrain(cache_->terrain);
    field->expect(cache_->pieces);
    return *field;
}

void StaticWorld::collideWithStanding(const Collider& collider, std::vector<PartManifold>& found) {
    if (cache_->standing.empty()) {
        return;
    }
    const auto collide = [&](const Int3& key, const BlockChunk& chunk) {
        if (const CompoundShape& parts = cache_->partsAt(key, chunk); !parts.parts.empty()) {
            const glm::vec<3, std::uint64_t> bits(key & 0xfff);
            const std::uint64_t firstName = chunk.part().isWorld() ? bits.x << 16 | bits.z << 28 | bits.y << 40
                                                                   : Hasher().addEach(key).value() << 16;
            const Vec3 corner = chunk.boundsAt(key).min;
            collideColliders(collider, {.set = &parts, .position = corner, .firstPartName = firstName, .home = corner},
                             found);
        }
    };
    // A block goes with the chunk that it starts in.
    const ChunkMap& chunks = cache_->standing.chunks();
    const auto collideIn = [&](const IntBox& cells) {
        if (!cells.empty()) {
            chunks.forEachIn(IntBox{cells.min - (blockSides.back() - 1), cells.max}.coarser(BlockChunk::shift),
                             collide);
        }
    };
    const Box reach = collider.reach();
    collideIn(cellsReachedBy(reach));
    for (const PartRef part : chunks.partsNear(reach)) {
        collideIn(part->cellsReachedBy(reach));
    }
    dropSeamContacts(found);
}

} // namespace corbel
