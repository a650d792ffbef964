#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/math/polygon.h"

/// Cutting blocks by planes, so that together they follow a surface. Planes are in the world's metres.
namespace corbel {

/// What is left of the block's cube behind the first two planes that cut it. None if that is only a crumb.
std::optional<Block> cutBlock(Block block, std::span<const Plane> planes);
/// Those of the block's flat faces that are no side of its cube.
std::vector<Plane> cutsOf(const Block& block);

/// A signed distance in blocks, from a place in blocks: negative inside. It may be too small, but not too large.
using DistanceField = std::function<double(const Vec3&)>;

/// The blocks of `box` that are inside all fields, whose origin is the box's lowest corner. Each is cut along the
/// chord between the places where the surface crosses its edges, so that neighbours meet.
std::vector<BlockRun> carve(const BlockRun& box, std::span<const DistanceField> fields);

/// Without the crumbs that touch the rest only at an edge.
std::vector<BlockRun> largestPartOf(std::span<const BlockRun> runs);

} // namespace corbel
