#pragma once

#include "engine/math/box_index.h"
#include "engine/physics/bodies/piece.h"
#include <functional>

namespace corbel {

/// All pieces, as a value. Rubble is found by place, so that it costs nothing until something comes near.
class PieceSet {
public:
    /// Ids count up from 0 and are never used again.
    [[nodiscard]] PieceId nextId() const { return pieces_.size(); }
    const Piece& operator[](PieceId id) const { return pieces_[id]; }
    /// In rising order.
    [[nodiscard]] const std::vector<PieceId>& falling() const { return falling_; }
    [[nodiscard]] std::vector<PieceId> rubbleNear(const Box& box) const { return rubble_.overlapping(box); }
    /// The falling pieces and the rubble whose rough bounds overlap `box`, in rising order.
    [[nodiscard]] std::vector<PieceId> near(const Box& box) const;

    [[nodiscard]] std::int64_t fallingBlocks() const { return fallingBlocks_; }
    [[nodiscard]] std::int64_t rubbleBlocks() const { return rubbleBlocks_; }

    /// True only if nothing has changed since one was copied from the other.
    [[nodiscard]] bool sameAs(const PieceSet& other) const { return pieces_.sameAs(other.pieces_); }
    /// True only if no piece has come to rest, woken or gone since one was copied from the other.
    [[nodiscard]] bool sameRubbleAs(const PieceSet& other) const { return rubble_.sameAs(other.rubble_); }

    [[nodiscard]] const BoxIndex& rubbleIndex() const { return rubble_; }

    PieceId add(Piece piece);
    void remove(PieceId id);
    /// Gives out none below `id` from now on.
    void skipIdsBelow(PieceId id) { pieces_.padTo(id); }
    /// Frees the memory that stands for pieces that are gone.
    void shrink();
    /// Empties it on several threads, since freeing the contacts of a large heap takes a while.
    void clear();
    void wake(PieceId id);
    void rest(PieceId id);
    /// While this is on, `near` finds falling pieces by place too, for a frame of many actions. None of them may move.
    void setFallingIndexed(bool isIndexed);
    [[nodiscard]] bool isFallingIndexed() const { return fallingIndex_.has_value(); }

    /// The caller must not change its shape or state, nor move it if it is rubble.
    Piece& edit(PieceId id) { return pieces_.edit(id); }
    /// The same for each falling piece, with its index in `falling`, on several threads.
    void editFalling(const std::function<void(std::size_t, Piece&)>& change);

    /// Calls `visit(id)` for each piece that may differ from that of `other`, or that only one of the two has.
    template <class Visit>
    void forEachUnshared(const PieceSet& other, const Visit& visit) const {
        pieces_.forEachUnshared(other.pieces_, visit);
    }

    /// Calls `visit(id, piece)` for each piece that is not gone.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (PieceId id = 0; id < nextId(); ++id) {
            if (pieces_[id].shape) {
                visit(id, pieces_[id]);
            }
        }
    }

private:
    void enlist(PieceId id);
    void delist(PieceId id);

    SharedList<Piece, 64> pieces_;
    std::vector<PieceId> falling_;
    BoxIndex rubble_;
    std::optional<BoxIndex> fallingIndex_;
    std::int64_t fallingBlocks_ = 0;
    std::int64_t rubbleBlocks_ = 0;
};

} // namespace corbel
