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

/// The nearest of Corbel's shapes, turned as the block is.
Shape shapeOf(const FormedState& block, const NeighbourAt& neighbourAt);

} // namespace corbel
