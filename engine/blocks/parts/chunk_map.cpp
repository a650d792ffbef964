#include "engine/blocks/parts/chunk_map.h"

namespace corbel {
namespace {

IntBox bucketsReachedBy(const Box& box) {
    constexpr double width = 8;
    const Box world = worldBounds.grown(limits::radius);
    return gridCover({clamp(box.min, world.min, world.max), clamp(box.max, world.min, world.max)}, width);
}

Box boundsOfChunk(const Int3& key, PartRef part) {
    return part->boundsOf(BlockChunk::cellsOf(key).clipped(part->cells));
}

} // namespace

ChunkMap::List::const_iterator ChunkMap::nextIn(const List& list, List::const_iterator from, const IntBox& keys) {
    while (from != list.end() && !keys.contains(from->key)) {
        const Int3& key = from->key;
        if (key.y >= keys.max.y) {
            return list.end();
        }
        Int3 wanted = keys.min;
        if (key.y >= keys.min.y) {
            const int row = std::max(keys.min.z, key.z + (key.x >= keys.max.x ? 1 : 0));
            wanted = row < keys.max.z ? Int3(keys.min.x, key.y, row) : Int3(keys.min.x, key.y + 1, keys.min.z);
        }
        from = std::ranges::lower_bound(from + 1, list.end(), wanted, GridOrder(), &Entry::key);
    }
    return from;
}

const ChunkMap::Entry* ChunkMap::entryAt(const Int3& key) const {
    const List& list = *(*lists_)[listOf(key)];
    const auto found = std::ranges::lower_bound(list, key, GridOrder(), &Entry::key);
    return found != list.end() && found->key == key ? &*found : nullptr;
}

ChunkMap::Entry& ChunkMap::ownEntryAt(const Int3& key, PartRef part) {
    List& list = lists_.edit()[listOf(key)].edit();
    const auto found = std::ranges::lower_bound(list, key, GridOrder(), &Entry::key);
    if (found != list.end() && found->key == key) {
        return *found;
    }
    const Box bounds = boundsOfChunk(key, part);
    const Place place{key, part, bounds.min - 0.01, bounds.max + 0.01};
    bucketsReachedBy(bounds).forEach([&](const Int3& bucket) { places_.edit(bucket).push_back(place); });
    return *list.insert(found, {key, part});
}

std::shared_ptr<const BlockChunk> ChunkMap::share(const Int3& key) const {
    if (isOfWorld(key)) {
        return world_.share(key);
    }
    const Entry* entry = entryAt(key);
    return entry != nullptr ? entry->chunk : nullptr;
}

BlockChunk& ChunkMap::edit(const Int3& key, PartRef part) {
    return isOfWorld(key) ? world_.edit(key) : makeUnshared<BlockChunk>(ownEntryAt(key, part).chunk);
}

void ChunkMap::shareFrom(const ChunkMap& other, const Int3& key) {
    if (isOfWorld(key)) {
        world_.shareFrom(other.world_, key);
    } else {
        replace(key, other.entryAt(key)->chunk);
    }
}

void ChunkMap::replace(const Int3& key, std::shared_ptr<BlockChunk> chunk) {
    if (isOfWorld(key)) {
        world_.set(key, std::move(chunk));
        return;
    }
    Entry& entry = ownEntryAt(key, chunk->part());
    entry.chunk = std::move(chunk);
}

void ChunkMap::erase(const Int3& key) {
    if (isOfWorld(key)) {
        world_.erase(key);
        return;
    }
    const Entry* entry = entryAt(key);
    if (entry == nullptr) {
        return;
    }
    bucketsReachedBy(boundsOfChunk(key, entry->part)).forEach([&](const Int3& bucket) {
        std::vector<Place>& places = places_.edit(bucket);
        std::erase_if(places, [&](const Place& place) { return place.key == key; });
        if (places.empty()) {
            places_.erase(bucket);
        }
    });
    List& list = lists_.edit()[listOf(key)].edit();
    list.erase(std::ranges::lower_bound(list, key, GridOrder(), &Entry::key));
}

ChunkMap::Parts ChunkMap::partsNear(const Box& box) const {
    Parts parts;
    if (!hasParts()) {
        return parts;
    }
    const Vec3f low(box.min);
    const Vec3f high(box.max);
    places_.forEachIn(bucketsReachedBy(box), [&](const Int3&, const std::vector<Place>& places) {
        for (const Place& place : places) {
            const Vec3f gap = max(place.low - high, low - place.high);
            if (std::max({gap.x, gap.y, gap.z}) <= 0 && (parts.empty() || parts.back() != place.part)) {
                parts.push_back(place.part);
            }
        }
    });
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

std::vector<ChunkMap::Change> ChunkMap::changesInParts(const ChunkMap& earlier) const {
    std::vector<Change> changes;
    for (std::size_t index = 0; index < listCount && !lists_.sameAs(earlier.lists_); ++index) {
        const Shared<List>& then = (*earlier.lists_)[index];
        const Shared<List>& now = (*lists_)[index];
        auto old = then->begin();
        for (auto own = now->begin(); !now.sameAs(then) && (old != then->end() || own != now->end());) {
            const bool isGone = own == now->end() || (old != then->end() && GridOrder()(old->key, own->key));
            const bool isNew = !isGone && (old == then->end() || old->key != own->key);
            const Int3 key = isGone ? old->key : own->key;
            const Change change{key, isNew ? nullptr : (old++)->chunk.get(), isGone ? nullptr : (own++)->chunk.get()};
            if (change.before != change.after) {
                changes.push_back(change);
            }
        }
    }
    return changes;
}

} // namespace corbel
