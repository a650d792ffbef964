#pragma once

#include "engine/blocks/material.h"
#include "engine/blocks/shape.h"
#include "engine/math/box.h"

#include <map>
#include <span>

namespace corbel {

/// A place on the block grid, in steps of `cellSize`.
using Cell = Int3;
constexpr double cellSize = 0.5;
/// A block's side in cells: 0.5, 1 or 2 m.
constexpr std::array<std::uint8_t, 3> blockSides{1, 2, 4};

inline Vec3 toMetres(const Cell& cell) {
    return Vec3(cell) * cellSize;
}
inline Box toMetres(const IntBox& cells) {
    return {toMetres(cells.min), toMetres(cells.max)};
}
inline Cell cellAt(const Vec3& point) {
    return floorToInt(point / cellSize);
}
inline IntBox cellsReachedBy(const Box& box) {
    return gridCover(box, cellSize);
}

using BuildingId = std::uint32_t;

/// All that there is to a block but its place.
/// Of the blocks in a simulation that were thrown, or were rubble from the start.
constexpr BuildingId noBuilding = 0xffffffff;

struct BlockKind {
    MaterialId material = Stone;
    std::uint8_t side = 2;
    Shape shape;
    BuildingId building = 0;
    std::uint32_t note = 0; ///< its record's unknown fields, as an index into the level's; 0 for none

    [[nodiscard]] double size() const { return side * cellSize; }
    [[nodiscard]] double cubeVolume() const { return size() * size() * size(); }
    auto operator<=>(const BlockKind&) const = default;
};

struct Block {
    Cell cell; ///< the lowest one
    BlockKind kind;

    [[nodiscard]] IntBox cells() const { return {cell, cell + int{kind.side}}; }
    [[nodiscard]] Box bounds() const { return toMetres(cells()); }
    [[nodiscard]] Vec3 centre() const { return bounds().centre(); }
    /// The layer of cells that lies against one face.
    [[nodiscard]] IntBox cellsBeyond(Face face) const {
        IntBox layer = cells();
        layer.min[face.axis] += face.sign > 0 ? kind.side : -1;
        layer.max[face.axis] = layer.min[face.axis] + 1;
        return layer;
    }
    bool operator==(const Block&) const = default;
};

/// A solid array of equal blocks.
struct BlockRun {
    Block first;
    Int3 count{1};

    [[nodiscard]] IntBox cells() const { return {first.cell, first.cell + count * int{first.kind.side}}; }
    [[nodiscard]] std::int64_t size() const { return std::int64_t{count.x} * count.y * count.z; }
    bool operator==(const BlockRun&) const = default;

    template <class Visit>
    void forEach(const Visit& visit) const {
        IntBox{Int3(0), count}.forEach(
            [&](const Int3& i) { visit(Block{first.cell + i * int{first.kind.side}, first.kind}); });
    }
};

/// Damage by the lowest cell of its block. Blocks without any are left out.
using DamageMap = std::map<Cell, double, GridOrder>;

void sortBlocks(std::vector<Block>& blocks);
IntBox cellsAround(std::span<const Block> blocks);

/// Merges equal neighbours into arrays, in grid order. The result depends on the blocks, not on their order.
std::vector<BlockRun> mergeIntoRuns(std::span<const Block> blocks);

/// Kilograms, for the true shape.
double massOf(const BlockKind& kind, const MaterialTable& materials);

inline bool insideWorld(const IntBox& cells) {
    return worldBounds.contains(toMetres(cells.min)) && worldBounds.contains(toMetres(cells.max));
}

} // namespace corbel
