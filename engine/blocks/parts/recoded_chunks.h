#pragma once

#include "engine/blocks/block_chunk.h"
#include "engine/core/hash.h"
#include <functional>
#include <memory>
#include <unordered_map>

namespace corbel {

/// A wall has many equal chunks. They are bundled once, and then share their memory.
class RecodedChunks {
public:
    explicit RecodedChunks(std::function<BlockChunk(const BlockChunk&)> recode) : recode_(std::move(recode)) {}

    /// The chunk must outlive this, unchanged.
    std::shared_ptr<BlockChunk> of(const BlockChunk& chunk) {
        auto& [source, recoded] = known_[digestOfRows(chunk)];
        if (source == nullptr || *source != chunk) {
            source = &chunk;
            recoded = std::make_shared<BlockChunk>(recode_(chunk));
        }
        return recoded;
    }

private:
    static std::uint64_t digestOfRows(const BlockChunk& chunk) {
        Hasher hasher;
        for (int row = 0; row < BlockChunk::side * BlockChunk::side; ++row) {
            hasher.add(chunk.row(row / BlockChunk::side, row % BlockChunk::side));
        }
        const BlockKind& kind = chunk.palette()[0].kind;
        return hasher.addEach(kind.part->origin).add(kind.building).add(kind.material).value();
    }

    std::function<BlockChunk(const BlockChunk&)> recode_;
    std::unordered_map<std::uint64_t, std::pair<const BlockChunk*, std::shared_ptr<BlockChunk>>> known_;
};

} // namespace corbel
