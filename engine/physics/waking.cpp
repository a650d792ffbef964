#include "engine/physics/waking.h"

#include "engine/core/parallel.h"
#include "engine/physics/ground_contact.h"

#include <set>

namespace corbel {

std::vector<PieceId> heapOf(const PieceSet& pieces, PieceId start) {
    std::set<PieceId> heap{start};
    for (std::vector<PieceId> rim{start}; !rim.empty();) {
        std::vector<std::vector<PieceId>> touched(rim.size());
        parallelFor(rim.size(), 8, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                const Solid solid = Solid::of(pieces[rim[i]]);
                touched[i] = pieces.rubbleNear(solid.reach());
                std::erase_if(touched[i], [&](PieceId id) { return heap.contains(id) || !touchOrHit(solid, Solid::of(pieces[id])); });
            }
        });
        rim.clear();
        for (const std::vector<PieceId>& ids : touched) {
            std::ranges::copy_if(ids, std::back_inserter(rim), [&](PieceId id) { return heap.insert(id).second; });
        }
    }
    return {heap.begin(), heap.end()};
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
