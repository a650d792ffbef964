#include "engine/physics/contact_finder.h"

#include "engine/core/parallel.h"
#include "engine/physics/ground_contact.h"
#include "engine/physics/seams.h"

namespace corbel {
namespace {

/// Hands each old point's forces to the nearest new point on the same pair of parts, so that none is lost when the
/// points shift.
void carryForcesOver(const ContactList& before, ContactList& now) {
    constexpr float furthest = 1;
    for (Contact& contact : now) {
        for (ContactPoint& point : contact.points) {
            point = {point.armA, point.armB, point.gap};
        }
    }
    auto first = now.begin();
    for (const Contact& old : before) {
        first = std::find_if(first, now.end(), [&](const Contact& contact) { return contact.key() >= old.key(); });
        for (const ContactPoint& oldPoint : old.points) {
            ContactPoint* heir = nullptr;
            float nearest = furthest * furthest;
            for (auto contact = first; oldPoint.force > 0 && contact != now.end() && contact->key() == old.key();
                 ++contact) {
                for (ContactPoint& point : contact->points) {
                    const Vec3f offset = point.armA - oldPoint.armA;
                    if (dot(offset, offset) < nearest && dot(contact->normal, old.normal) > 0.9F) {
                        nearest = dot(offset, offset);
                        heir = &point;
                    }
                }
            }
            if (heir != nullptr) {
                heir->force += oldPoint.force;
                heir->frictionForce += oldPoint.frictionForce;
            }
        }
    }
}

/// Slower than this, in m/s, a piece moves under a millimetre in a frame.
bool isQuiet(const Piece& piece) {
    constexpr double quietSpeed = 0.05;
    return piece.isRubble || (piece.stillFrames > 0 && piece.topSpeed() < quietSpeed);
}

/// Finds the contacts of one mover after another, reusing its memory.
class ContactFinder {
public:
    ContactFinder(const std::vector<Mover>& movers, const BoxTree& tree, const PieceSet& pieces,
                  Surroundings& surroundings)
        : movers_(movers), tree_(tree), pieces_(pieces), surroundings_(surroundings), ground_(surroundings.ground()) {}

    void find(std::uint32_t index, const Box& reach, Mover& mover) {
        contacts_.clear();
        partners_.clear();
        neighbours_.clear();
        tree_.forEachOverlapFrom(index + 1, reach,
                                 [&](std::uint32_t other) { neighbours_.emplace_back(movers_[other].id, other); });
        if (!mover.isChanged &&
            std::ranges::none_of(neighbours_, [&](const auto& other) { return movers_[other.second].isChanged; })) {
            return;
        }
        for (const PieceId id : pieces_.rubbleNear(reach)) {
            neighbours_.emplace_back(id, Mover::immovable);
        }
        std::ranges::sort(neighbours_);
        // Between quiet pieces the last frame's contacts serve, with the gaps that it left, for a few frames at a time.
        constexpr int framesServed = 4;
        const bool reuses =
            isQuiet(*mover.piece) && mover.solid.slack == 0 && mover.piece->stillFrames % framesServed != 1;
        for (const auto& [id, partner] : neighbours_) {
            if (reuses && isQuiet(pieces_[id])) {
                reuse(*mover.piece->contacts, id, partner);
                continue;
            }
            const auto collideWith = [&](const Solid& other) {
                collideSolids(mover.solid, other, found_);
                dropSeamContacts(found_);
                keepFound(id, partner, other.position - mover.solid.position);
            };
            partner == Mover::immovable ? collideWith(Solid::of(pieces_[id])) : collideWith(movers_[partner].solid);
        }
        surroundings_.collideWithStanding(mover.solid, found_);
        keepFound(standingBlocksId, Mover::immovable, Vec3(0));
        collideWithGround(mover.solid, ground_, found_);
        keepFound(groundId, Mover::immovable, Vec3(0));

        mover.contacts = contacts_;
        mover.partners = partners_;
    }

private:
    void reuse(const ContactList& before, PieceId other, std::uint32_t partner) {
        for (Contact contact : std::ranges::equal_range(before, other, {}, &Contact::other)) {
            for (ContactPoint& point : contact.points) {
                point.gap = point.gapAfter;
            }
            contacts_.push_back(contact);
            partners_.push_back(partner);
        }
    }

    void keepFound(PieceId other, std::uint32_t partner, const Vec3& otherPosition) {
        order_.clear();
        for (std::size_t i = 0; i < found_.size(); ++i) {
            order_.emplace_back(found_[i].partA, found_[i].partB, i);
        }
        std::ranges::sort(order_);
        for (const auto& [partA, partB, index] : order_) {
            const PartManifold& pair = found_[index];
            Contact contact{other, pair.partA, pair.partB, pair.manifold.normal};
            const Vec3 half = min(pair.a.half, pair.b.half);
            contact.radius = static_cast<float>(std::min({half.x, half.y, half.z}));
            for (const ManifoldPoint& point : pair.manifold.points) {
                contact.points.add({point.onA, point.onB - otherPosition, static_cast<float>(point.gap)});
            }
            contacts_.push_back(contact);
            partners_.push_back(partner);
        }
        found_.clear();
    }

    const std::vector<Mover>& movers_;
    const BoxTree& tree_;
    const PieceSet& pieces_;
    Surroundings& surroundings_;
    GroundField& ground_;
    std::vector<std::pair<PieceId, std::uint32_t>> neighbours_;
    std::vector<PartManifold> found_;
    std::vector<std::tuple<std::uint32_t, std::uint64_t, std::size_t>> order_;
    ContactList contacts_;
    std::vector<std::uint32_t> partners_;
};

} // namespace

void findContacts(std::vector<Mover>& movers, const PieceSet& pieces, Surroundings& surroundings) {
    std::vector<Box> reaches;
    reaches.reserve(movers.size());
    for (const Mover& mover : movers) {
        reaches.push_back(mover.solid.reach());
    }
    const BoxTree tree(reaches);
    parallelFor(movers.size(), 16, [&](std::size_t begin, std::size_t end) {
        ContactFinder finder(movers, tree, pieces, surroundings);
        for (std::size_t i = begin; i < end; ++i) {
            finder.find(i, reaches[i], movers[i]);
            carryForcesOver(*movers[i].piece->contacts, movers[i].contacts);
        }
    });
}

} // namespace corbel
