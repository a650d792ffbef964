#pragma once

#include "engine/blocks/block.h"

#include <vector>

namespace corbel {

/// What a link does to a block, all in that block's grid.
struct PointLoad {
    Cell cell{0};
    Vec3 at{0};
    Vec3 force{0};
    Vec3 moment{0}; ///< about `at`

    bool operator==(const PointLoad&) const = default;
};

/// Finds the loads on one building among those on a whole town.
class PointLoadIndex {
public:
    explicit PointLoadIndex(std::vector<PointLoad> loads);

    /// In the order in which they were given, since that of a sum changes its bits.
    [[nodiscard]] std::vector<PointLoad> in(const IntBox& cells) const;

private:
    /// Cells go by strips along z, and within a strip by z.
    static constexpr int stripShift = 4;

    std::vector<PointLoad> loads_;
    std::vector<std::array<int, 3>> places_; ///< the strip, z and index of each, sorted
};

} // namespace corbel
