#include "engine/simulation/state/anchors.h"

namespace corbel {

std::size_t Anchors::bytesBeyond(const Anchors& other) const {
    constexpr std::size_t treeNode = 64;
    std::size_t bytes = byPiece_.sameAs(other.byPiece_) ? 0 : byPiece_->size() * treeNode;
    bytes += byCell_.sameAs(other.byCell_) ? 0 : byCell_->size() * treeNode;
    anchors_.forEachUnshared(other.anchors_, [&](std::size_t) { bytes += sizeof(Anchor); });
    return bytes;
}

std::uint32_t Anchors::add(const Anchor& anchor) {
    const auto id = static_cast<std::uint32_t>(anchors_.size());
    anchors_.append(anchor);
    index(id);
    return id;
}

void Anchors::replace(std::uint32_t id, const Anchor& anchor) {
    const auto unlist = [id](auto& index, const auto& key) {
        const auto [first, last] = index.edit().equal_range(key);
        if (const auto entry = std::find_if(first, last, [id](const auto& own) { return own.second == id; });
            entry != last) {
            index.edit().erase(entry);
        }
    };
    if (const Anchor& old = anchors_[id]; old.isOnPiece()) {
        unlist(byPiece_, old.holder);
    } else if (old.holder == standingBlocksId) {
        unlist(byCell_, old.cell);
    }
    anchors_.edit(id) = anchor;
    index(id);
}

void Anchors::index(std::uint32_t id) {
    if (const Anchor& anchor = anchors_[id]; anchor.isOnPiece()) {
        byPiece_.edit().emplace(anchor.holder, id);
    } else if (anchor.holder == standingBlocksId) {
        byCell_.edit().emplace(anchor.cell, id);
    }
}

template <class Visit>
void Anchors::forEachStandingAt(const Cell& cell, const Visit& visit) {
    for (auto [entry, last] = byCell_->equal_range(cell); entry != last; ++entry) {
        // An entry stays when its anchor comes loose, and that anchor may stand elsewhere by now.
        if (anchors_[entry->second].holder == standingBlocksId && anchors_[entry->second].cell == cell) {
            visit(entry->second, anchors_.edit(entry->second));
        }
    }
}

void Anchors::followBreak(const Block& standing, const Cause& cause) {
    forEachStandingAt(standing.cell, [&](std::uint32_t, Anchor& anchor) {
        anchor = {.at = anchor.at, .isGone = true, .cause = cause};
    });
}

void Anchors::followDetachment(std::span<const Block> blocks, const Cell& origin, PieceId piece) {
    for (const Block& block : blocks.first(byCell_->empty() ? 0 : blocks.size())) {
        forEachStandingAt(block.cell, [&](std::uint32_t id, Anchor& anchor) {
            anchor = {piece, anchor.cell - origin, anchor.at - toMetres(origin)};
            byPiece_.edit().emplace(piece, id);
        });
    }
}

void Anchors::followSplit(PieceId whole, const Pose& grid, const PieceSet& pieces, PieceId firstPart,
                          const Cause& cause) {
    while (byPiece_->contains(whole)) {
        const std::uint32_t id = byPiece_.edit().extract(whole).mapped();
        Anchor& anchor = anchors_.edit(id);
        anchor.holder = firstPart;
        while (anchor.holder < pieces.nextId() && !std::ranges::binary_search(pieces[anchor.holder].shape->blocks,
                                                                              anchor.cell, GridOrder(), &Block::cell)) {
            ++anchor.holder;
        }
        if (anchor.holder < pieces.nextId()) {
            byPiece_.edit().emplace(anchor.holder, id);
        } else {
            anchor = {.at = grid.toWorld(anchor.at), .isGone = true, .cause = cause};
        }
    }
}

} // namespace corbel
