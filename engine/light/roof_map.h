#pragma once

#include "engine/light/occluders.h"

#include <map>

namespace corbel {

/// For each square metre of the world, how high the underside of the topmost block is. What lies lower is indoors,
/// which is all that can be known of rooms that are too far off for their light to be spread.
class RoofMap {
public:
    static constexpr int tileSide = 64; ///< in metres
    /// Heights as shares of the world's, row by row along z. 0 is the open sky.
    using Tile = std::array<std::uint16_t, std::size_t{tileSide} * tileSide>;
    using Tiles = std::map<Int3, std::shared_ptr<const Tile>, GridOrder>;

    /// It redoes the tiles that differ.
    void update(const BlockGrid& blocks, const std::vector<LooseShade>& pieces);

    /// By their places, whose y is 0.
    [[nodiscard]] const Shared<Tiles>& tiles() const { return tiles_; }

private:
    [[nodiscard]] Tile tileAt(const Int3& key) const;

    BlockGrid blocks_;
    std::vector<LooseShade> pieces_;
    Shared<Tiles> tiles_;
};

} // namespace corbel
