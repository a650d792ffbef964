#pragma once

#include "engine/blocks/shape.h"
#include "engine/io/formats/minecraft/block_table.h"

#include <functional>

namespace corbel {

struct FormedState {
    BlockState state;
    BlockForm form = BlockForm::Cube;

    /// Old files leave it to the game to see how a block meets those around it.
    [[nodiscard]] bool dependsOnNeighbours() const;
};

/// The block one step away, or null if that place is empty.
using NeighbourAt = std::function<const FormedState*(const Int3& step)>;

/// With what the game would work out from its neighbours, and without what old files have and today's game does not.
BlockState completed(const FormedState& block, const NeighbourAt& neighbourAt);

/// The same block in each way that it can be set.
std::vector<BlockState> turnsOf(const FormedState& block);

/// The nearest of Corbel's shapes, turned as the block is.
Shape shapeOf(const FormedState& block, const NeighbourAt& neighbourAt);

} // namespace corbel
