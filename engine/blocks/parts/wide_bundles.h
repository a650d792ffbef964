#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/joint_states.h"
#include <set>

namespace corbel {

using CellSet = std::set<Cell, GridOrder>;

/// The cells of a block's part that make half a metre, as a power of two.
inline int halfMetreShiftOf(const BlockKind& kind) {
    return kind.part.isFine() ? std::countr_zero<unsigned>(fineCells) : 0;
}

/// A wide bundle joins equal cubes across the half metres of one metre. Runs and solves have them, and levels never do.
inline bool isWide(const Block& block) {
    return !block.kind.bundle.isSingle() && block.cells().coarser(halfMetreShiftOf(block.kind)).size() != Int3(1);
}

/// Calls `visit(block)` for each of the blocks that a level would have in its place, in grid order.
template <class Visit>
void forEachNarrow(const Block& block, const Visit& visit) {
    if (!isWide(block)) {
        visit(block);
        return;
    }
    const int shift = halfMetreShiftOf(block.kind);
    block.cells().coarser(shift).forEach([&](const Int3& half) {
        const IntBox cells = block.cells().clipped({half << shift, (half + 1) << shift});
        Block narrow{cells.min, block.kind};
        narrow.kind.bundle = Bundle(cells.size() / int{block.kind.side});
        visit(narrow);
    });
}

/// Follows a grid, and has the same blocks with those of its large buildings in wide bundles. So such a building costs
/// what its shape does, and not what its count of blocks does. It is a value, and an update costs what has changed.
class WideBundles {
public:
    /// A building is large if it has more blocks and bundles that are under a metre long.
    static constexpr std::int64_t manyBlocks = 20'000;

    /// An architect's model is a house of many small buildings that are cut to their thickness, and are solved as one.
    /// So all buildings of a house are large if it has more square metres of cut layers.
    static constexpr std::int64_t manyCutLayers = 10;
    /// The building that owns one and has no owner itself.
    using HouseOf = std::function<BuildingId(BuildingId)>;

    /// The blocks that start in the `kept` cells stay as they are. The result depends on nothing else.
    void update(const BlockGrid& blocks, const CellSet& kept, const HouseOf& houseOf = std::identity());
    [[nodiscard]] const BlockGrid& blocks() const { return bundled_; }

private:
    struct Count {
        std::int64_t blocks = 0;   ///< in small shares of one
        std::int64_t cutCells = 0; ///< that are in layers
    };

    void countChanges(const BlockGrid& blocks);
    [[nodiscard]] std::vector<BuildingId> findLarge(const HouseOf& houseOf) const;
    [[nodiscard]] bool isLarge(BuildingId building) const;

    BlockGrid source_;
    BlockGrid bundled_;
    Shared<CellSet> kept_;
    Shared<std::map<BuildingId, Count>> counts_;
    std::vector<BuildingId> large_;
};

/// Takes the wide bundles apart, and hands their damage and their broken joints on to their blocks.
void splitWideBundles(BlockGrid& blocks, DamageMap& damage, JointStates& joints);

} // namespace corbel
