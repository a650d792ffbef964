#include "engine/physics/dynamics/overlaps.h"

#include "engine/physics/bodies/collider.h"
#include "engine/physics/constants.h"

namespace corbel {

bool overlapsPiece(const Block& block, const PieceSet& pieces) {
    return std::ranges::any_of(pieces.near(block.bounds()), [&](PieceId id) {
        const Piece& piece = pieces[id];
        return comesWithin(Collider::of(piece), BlockShape(block, piece.pose.position).convex, -touchingGap);
    });
}

} // namespace corbel
