#include "engine/physics/dynamics/waking.h"

#include "engine/core/parallel.h"
#include "engine/physics/constants.h"

#include <set>

namespace corbel {

std::vector<PieceId> heapOf(const PieceSet& pieces, PieceId start, std::size_t enough) {
    std::set<PieceId> heap{start};
    std::vector<PieceId> found{start};
    for (std::vector<PieceId> rim{start}; !rim.empty() && found.size() < enough;) {
        std::vector<std::vector<PieceId>> touched(rim.size());
        parallelFor(rim.size(), 8, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                const Collider collider = Collider::of(pieces[rim[i]]);
                touched[i] = pieces.rubbleNear(collider.reach());
                std::erase_if(touched[i], [&](PieceId id) {
                    return heap.contains(id) || !touchOrHit(collider, Collider::of(pieces[id]));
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

bool disturbsRubble(const Piece& piece, const Tuning& tuning) {
    return (piece.stirred && piece.stillFrames == 0) || piece.topSpeed() > tuning.creepSpeed;
}

std::vector<PieceId> rubbleShakenBy(const Piece& hitter, PieceId struck, const PieceSet& pieces, const Tuning& tuning) {
    // The hitter's momentum, with a fifth of a second of its weight, is shared out until it would barely move the rest.
    const double speed = length(hitter.velocity) + length(hitter.spin) * hitter.shape->radius / 2 + gravity * 0.2;
    for (std::size_t sought = tuning.smallHeap() + 1;; sought *= 4) {
        std::vector<PieceId> heap = heapOf(pieces, struck, sought);
        double wanted = hitter.shape->mass * speed / tuning.nudgeSpeed;
        const auto last =
            std::ranges::find_if(heap, [&](PieceId id) { return (wanted -= pieces[id].shape->mass) < 0; });
        if (heap.size() > tuning.smallHeap() && last != heap.end()) {
            return {heap.begin(), last + 1};
        }
        if (heap.size() < sought) {
            return heap;
        }
    }
}

std::vector<PieceId> rubbleHitBy(const Collider& collider, const PieceSet& pieces) {
    std::vector<PieceId> ids = pieces.rubbleNear(collider.reach());
    std::erase_if(ids, [&](PieceId id) { return !touchOrHit(collider, Collider::of(pieces[id])); });
    return ids;
}

} // namespace corbel
