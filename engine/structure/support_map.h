#pragma once

#include "engine/structure/support_search.h"

namespace corbel {

/// Which blocks of a level are grounded and which float, kept up to date at the cost of what changed.
class SupportMap {
public:
    void update(const BlockGrid& blocks, GroundField& ground);

    [[nodiscard]] const BlockGrid& grounded() const { return grounded_; }
    [[nodiscard]] const BlockGrid& floating() const { return floating_; }

private:
    void findAll(GroundField& ground);
    void recheck(const std::vector<Block>& suspects, GroundField& ground);
    /// Returns whether the block's grounding changed.
    bool recheckGrounding(const Block& block, GroundField& ground);

    BlockGrid blocks_;
    Terrain terrain_;
    BlockGrid grounded_;
    BlockGrid floating_;
};

} // namespace corbel
