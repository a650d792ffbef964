#pragma once

#include "engine/blocks/block.h"

namespace corbel {

/// Does what `mergeIntoRuns` does, for blocks that come one by one. Those that come in rows take no memory each.
class RunMerger {
public:
    [[nodiscard]] bool empty() const { return rows_.empty(); }
    void add(const Block& block);
    [[nodiscard]] std::vector<BlockRun> runs() const;

private:
    std::vector<BlockRun> rows_;
};

} // namespace corbel
