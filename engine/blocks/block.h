#pragma once

#include "engine/blocks/material.h"
#include "engine/blocks/shape.h"
#include "engine/math/box.h"

#include "engine/blocks/parts/part.h"
#include <map>
#include <span>

namespace corbel {

/// A coarse block's side in cells: 0.5, 1 or 2 m. A fine one has the first two.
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
/// Without those that it only touches.
inline IntBox cellsCovering(const Box& box) {
    return cellsReachedBy(box.grown(-1e-6));
}

using BuildingId = std::uint32_t;

/// Of the blocks in a simulation that were thrown, or were rubble from the start.
constexpr BuildingId noBuilding = 0xffffffff;

/// Equal fine boxes or prisms within one half metre are stored, drawn and solved as one, so that a wall costs what its
/// shape does. Large buildings are solved and run in wider ones. This is how many lie along each axis.
class Bundle {
public:
    Bundle() = default;
    explicit Bundle(const Int3& counts) : bits_(counts.x - 1 + 8 * (counts.y - 1) + 64 * (counts.z - 1)) {}

    [[nodiscard]] bool isSingle() const { return bits_ == 0; }
    [[nodiscard]] Int3 counts() const { return Int3(bits_ & 7, bits_ >> 3 & 7, bits_ >> 6) + 1; }
    auto operator<=>(const Bundle&) const = default;

private:
    std::uint16_t bits_ = 0;
};

/// All that there is to a block but its cell.
struct BlockKind {
    MaterialId material = Stone;
    std::uint8_t side = 2; ///< in its part's cells
    Shape shape;
    BuildingId building = 0;
    std::uint32_t note = 0; ///< its record's unknown fields, as an index into the level's; 0 for none
    PartRef part;
    Bundle bundle;
    StateId state = 0; ///< that it had in Minecraft

    /// One cube of the world's own grid, which most blocks are.
    [[nodiscard]] bool isSingleOfWorld() const { return part.isWorld() && bundle.isSingle(); }
    /// In cells.
    [[nodiscard]] Int3 span() const { return bundle.isSingle() ? Int3(side) : bundle.counts() * int{side}; }
    /// How many blocks it counts as.
    [[nodiscard]] int count() const { return bundle.counts().x * bundle.counts().y * bundle.counts().z; }
    /// In metres: the side of one block, or the length of a beam's segment.
    [[nodiscard]] double size() const { return side * (part.isWorld() ? cellSize : part->cell.x); }
    /// Of its box, in its part's axes.
    [[nodiscard]] Vec3 extent() const { return Vec3(span()) * (part.isWorld() ? Vec3(cellSize) : part->cell); }
    /// Before any chiselling.
    [[nodiscard]] double volume() const {
        const Vec3 box = extent();
        return box.x * (part.isBeam() ? part->beam->section.area() : box.y * box.z);
    }
    /// Of one of the blocks in its bundle.
    [[nodiscard]] BlockKind single() const { return {material, side, shape, building, note, part, {}, state}; }
    /// With only what makes its box.
    [[nodiscard]] BlockKind plain() const { return {.side = side, .part = part, .bundle = bundle}; }
    auto operator<=>(const BlockKind&) const = default;
};

/// Its places are in the space that its part lies in: the world, or the grid of its piece.
struct Block {
    Cell cell; ///< the lowest one
    BlockKind kind;

    /// The one at its part's origin.
    static Block firstOf(const BlockKind& kind) { return {kind.part->origin, kind}; }

    [[nodiscard]] IntBox cells() const { return {cell, cell + kind.span()}; }
    /// In its part's axes.
    [[nodiscard]] Box box() const { return kind.part.isWorld() ? toMetres(cells()) : kind.part->boxOf(cells()); }
    [[nodiscard]] Box bounds() const { return kind.part.isWorld() ? toMetres(cells()) : kind.part->boundsOf(cells()); }
    [[nodiscard]] Vec3 centre() const { return bounds().centre(); }
    /// Of its centre.
    [[nodiscard]] Pose pose() const { return {centre(), kind.part->pose.rotation}; }
    /// The cells of the world's own grid that hold it.
    [[nodiscard]] IntBox cover() const;
    /// Of its box.
    [[nodiscard]] Vec3 nearestPointTo(const Vec3& point) const;
    [[nodiscard]] double distanceTo(const Vec3& point) const { return distance(point, nearestPointTo(point)); }
    /// A face that two blocks of a grid share belongs to the upper one.
    [[nodiscard]] bool holds(const Vec3& point) const;
    /// The block of its bundle that is nearest to a point.
    [[nodiscard]] Block singleNear(const Vec3& point) const;
    /// The layer of cells that lies against one face.
    [[nodiscard]] IntBox cellsBeyond(Face face) const {
        IntBox layer = cells();
        layer.min[face.axis] += face.sign > 0 ? kind.span()[face.axis] : -1;
        layer.max[face.axis] = layer.min[face.axis] + 1;
        return layer;
    }
    bool operator==(const Block&) const = default;
};

/// A solid array of equal blocks.
struct BlockRun {
    Block first;
    Int3 count{1};

    /// The blocks that a bundle stands for.
    static BlockRun within(const Block& block) {
        return {{block.cell, block.kind.single()}, block.kind.bundle.counts()};
    }

    [[nodiscard]] IntBox cells() const { return {first.cell, first.cell + count * first.kind.span()}; }
    [[nodiscard]] Box bounds() const { return first.kind.part->boundsOf(cells()); }
    [[nodiscard]] std::int64_t size() const { return std::int64_t{count.x} * count.y * count.z * first.kind.count(); }
    bool operator==(const BlockRun&) const = default;

    template <class Visit>
    void forEach(const Visit& visit) const {
        IntBox{Int3(0), count}.forEach(
            [&](const Int3& i) { visit(Block{first.cell + i * first.kind.span(), first.kind}); });
    }
};

/// Damage by the lowest cell of its block. Blocks without any are left out.
using DamageMap = std::map<Cell, double, GridOrder>;

void sortBlocks(std::vector<Block>& blocks);
/// Whether a cell is the lowest of one of these, which are in grid order.
inline bool startsAt(std::span<const Block> sortedBlocks, const Cell& cell) {
    return std::ranges::binary_search(sortedBlocks, cell, GridOrder(), &Block::cell);
}
/// For blocks of one part.
IntBox cellsAround(std::span<const Block> blocks);
Box boundsAround(std::span<const Block> blocks);
/// With all that are in bundles.
std::int64_t countOf(std::span<const Block> blocks);
/// The same blocks in a frame's grid of the same fineness.
BlockRun inFrame(BlockRun run, const Frame& frame);

/// Merges equal neighbours into arrays of single blocks, in grid order. The result depends on the blocks, not on their
/// order.
std::vector<BlockRun> mergeIntoRuns(std::span<const Block> blocks);

/// Kilograms, for the true shape.
double massOf(const BlockKind& kind, const MaterialTable& materials);
/// From the centre of its box to its centre of mass.
Vec3 centroidOf(const BlockKind& kind);

inline bool insideWorld(const Box& box) {
    return worldBounds.contains(box.min) && worldBounds.contains(box.max);
}
inline bool insideWorld(const IntBox& cells) {
    return insideWorld(toMetres(cells));
}

} // namespace corbel
