#pragma once

#include "engine/blocks/parts/junction.h"
#include "engine/math/box_tree.h"
#include "engine/math/key_index.h"

namespace corbel {

/// Finds blocks of a fixed list by place, and gives their indices. It is many times quicker to make than a BlockGrid.
class BlockIndex {
public:
    static constexpr std::uint32_t none = KeyIndex::none;

    explicit BlockIndex(std::span<const Block> blocks);

    /// Around the blocks of one part.
    struct Extent {
        PartRef part;
        IntBox cells;
    };

    /// One for each part, in order.
    [[nodiscard]] const std::vector<Extent>& extents() const { return extents_; }
    [[nodiscard]] std::size_t extentOf(PartRef part) const {
        return std::ranges::lower_bound(extents_, part, {}, &Extent::part) - extents_.begin();
    }
    /// Holds all of the blocks.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    /// Whether all blocks are of one size and in line, so that a face has at most one neighbour.
    [[nodiscard]] bool isRegular() const { return isRegular_; }
    /// The block whose cube holds this cell, or `none`.
    [[nodiscard]] std::uint32_t at(const Cell& cell) const {
        const std::uint32_t entry = entryAt((cell - cells_.min) >> unitShift_);
        return entry == none ? none : entry >> 3;
    }
    /// Calls `visit(index)` once for each block that has a cell in `cells`.
    template <class Visit>
    void forEachIn(const IntBox& cells, const Visit& visit) const {
        const IntBox inside = cells.clipped(cells_);
        if (inside.empty()) {
            return;
        }
        const IntBox units = inside.moved(-cells_.min).coarser(unitShift_);
        // Most units lie on the same page as the one before.
        Int3 key = units.min >> pageShift;
        std::uint32_t page = pages_.find(keyOf(key));
        units.forEach([&](const Int3& unit) {
            if (std::exchange(key, unit >> pageShift) != key) {
                page = pages_.find(keyOf(key));
            }
            const std::uint32_t entry = page == none ? none : entries_[placeOf(page, unit)];
            if (entry != none && ((entry | axesAlike(unit, units.min)) & 7) == 7) {
                visit(entry >> 3);
            }
        });
    }
    /// Calls `visit(index)` for the blocks that reach into a box, and in a turned part for some beside it too.
    template <class Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        const auto visitExtent = [&](std::uint32_t extent) {
            forEachIn(extents_[extent].part->cellsReachedBy(box).clipped(extents_[extent].cells), visit);
        };
        if (extents_.size() == 1) {
            visitExtent(0);
        } else {
            tree_.forEachOverlap(box, visitExtent);
        }
    }
    /// Calls `visit(index)` for the blocks of other parts that may have a junction with one of its own. It may leave
    /// out those that come earlier in grid order, unless just one of the two is of a beam.
    template <class Visit>
    void forEachInReachOf(const Block& block, const Visit& visit) const {
        tree_.forEachOverlap(block.bounds().grown(2 * joiningGap), [&](std::uint32_t extent) {
            const auto& [part, cells] = extents_[extent];
            const bool isEarlier = GridOrder()(cells.max - 1, block.cell);
            if (part != block.kind.part && (!isEarlier || part.isBeam() != block.kind.part.isBeam())) {
                forEachIn(cellsInReachOf(block, *part).clipped(cells), visit);
            }
        });
    }
    /// Calls `visit(index)` for each block that shares some of the block's upper face along `axis`.
    template <class Visit>
    void forEachAfter(const Block& block, int axis, const Visit& visit) const {
        if (!isRegular_) {
            forEachIn(block.cellsBeyond({axis, 1}), visit);
        } else if (const std::uint32_t next = at(block.cell + axisStep(axis, 1 << unitShift_)); next != none) {
            visit(next);
        }
    }

private:
    void findExtents(std::span<const Block> blocks);

    static constexpr int pageShift = 3;
    static constexpr int pageSide = 1 << pageShift;

    /// A bit for each axis on which the two agree.
    static unsigned axesAlike(const Int3& a, const Int3& b) {
        return (a.x == b.x ? 1 : 0) | (a.y == b.y ? 2 : 0) | (a.z == b.z ? 4 : 0);
    }
    static std::size_t placeOf(std::uint32_t page, const Int3& unit) {
        const Int3 local = unit & (pageSide - 1);
        return ((std::size_t{page} * pageSide + local.y) * pageSide + local.z) * pageSide + local.x;
    }
    [[nodiscard]] std::uint32_t entryAt(const Int3& unit) const {
        const std::uint32_t page = pages_.find(keyOf(unit >> pageShift));
        return page == none ? none : entries_[placeOf(page, unit)];
    }

    std::vector<Extent> extents_;
    BoxTree tree_; ///< of those, if there are several
    Box bounds_;
    IntBox cells_;      ///< around all pages
    int unitShift_ = 0; ///< a unit is the largest cube that all blocks are made of
    bool isRegular_ = true;
    KeyIndex pages_;
    /// For each unit, its block's index, and then three bits for the axes on which it is the block's first.
    std::vector<std::uint32_t> entries_;
};

} // namespace corbel
