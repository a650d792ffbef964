#pragma once

#include "engine/blocks/block_grid.h"

#include <functional>

namespace corbel {

/// The blocks of a grid that are of some kinds, kept up to date at the cost of the chunks that changed. A chunk that
/// passes whole is shared with the source.
class FilteredGrid {
public:
    using Test = std::function<bool(const BlockKind&)>;

    /// `retested` holds all blocks for which `wanted` answers otherwise than it did the last time.
    const BlockGrid& update(const BlockGrid& source, const Test& wanted, std::span<const IntBox> retested = {});

private:
    void filter(const Int3& key, const BlockChunk* chunk, const Test& wanted);

    BlockGrid source_;
    BlockGrid kept_;
    std::int64_t shares_ = 0; ///< a block may lie in several chunks, so its cells are counted as shares of it
};

} // namespace corbel
