#pragma once

#include "engine/blocks/block_chunk.h"
#include "engine/math/spatial_tree.h"
#include <boost/container/small_vector.hpp>

namespace corbel {

/// The chunks of all parts by their keys, as a value whose copies share what neither edits. Those of the world's own
/// grid are in a tree. The others lie in pages far apart, where a tree would take a long path for each, so they are in
/// sorted lists.
class ChunkMap {
public:
    using Parts = boost::container::small_vector<PartRef, 4>;

    [[nodiscard]] const BlockChunk* find(const Int3& key) const {
        if (isOfWorld(key)) {
            return world_.find(key);
        }
        const Entry* entry = entryAt(key);
        return entry != nullptr ? entry->chunk.get() : nullptr;
    }
    /// Holding the result keeps the chunk as it is, so that its address can stand for its contents.
    [[nodiscard]] std::shared_ptr<const BlockChunk> share(const Int3& key) const;

    /// The chunk is made if there is none, and must then be given blocks of `part`.
    BlockChunk& edit(const Int3& key, PartRef part);
    void shareFrom(const ChunkMap& other, const Int3& key);
    /// Replaces a chunk with one that other keys may have too.
    void replace(const Int3& key, std::shared_ptr<BlockChunk> chunk);
    void erase(const Int3& key);

    [[nodiscard]] bool hasParts() const { return !places_.empty(); }
    [[nodiscard]] bool sameAs(const ChunkMap& other) const {
        return world_.sameAs(other.world_) && lists_.sameAs(other.lists_);
    }

    /// Those but the world's own that have a chunk whose bounds overlap a box or nearly do, in order.
    [[nodiscard]] Parts partsNear(const Box& box) const;

    /// Calls `visit(key, chunk)` in an order that depends on the keys alone.
    template <class Visit>
    void forEachIn(const IntBox& keys, const Visit& visit) const {
        if (isOfWorld(keys.min)) {
            world_.forEachIn(keys, visit);
        }
        if (isOfWorld(keys.max) || !hasParts()) {
            return;
        }
        const bool isOnePage = pageOf(keys.min) == pageOf(keys.max - 1);
        for (const Shared<List>& list :
             isOnePage ? std::span(*lists_).subspan(listOf(keys.min), 1) : std::span<const Shared<List>>(*lists_)) {
            for (auto entry = nextIn(*list, list->begin(), keys); entry != list->end();
                 entry = nextIn(*list, entry + 1, keys)) {
                visit(entry->key, std::as_const(*entry->chunk));
            }
        }
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachIn(allCells().coarser(BlockChunk::shift), visit);
    }

    /// Calls `visit(key, before, after)` for each chunk that is not shared with `earlier`. Either may be null.
    template <class Visit>
    void forEachChange(const ChunkMap& earlier, const Visit& visit) const {
        world_.forEachChange(earlier.world_, visit);
        for (const auto& [key, before, after] : changesInParts(earlier)) {
            visit(key, before, after);
        }
    }

    static bool isOfWorld(const Int3& key) { return key.x < Part::reach.x / BlockChunk::side; }
    /// Of all pages.
    static IntBox allCells() { return {Int3(-Part::reach.x), Int3(1 << 30)}; }

private:
    struct Entry {
        Int3 key;
        PartRef part;
        std::shared_ptr<BlockChunk> chunk;
    };
    using List = std::vector<Entry>;
    struct Place {
        Int3 key;
        PartRef part;
        Vec3f low; ///< the corners of a box that holds the chunk, and a little more for the rounding
        Vec3f high;
    };
    struct Change {
        Int3 key;
        const BlockChunk* before;
        const BlockChunk* after;
    };
    static constexpr std::size_t listCount = 64;

    static Cell pageOf(const Int3& key) { return Part::pageOf(key * BlockChunk::side); }
    static std::size_t listOf(const Int3& key) {
        return static_cast<std::size_t>(pageOf(key).z / (2 * Part::reach.z)) % listCount;
    }
    /// The first entry from `from` on that lies within `keys`.
    static List::const_iterator nextIn(const List& list, List::const_iterator from, const IntBox& keys);

    [[nodiscard]] const Entry* entryAt(const Int3& key) const;
    Entry& ownEntryAt(const Int3& key, PartRef part);
    [[nodiscard]] std::vector<Change> changesInParts(const ChunkMap& earlier) const;

    SpatialTree<BlockChunk> world_;
    Shared<std::array<Shared<List>, listCount>> lists_; ///< a page is all in one
    SpatialTree<std::vector<Place>> places_; ///< of those chunks, by the buckets of the world that they reach
};

} // namespace corbel
