#pragma once

#include "engine/blocks/block.h"

#include <bit>

namespace corbel {

/// 16³ cells, each a few bits that pick an entry of a small palette.
///
/// An entry holds a kind of block and its phase, which is its lowest cell modulo its side. So every cell of a wall of
/// equal blocks shares one entry, and any cell can still name its block, even one that starts in another chunk.
class BlockChunk {
public:
    static constexpr int shift = 4;
    static constexpr int side = 1 << shift;
    static constexpr int sharesOfABlock = 64;

    /// The distance in cells at which blocks of one phase repeat.
    static int periodOf(const BlockKind& kind) {
        const Int3 span = kind.span();
        return static_cast<int>(std::bit_ceil<unsigned>(std::max({span.x, span.y, span.z})));
    }

    struct Entry {
        BlockKind kind;
        std::array<std::uint8_t, 3> phase;
        std::uint8_t period;
        std::uint16_t cells; ///< how many use it

        [[nodiscard]] Block blockAt(const Cell& cell) const {
            return {cell - ((cell - Int3(phase[0], phase[1], phase[2])) & (period - 1)), kind};
        }
        /// Its cells as 64ths of a block, since a block may lie in several chunks.
        [[nodiscard]] std::int64_t shares() const {
            return cells * (sharesOfABlock / (kind.side * kind.side * kind.side));
        }
        bool operator==(const Entry&) const = default;
    };

    static IntBox cellsOf(const Int3& key) { return {key * side, (key + 1) * side}; }

    /// The bits of a row that lie within these cells.
    static unsigned rowMask(const IntBox& local) { return (1U << local.max.x) - (1U << local.min.x); }

    [[nodiscard]] bool empty() const { return used_ == 0; }
    /// Both are for a chunk that is not empty.
    [[nodiscard]] PartRef part() const { return palette_[0].kind.part; }
    [[nodiscard]] Box boundsAt(const Int3& key) const { return part()->boundsOf(cellsOf(key).clipped(part()->cells)); }
    bool operator==(const BlockChunk&) const = default;
    /// One bit for each cell along x that is taken.
    [[nodiscard]] std::uint16_t row(int y, int z) const { return rows_[y * side + z]; }
    [[nodiscard]] bool taken(const Int3& local) const { return (row(local.y, local.z) >> local.x & 1) != 0; }
    /// For a cell that is taken.
    [[nodiscard]] const Entry& entryAt(const Int3& local) const { return palette_[slotAt(indexOf(local))]; }
    [[nodiscard]] const std::vector<Entry>& palette() const { return palette_; }

    /// A bit for each y and each z at which one of its blocks can start.
    struct Starts {
        unsigned ys = 0;
        unsigned zs = 0;

        [[nodiscard]] bool has(int y, int z) const { return (ys >> y & zs >> z & 1) != 0; }
    };
    [[nodiscard]] Starts starts() const;

    /// Whether equal bits mean equal blocks in both, as they do when one is a copy of the other with a few changes.
    [[nodiscard]] bool isCodedLike(const BlockChunk& other) const;
    /// For two of which that holds. It may say no for rows that are equal.
    [[nodiscard]] bool hasRowOf(const BlockChunk& other, int y, int z) const {
        const int first = indexOf({0, y, z}) * bitsPerCell_ / 64;
        const int words = (side * bitsPerCell_ + 63) / 64;
        return row(y, z) == other.row(y, z) &&
               std::equal(packed_.begin() + first, packed_.begin() + first + words, other.packed_.begin() + first);
    }

    /// Calls `visit(block)` in grid order, for each block whose first cell `within` a box lies in this chunk. The
    /// chunk lies at `origin` in the same grid as that box.
    template <class Visit>
    void forEachBlock(const Cell& origin, const IntBox& within, const Visit& visit) const {
        const IntBox local = within.moved(-origin).clipped(cellsOf(Int3(0)));
        // In a few rows, finding which to skip would cost more than it saves.
        Starts wanted = local.size().y * local.size().z > 2 * side ? starts() : Starts{~0U, ~0U};
        wanted = {wanted.ys | 1U << local.min.y, wanted.zs | 1U << local.min.z};
        for (int y = local.min.y; y < local.max.y; ++y) {
            for (int z = local.min.z; z < local.max.z; ++z) {
                for (unsigned bits = wanted.has(y, z) ? row(y, z) & rowMask(local) : 0; bits != 0;) {
                    const Int3 cell(std::countr_zero(bits), y, z);
                    const Block block = entryAt(cell).blockAt(origin + cell);
                    if (max(block.cell, within.min) == origin + cell) {
                        visit(block);
                    }
                    bits &= ~0U << (block.cell.x + block.kind.span().x - origin.x);
                }
            }
        }
    }

    /// Gives these free cells to blocks of the same kind and phase as `like`.
    void fill(const IntBox& local, const Block& like);
    /// Frees cells of one block.
    void clear(const IntBox& local);

    /// Calls `visit(local cell)` for each taken cell in `local`, in grid order.
    template <class Visit>
    void forEachTaken(const IntBox& local, const Visit& visit) const {
        const unsigned wanted = rowMask(local);
        for (int y = local.min.y; y < local.max.y; ++y) {
            for (int z = local.min.z; z < local.max.z; ++z) {
                for (unsigned bits = row(y, z) & wanted; bits != 0; bits &= bits - 1) {
                    visit(Int3(std::countr_zero(bits), y, z));
                }
            }
        }
    }

private:
    static constexpr int volume = side * side * side;
    static int indexOf(const Int3& local) { return (local.y * side + local.z) * side + local.x; }

    [[nodiscard]] unsigned slotAt(int index) const {
        const int bit = index * bitsPerCell_;
        return bitsPerCell_ == 0 ? 0 : packed_[bit >> 6] >> (bit & 63) & ((1U << bitsPerCell_) - 1);
    }
    void setSlot(int index, unsigned slot);
    unsigned slotFor(const Block& like);
    void widen();

    std::array<std::uint16_t, std::size_t{side} * side> rows_{};
    std::vector<Entry> palette_;
    std::vector<std::uint64_t> packed_;
    int bitsPerCell_ = 0;
    int used_ = 0;
};

} // namespace corbel
