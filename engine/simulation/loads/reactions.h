#pragma once

#include "engine/math/box_tree.h"
#include "engine/simulation/changes/demolition.h"
#include "engine/simulation/loads/contact_loads.h"

namespace corbel {

/// The forces that a piece puts on a building, awake or asleep. A sleeping piece keeps those of its last frame.
std::vector<BlockLoad> reactionOn(const Structure& graph, PieceId id, const Piece& piece);

/// Those of all pieces, and the pulls of links. It goes through the world once, for any number of buildings.
class ReactionFinder {
public:
    /// `pieces` must not change while it lives.
    ReactionFinder(const PieceSet& pieces, std::vector<PointLoad> pulls);

    [[nodiscard]] std::vector<BlockLoad> on(const Structure& graph) const;
    /// In no order.
    [[nodiscard]] std::vector<PieceId> fallingNear(const Box& box) const;

private:
    const PieceSet& pieces_;
    BoxTree falling_;
    PointLoadIndex pulls_;
};

SupportReaction reactionOf(PieceId id, const Piece& piece, const BlockGrid& standing);

/// Has the buildings solved again on which one of these pieces now weighs more, or less, or elsewhere.
void noteReactions(std::span<const PieceId> pieces, Demolition& demolition);

} // namespace corbel
