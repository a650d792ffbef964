#include "engine/math/box_index.h"

namespace corbel {
namespace {

double bucketWidth(std::size_t layer) {
    return 8 << (3 * layer);
}

std::size_t layerFor(const Box& box, std::size_t layers) {
    const double longest = box.size()[largestAxis(box.size())];
    std::size_t layer = 0;
    while (layer + 1 < layers && longest > 3 * bucketWidth(layer)) {
        ++layer;
    }
    return layer;
}

IntBox bucketsOf(const Box& box, std::size_t layer) {
    const Box world = worldBounds.grown(limits::radius);
    return gridCover({clamp(box.min, world.min, world.max), clamp(box.max, world.min, world.max)}, bucketWidth(layer));
}

} // namespace

void BoxIndex::insert(std::uint32_t id, const Box& box) {
    const std::size_t layer = layerFor(box, layers_.size());
    bucketsOf(box, layer).forEach([&](const Int3& key) { layers_[layer].edit(key).push_back({id, box}); });
}

void BoxIndex::erase(std::uint32_t id, const Box& box) {
    const std::size_t layer = layerFor(box, layers_.size());
    bucketsOf(box, layer).forEach([&](const Int3& key) {
        auto& bucket = layers_[layer].edit(key);
        std::erase_if(bucket, [&](const Entry& entry) { return entry.id == id; });
        if (bucket.empty()) {
            layers_[layer].erase(key);
        }
    });
}

/// It may visit an entry several times.
template <class Visit>
void BoxIndex::forEachOverlap(const Box& box, const Visit& visit) const {
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        if (layers_[layer].empty()) {
            continue;
        }
        layers_[layer].forEachIn(bucketsOf(box, layer), [&](const Int3&, const std::vector<Entry>& bucket) {
            for (const Entry& entry : bucket) {
                if (entry.box.overlaps(box)) {
                    visit(entry);
                }
            }
        });
    }
}

std::vector<std::uint32_t> BoxIndex::overlapping(const Box& box) const {
    std::vector<std::uint32_t> ids;
    forEachOverlap(box, [&](const Entry& entry) { ids.push_back(entry.id); });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

std::vector<BoxIndex::Entry> BoxIndex::entriesIn(const Box& box) const {
    std::vector<std::pair<std::uint32_t, const Entry*>> found;
    forEachOverlap(box, [&](const Entry& entry) { found.emplace_back(entry.id, &entry); });
    std::ranges::sort(found, {}, &std::pair<std::uint32_t, const Entry*>::first);
    std::vector<Entry> entries;
    entries.reserve(found.size());
    for (const auto& [id, entry] : found) {
        if (entries.empty() || entries.back().id != id) {
            entries.push_back(*entry);
        }
    }
    return entries;
}

std::size_t BoxIndex::bytesBeyond(const BoxIndex& other) const {
    // A changed bucket takes a copy of the nodes above it, most of which it shares with other changed ones.
    constexpr std::size_t pathBytes = 16 << 10;
    constexpr std::size_t bucketBytes = 512;
    std::size_t bytes = 0;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        bytes += layers_[layer].sameAs(other.layers_[layer]) ? 0 : pathBytes;
        layers_[layer].forEachChange(other.layers_[layer],
                                     [&](const Int3&, const auto*, const std::vector<Entry>* own) {
                                         bytes += own != nullptr ? bucketBytes + own->capacity() * sizeof(Entry) : 0;
                                     });
    }
    return bytes;
}

} // namespace corbel
