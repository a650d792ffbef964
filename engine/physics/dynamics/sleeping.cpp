#include "engine/physics/dynamics/sleeping.h"

#include "engine/math/disjoint_sets.h"
#include "engine/physics/constants.h"

namespace corbel {
namespace {

bool isStill(const ActiveBody& body) {
    return (body.solved || body.piece->buoyancy > 0) && body.piece->stillFrames >= body.threshold.frames;
}

bool isMoving(const ActiveBody& body) {
    return !isStill(body) && body.piece->stirred;
}

/// A small island rests only as a whole. In a large one, a body stays awake while it or one that it touches moves.
std::vector<bool> findKeptAwake(const std::vector<ActiveBody>& bodies, const Tuning& tuning) {
    std::vector<bool> keptAwake(bodies.size());
    std::vector<bool> restless(bodies.size());
    std::vector<std::uint8_t> moves(bodies.size());
    std::ranges::transform(bodies, moves.begin(), isMoving);

    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (!isStill(bodies[i])) {
            keptAwake[i] = restless[bodies[i].island] = true;
        }
        for (const ContactEdge& edge : bodies[i].edges) {
            if (const std::uint32_t partner = edge.partner;
                partner != ActiveBody::immovable && moves[i] + moves[partner] > 0) {
                keptAwake[i] = keptAwake[partner] = true;
            }
        }
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        keptAwake[i] = keptAwake[i] || (restless[bodies[i].island] && bodies[i].islandSize <= tuning.smallHeap());
    }
    return keptAwake;
}

/// Bodies that links tie together rest only as a whole.
void keepLinkedAwake(std::span<const ActiveLink> links, std::vector<bool>& keptAwake) {
    DisjointSets sets(keptAwake.size());
    for (const ActiveLink& link : links) {
        link.uniteBodies(sets);
    }
    for (std::uint32_t body = 0; body < keptAwake.size(); ++body) {
        keptAwake[sets.find(body)] = keptAwake[sets.find(body)] || keptAwake[body];
    }
    for (std::uint32_t body = 0; body < keptAwake.size(); ++body) {
        keptAwake[body] = keptAwake[sets.find(body)];
    }
}

/// The contacts of a piece that falls asleep will not be looked at. The awake piece on the other side gets a flipped
/// copy, so that it can still be warm-started.
void handOver(const Contact& contact, Piece& heir) {
    ContactList& list = heir.contacts.edit();
    list.insert(std::ranges::upper_bound(list, contact.key(), {}, &Contact::key), contact);
}

} // namespace

std::vector<PieceId> restStillPieces(const std::vector<ActiveBody>& bodies, std::span<const ActiveLink> links,
                                     PieceSet& pieces, const Tuning& tuning) {
    std::vector<bool> keptAwake = findKeptAwake(bodies, tuning);
    if (!links.empty()) {
        keepLinkedAwake(links, keptAwake);
    }
    std::vector<PieceId> rested;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (keptAwake[i]) {
            continue;
        }
        const ActiveBody& body = bodies[i];
        for (std::size_t c = 0; c < body.edges.size(); ++c) {
            if (body.edges[c].partner != ActiveBody::immovable && keptAwake[body.edges[c].partner]) {
                handOver((*body.piece->contacts)[c].flipped(body.id), *bodies[body.edges[c].partner].piece);
            }
        }
        pieces.rest(body.id);
        rested.push_back(body.id);
    }
    return rested;
}

} // namespace corbel
