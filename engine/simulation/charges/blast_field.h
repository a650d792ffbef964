#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/level/scenario.h"

namespace corbel {

/// The damage that a blast does to blocks, where they are not behind standing ones that hold.
class BlastField {
public:
    /// Under the classic rules nothing shelters, and a block of any size takes what reaches its centre.
    BlastField(const BlastAction& blast, bool isClassic) : blast_(blast), isClassic_(isClassic) {}

    /// Its volume times the mean of the blast's strength over it.
    [[nodiscard]] double damageTo(const Block& block, const Pose& grid = {}) const;
    /// The block holds. Blocks must be tried from the nearest outward, so that each meets all that shelter it.
    void addShelter(const Block& block) { shelters_.insert(block); }

    /// From the blast's centre to the block's cube.
    [[nodiscard]] double distanceTo(const Block& block) const;

private:
    [[nodiscard]] bool isSheltered(const Vec3& point) const;

    BlastAction blast_;
    bool isClassic_;
    BlockGrid shelters_;
};

} // namespace corbel
