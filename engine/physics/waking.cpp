#include "engine/physics/waking.h"

#include "engine/core/parallel.h"
#include "engine/physics/constants.h"
#include "engine/physics/ground_contact.h"

#include <set>

namespace corbel {

std::vector<PieceId> heapOf(const PieceSet& pieces, PieceId start, std::size_t enough) {
    std::set<PieceId> heap{start};
    std::vector<PieceId> found{start};
    for (std::vector<PieceId> rim{start}; !rim.empty() && found.size() < enough;) {
        std::vector<std::vector<PieceId>> touched(rim.size());
        parallelFor(rim.size(), 8, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                const Solid solid = Solid::of(pieces[rim[i]]);
                touched[i] = pieces.rubbleNear(solid.reach());
                std::erase_if(touched[i], [&](PieceId id) {
                    return heap.contains(id) || !touchOrHit(solid, Solid::of(pieces[id]));
                });
            }
        });
        rim.clear();
        for (const std::vector<PieceId>& ids : touched) {
            std::ranges::copy_if(ids, std::back_inserter(rim), [&](PieceId id) { return heap.insert(id).second; });
        }
        found.insert(found.end(), rim.begin(), rim.end());
    }
    return found;
}

bool disturbsRubble(const Mover& mover) {
    constexpr double noticeableSpeed = 0.25;
    const Piece& piece = *mover.piece;
    return (piece.stirred && piece.stillFrames == 0) || mover.solid.slack > 0 || piece.topSpeed() > noticeableSpeed;
}

std::vector<PieceId> rubbleShakenBy(const Piece& hitter, PieceId struck, const PieceSet& pieces) {
    // Enough is the mass that the hitter's momentum, and its weight for a moment, would barely set moving.
    constexpr double barelyMoving = 1;
    const double speed = length(hitter.velocity) + length(hitter.spin) * hitter.shape->radius / 2 + gravity * 0.2;
    for (std::size_t sought = smallHeap + 1;; sought *= 4) {
        std::vector<PieceId> heap = heapOf(pieces, struck, sought);
        double wanted = hitter.shape->mass * speed / barelyMoving;
        const auto last =
            std::ranges::find_if(heap, [&](PieceId id) { return (wanted -= pieces[id].shape->mass) < 0; });
        if (heap.size() > smallHeap && last != heap.end()) {
            return {heap.begin(), last + 1};
        }
        if (heap.size() < sought) {
            return heap;
        }
    }
}

std::vector<PieceId> rubbleHitBy(const Solid& solid, const PieceSet& pieces) {
    std::vector<PieceId> ids = pieces.rubbleNear(solid.reach());
    std::erase_if(ids, [&](PieceId id) { return !touchOrHit(solid, Solid::of(pieces[id])); });
    return ids;
}

bool touchesSurroundings(const Piece& piece, Surroundings& surroundings) {
    const Solid solid = Solid::of(piece);
    std::vector<PartManifold> found;
    surroundings.collideWithStanding(solid, found);
    collideWithGround(solid, surroundings.ground(), found);
    return !found.empty();
}

} // namespace corbel
