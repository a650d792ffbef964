#include "engine/blocks/block_chunk.h"

namespace corbel {

void BlockChunk::setSlot(int index, unsigned slot) {
    const int bit = index * bitsPerCell_;
    const std::uint64_t mask = (1ULL << bitsPerCell_) - 1;
    std::uint64_t& word = packed_[bit >> 6];
    word = (word & ~(mask << (bit & 63))) | std::uint64_t{slot} << (bit & 63);
}

void BlockChunk::widen() {
    const BlockChunk narrow = *this;
    bitsPerCell_ = std::max(1, 2 * bitsPerCell_);
    packed_.assign(static_cast<std::size_t>(volume) * bitsPerCell_ / 64, 0);
    if (narrow.bitsPerCell_ > 0) {
        forEachTaken(cellsOf(Int3(0)), [&](const Int3& cell) { setSlot(indexOf(cell), narrow.slotAt(indexOf(cell))); });
    }
}

unsigned BlockChunk::slotFor(const Block& like) {
    const auto period = static_cast<std::uint8_t>(periodOf(like.kind));
    const glm::vec<3, std::uint8_t> phase(like.cell & (period - 1));
    const Entry wanted{like.kind, {phase.x, phase.y, phase.z}, period, 0};
    auto found = std::ranges::find_if(
        palette_, [&](const Entry& entry) { return entry.kind == wanted.kind && entry.phase == wanted.phase; });
    if (found == palette_.end()) {
        found = std::ranges::find(palette_, 0, &Entry::cells);
        if (found == palette_.end()) {
            found = palette_.insert(found, wanted);
        }
        *found = wanted;
    }
    if (palette_.size() > 1ULL << bitsPerCell_) {
        widen();
    }
    return found - palette_.begin();
}

void BlockChunk::fill(const IntBox& local, const Block& like) {
    const unsigned slot = slotFor(like);
    const Int3 size = local.size();
    palette_[slot].cells += size.x * size.y * size.z;
    used_ += size.x * size.y * size.z;
    local.forEach([&](const Int3& cell) {
        rows_[cell.y * side + cell.z] |= 1U << cell.x;
        if (bitsPerCell_ > 0) {
            setSlot(indexOf(cell), slot);
        }
    });
}

void BlockChunk::clear(const IntBox& local) {
    const Int3 size = local.size();
    palette_[slotAt(indexOf(local.min))].cells -= size.x * size.y * size.z;
    used_ -= size.x * size.y * size.z;
    for (int y = local.min.y; y < local.max.y; ++y) {
        for (int z = local.min.z; z < local.max.z; ++z) {
            rows_[y * side + z] &= ~rowMask(local);
        }
    }
}

BlockChunk::Starts BlockChunk::starts() const {
    Starts all;
    for (const Entry& entry : palette_) {
        const unsigned everyPeriod = entry.cells > 0 ? 0xffffU / ((1U << entry.period) - 1) : 0;
        all = {all.ys | everyPeriod << entry.phase[1], all.zs | everyPeriod << entry.phase[2]};
    }
    return all;
}

bool BlockChunk::isCodedLike(const BlockChunk& other) const {
    const auto isEqual = [](const Entry& a, const Entry& b) { return a.kind == b.kind && a.phase == b.phase; };
    const auto [own, others] = std::ranges::mismatch(palette_, other.palette_, isEqual);
    return bitsPerCell_ == other.bitsPerCell_ && (own == palette_.end() || others == other.palette_.end());
}

} // namespace corbel
