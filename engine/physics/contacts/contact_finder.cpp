#include "engine/physics/contacts/contact_finder.h"

#include "engine/core/parallel.h"
#include "engine/physics/contacts/ground_contact.h"
#include "engine/physics/contacts/seams.h"

namespace corbel {
namespace {

/// Each old point's forces go to the nearest new point on the same pair of parts. Points have no feature ids, so
/// matching them by place is what keeps a force when the manifold shifts.
void warmStart(const ContactList& before, ContactList& now) {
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

bool isQuiet(const Piece& piece, const Tuning& tuning) {
    return piece.isRubble || (piece.stillFrames > 0 && piece.topSpeed() * tuning.period * frameTime < tuning.clearance);
}

/// Finds the contacts of one body after another, reusing its memory.
class ContactFinder {
public:
    ContactFinder(const std::vector<ActiveBody>& bodies, const BoxTree& tree, const PieceSet& pieces,
                  StaticWorld& staticWorld, const Tuning& tuning)
        : tuning_(tuning), bodies_(bodies), tree_(tree), pieces_(pieces), staticWorld_(staticWorld),
          ground_(staticWorld.ground()) {}

    void find(std::uint32_t index, const Box& reach, ActiveBody& body) {
        piece_ = body.piece;
        contacts_.clear();
        partners_.clear();
        neighbours_.clear();
        tree_.forEachOverlapFrom(index + 1, reach,
                                 [&](std::uint32_t other) { neighbours_.emplace_back(bodies_[other].id, other); });
        if (!body.isChanged &&
            std::ranges::none_of(neighbours_, [&](const auto& other) { return bodies_[other.second].isChanged; })) {
            return;
        }
        for (const PieceId id : pieces_.rubbleNear(reach)) {
            neighbours_.emplace_back(id, ActiveBody::immovable);
        }
        std::ranges::sort(neighbours_);
        // Between quiet pieces the last frame's contacts serve, with the gaps that it left, for a few frames at a time.
        const bool reuses = isQuiet(*body.piece, tuning_) && body.collider.margin == 0 &&
                            body.piece->stillFrames % Tuning::whole(tuning_.period) != 1;
        for (const auto& [id, partner] : neighbours_) {
            if (reuses && isQuiet(pieces_[id], tuning_)) {
                reuse(*body.piece->contacts, id, partner);
                continue;
            }
            const auto collideWith = [&](const Collider& other) {
                collideColliders(body.collider, other, found_);
                dropSeamContacts(found_);
                keepFound(id, partner, other.position - body.collider.position);
            };
            if (partner == ActiveBody::immovable) {
                collideWith(Collider::of(pieces_[id]));
            } else {
                collideWith(bodies_[partner].collider);
            }
        }
        staticWorld_.collideWithStanding(body.collider, found_);
        keepFound(standingBlocksId, ActiveBody::immovable, Vec3(0));
        collideWithGround(body.collider, ground_, found_);
        keepFound(groundId, ActiveBody::immovable, Vec3(0));

        body.contacts = contacts_;
        body.partners = partners_;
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

    /// Faces that slide grind each other's roughness off, and others may overlap a little at their sides. At rest, or
    /// on a standing floor, play underneath would let them sink.
    [[nodiscard]] double clearanceOf(const Manifold& manifold, PieceId other, const Vec3& otherPosition) const {
        constexpr double steepestSide = 0.3;
        if (other == standingBlocksId && manifold.normal.y >= steepestSide) {
            return 0;
        }
        const auto slides = [&](const ManifoldPoint& point) {
            const Vec3 others =
                other < standingBlocksId ? pieces_[other].velocityAt(point.onB - otherPosition) : Vec3(0);
            return length(cross(piece_->velocityAt(point.onA) - others, manifold.normal)) > tuning_.harmlessSpeed;
        };
        if (std::ranges::all_of(manifold.points, slides)) {
            return 2 * tuning_.gape;
        }
        return std::abs(manifold.normal.y) < steepestSide ? tuning_.clearance : 0;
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
            const double clearance = other == groundId ? 0 : clearanceOf(pair.manifold, other, otherPosition);
            const Vec3 half = min(pair.a.half, pair.b.half);
            contact.radius = static_cast<float>(std::min({half.x, half.y, half.z}));
            for (const ManifoldPoint& point : pair.manifold.points) {
                contact.points.push_back(
                    {point.onA, point.onB - otherPosition, static_cast<float>(point.gap + clearance)});
            }
            contacts_.push_back(contact);
            partners_.push_back(partner);
        }
        found_.clear();
    }

    const Tuning& tuning_;
    const std::vector<ActiveBody>& bodies_;
    const BoxTree& tree_;
    const PieceSet& pieces_;
    StaticWorld& staticWorld_;
    GroundField& ground_;
    std::vector<std::pair<PieceId, std::uint32_t>> neighbours_;
    std::vector<PartManifold> found_;
    std::vector<std::tuple<std::uint32_t, std::uint64_t, std::size_t>> order_;
    const Piece* piece_ = nullptr; ///< whose contacts it is finding
    ContactList contacts_;
    std::vector<std::uint32_t> partners_;
};

} // namespace

void findContacts(std::vector<ActiveBody>& bodies, const PieceSet& pieces, StaticWorld& staticWorld,
                  const Tuning& tuning) {
    std::vector<Box> reaches;
    reaches.reserve(bodies.size());
    for (const ActiveBody& body : bodies) {
        reaches.push_back(body.collider.reach());
    }
    const BoxTree tree(reaches);
    parallelFor(bodies.size(), 16, [&](std::size_t begin, std::size_t end) {
        ContactFinder finder(bodies, tree, pieces, staticWorld, tuning);
        for (std::size_t i = begin; i < end; ++i) {
            finder.find(i, reaches[i], bodies[i]);
            warmStart(*bodies[i].piece->contacts, bodies[i].contacts);
        }
    });
}

} // namespace corbel
