#pragma once

#include "engine/physics/bodies/piece_set.h"
#include "engine/simulation/state/event.h"

#include <map>

namespace corbel {

/// A point that goes where its block goes.
struct Anchor {
    PieceId holder = groundId; ///< a piece, `standingBlocksId`, or `groundId` if it is on no block
    Cell cell{0};              ///< its block's lowest, in the holder's grid
    Vec3 at{0};                ///< in that grid
    Quat turn = noRotation;    ///< from the axes of the level as authored to that grid's
    bool isGone = false;       ///< its block is, and it stays where that happened
    Cause cause;               ///< of that

    [[nodiscard]] bool isOnPiece() const { return holder < standingBlocksId; }
    /// Its place, and how it has turned since it was authored.
    [[nodiscard]] Pose poseIn(const Pose& grid) const { return {grid.toWorld(at), grid.rotation * turn}; }
    [[nodiscard]] Pose poseAmong(const PieceSet& pieces) const {
        return poseIn(isOnPiece() ? pieces[holder].gridPose() : Pose());
    }
};

/// Follows the blocks of anchors as they come loose, split apart and break. It costs what those blocks do.
class Anchors {
public:
    const Anchor& operator[](std::uint32_t id) const { return anchors_[id]; }
    [[nodiscard]] std::size_t size() const { return anchors_.size(); }
    [[nodiscard]] bool sameAs(const Anchors& other) const { return anchors_.sameAs(other.anchors_); }
    /// About how much memory it does not share with `other`.
    [[nodiscard]] std::size_t bytesBeyond(const Anchors& other) const;

    std::uint32_t add(const Anchor& anchor);
    void replace(std::uint32_t id, const Anchor& anchor);

    void followBreak(const Block& standing, const Cause& cause);
    /// The standing `blocks` have become a piece whose grid has its origin at `origin`.
    void followDetachment(std::span<const Block> blocks, const Cell& origin, PieceId piece);
    /// The pieces from `firstPart` on are what is left of `whole`, which may be nothing.
    void followSplit(PieceId whole, const Pose& grid, const PieceSet& pieces, PieceId firstPart, const Cause& cause);

private:
    void index(std::uint32_t id);
    template <class Visit>
    void forEachStandingAt(const Cell& cell, const Visit& visit);

    SharedList<Anchor, 32> anchors_;
    Shared<std::multimap<Cell, std::uint32_t, GridOrder>> byCell_; ///< where they stood at the start
    Shared<std::multimap<PieceId, std::uint32_t>> byPiece_;
};

} // namespace corbel
