#include "engine/physics/bodies/piece_set.h"
#include "engine/core/parallel.h"
#include "engine/core/prefetch.h"
#include "engine/physics/constants.h"

namespace corbel {

void PieceSet::enlist(PieceId id) {
    const Piece& piece = pieces_[id];
    (piece.isRubble ? rubbleBlocks_ : fallingBlocks_) += piece.shape->count;
    if (piece.isRubble) {
        rubble_.insert(id, piece.roughBounds());
    } else {
        falling_.insert(std::ranges::lower_bound(falling_, id), id);
        if (fallingIndex_) {
            fallingIndex_->insert(id, piece.roughBounds());
        }
    }
}

void PieceSet::delist(PieceId id) {
    const Piece& piece = pieces_[id];
    (piece.isRubble ? rubbleBlocks_ : fallingBlocks_) -= piece.shape->count;
    if (piece.isRubble) {
        rubble_.erase(id, piece.roughBounds());
    } else {
        falling_.erase(std::ranges::lower_bound(falling_, id));
        if (fallingIndex_) {
            fallingIndex_->erase(id, piece.roughBounds());
        }
    }
}

void PieceSet::setFallingIndexed(bool isIndexed) {
    fallingIndex_.reset();
    if (isIndexed) {
        fallingIndex_.emplace();
        std::ranges::for_each(falling_, [&](PieceId id) { fallingIndex_->insert(id, pieces_[id].roughBounds()); });
    }
}

std::vector<PieceId> PieceSet::near(const Box& box) const {
    std::vector<PieceId> ids = rubbleNear(box);
    if (fallingIndex_) {
        std::ranges::copy(fallingIndex_->overlapping(box), std::back_inserter(ids));
    } else {
        std::ranges::copy_if(falling_, std::back_inserter(ids),
                             [&](PieceId id) { return pieces_[id].roughBounds().overlaps(box); });
    }
    std::ranges::sort(ids);
    return ids;
}

void PieceSet::editFalling(const std::function<void(std::size_t, Piece&)>& change) {
    if (falling_.empty()) {
        return;
    }
    // This unshares the table of pages. After that, each page is copied by the thread that has its first falling piece.
    pieces_.edit(falling_[0]);
    const auto firstOfPageFrom = [&](std::size_t index) {
        constexpr PieceId page = decltype(pieces_)::pageSize;
        while (index > 0 && index < falling_.size() && falling_[index] / page == falling_[index - 1] / page) {
            ++index;
        }
        return index;
    };
    parallelFor(falling_.size(), 64, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = firstOfPageFrom(begin), last = firstOfPageFrom(end); index < last; ++index) {
            prefetch(*pieces_[falling_[std::min(index + 4, last - 1)]].shape);
            __builtin_prefetch(pieces_[falling_[std::min(index + 2, last - 1)]].shape->collider.floats.data());
            change(index, pieces_.edit(falling_[index]));
        }
    });
}

PieceId PieceSet::add(Piece piece) {
    const PieceId id = nextId();
    pieces_.append(std::move(piece));
    enlist(id);
    return id;
}

void PieceSet::remove(PieceId id) {
    delist(id);
    pieces_.edit(id) = {};
}

void PieceSet::shrink() {
    constexpr PieceId page = decltype(pieces_)::pageSize;
    for (PieceId first = 0; first + page <= nextId(); first += page) {
        if (!pieces_.isBlankAt(first) && std::none_of(&pieces_[first], &pieces_[first] + page,
                                                      [](const Piece& piece) { return piece.shape != nullptr; })) {
            pieces_.blankPageOf(first);
        }
    }
}

void PieceSet::clear() {
    if (falling_.size() >= manyPieces) {
        pieces_.clear([](std::size_t pages, const auto& work) { parallelFor(pages, 1, work); });
    }
    *this = {};
}

void PieceSet::wake(PieceId id) {
    delist(id);
    Piece& piece = pieces_.edit(id);
    piece.isRubble = false;
    piece.stillPose = piece.pose;
    piece.stillFrames = 0;
    piece.creepingFrames = 0;
    piece.stirred = false;
    piece.drive = {};
    enlist(id);
}

void PieceSet::rest(PieceId id) {
    delist(id);
    Piece& piece = pieces_.edit(id);
    piece.isRubble = true;
    piece.velocity = Vec3(0);
    piece.spin = Vec3(0);
    enlist(id);
}

} // namespace corbel
