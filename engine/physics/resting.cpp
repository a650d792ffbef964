#include "engine/physics/resting.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

bool isStill(const Mover& mover) {
    return mover.solved && mover.piece->stillFrames >= mover.stillness.frames;
}

bool isMoving(const Mover& mover) {
    return !isStill(mover) && mover.piece->stirred;
}

/// A small island rests only as a whole. In a large one, a mover stays awake while it or one that it touches moves.
std::vector<bool> findKeptAwake(const std::vector<Mover>& movers) {
    std::vector<bool> keptAwake(movers.size());
    std::vector<bool> restless(movers.size());

    for (std::size_t i = 0; i < movers.size(); ++i) {
        if (!isStill(movers[i])) {
            keptAwake[i] = restless[movers[i].island] = true;
        }
        for (const std::uint32_t partner : movers[i].partners) {
            if (partner != Mover::immovable && (isMoving(movers[i]) || isMoving(movers[partner]))) {
                keptAwake[i] = keptAwake[partner] = true;
            }
        }
    }
    for (std::size_t i = 0; i < movers.size(); ++i) {
        keptAwake[i] = keptAwake[i] || (restless[movers[i].island] && movers[i].islandSize <= smallHeap);
    }
    return keptAwake;
}

/// Gives a piece that stays awake its own record of a contact that `holder` has with it, so that the force goes on.
void handOver(Contact contact, PieceId holder, Piece& heir) {
    contact.other = holder;
    contact.part = std::exchange(contact.otherPart, contact.part);
    contact.normal = -contact.normal;
    for (ContactPoint& point : contact.points) {
        std::swap(point.armA, point.armB);
        point.frictionForce = -point.frictionForce;
    }
    ContactList& list = heir.contacts.edit();
    list.insert(std::ranges::upper_bound(list, contact.key(), {}, &Contact::key), contact);
}

} // namespace

std::vector<PieceId> restStillPieces(const std::vector<Mover>& movers, PieceSet& pieces) {
    const std::vector<bool> keptAwake = findKeptAwake(movers);
    std::vector<PieceId> rested;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        if (keptAwake[i]) {
            continue;
        }
        const Mover& mover = movers[i];
        for (std::size_t c = 0; c < mover.partners.size(); ++c) {
            if (mover.partners[c] != Mover::immovable && keptAwake[mover.partners[c]]) {
                handOver((*mover.piece->contacts)[c], mover.id, *movers[mover.partners[c]].piece);
            }
        }
        pieces.rest(mover.id);
        rested.push_back(mover.id);
    }
    return rested;
}

} // namespace corbel
