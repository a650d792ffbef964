#include "engine/blocks/views/filtered_grid.h"

namespace corbel {
namespace {

std::int64_t sharesIn(const BlockChunk* chunk) {
    std::int64_t shares = 0;
    for (const BlockChunk::Entry& entry :
         chunk != nullptr ? std::span(chunk->palette()) : std::span<const BlockChunk::Entry>()) {
        shares += entry.shares();
    }
    return shares;
}

} // namespace

void FilteredGrid::filter(const Int3& key, const BlockChunk* chunk, const Test& wanted) {
    const auto hasAny = [&](bool answer) {
        return std::ranges::any_of(chunk->palette(), [&](const BlockChunk::Entry& entry) {
            return entry.cells > 0 && wanted(entry.kind) == answer;
        });
    };
    ChunkMap& chunks = kept_.chunks_;
    shares_ -= sharesIn(chunks.find(key));
    if (chunk == nullptr || !hasAny(true)) {
        chunks.erase(key);
        return;
    }
    chunks.shareFrom(source_.chunks(), key);
    if (hasAny(false)) {
        std::vector<bool> passes;
        std::ranges::transform(chunk->palette(), std::back_inserter(passes), wanted, &BlockChunk::Entry::kind);
        BlockChunk& own = chunks.edit(key, chunk->part());
        chunk->forEachTaken(BlockChunk::cellsOf(Int3(0)), [&](const Int3& local) {
            if (!passes[&chunk->entryAt(local) - chunk->palette().data()]) {
                own.clear({local, local + 1});
            }
        });
    }
    shares_ += sharesIn(chunks.find(key));
}

const BlockGrid& FilteredGrid::update(const BlockGrid& source, const Test& wanted, std::span<const IntBox> retested) {
    const BlockGrid earlier = std::exchange(source_, source);
    source.chunks().forEachChange(earlier.chunks(), [&](const Int3& key, const BlockChunk*, const BlockChunk* after) {
        filter(key, after, wanted);
    });
    for (const IntBox& cells : retested) {
        source.chunks().forEachIn(cells.coarser(BlockChunk::shift),
                                  [&](const Int3& key, const BlockChunk& chunk) { filter(key, &chunk, wanted); });
    }
    kept_.size_ = shares_ / BlockChunk::sharesOfABlock;
    return kept_;
}

} // namespace corbel
