#include "engine/physics/contacts/contact_finder.h"

#include "engine/core/parallel.h"
#include "engine/core/prefetch.h"
#include "engine/math/neighbour_search.h"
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

/// Finds the contacts of one cluster of bodies after another, reusing its memory.
class ContactFinder {
public:
    ContactFinder(std::vector<ActiveBody>& bodies, const NeighbourSearch& search, const PieceSet& pieces,
                  StaticWorld& staticWorld, const Tuning& tuning)
        : tuning_(tuning), bodies_(bodies), search_(search), pieces_(pieces), staticWorld_(staticWorld),
          ground_(staticWorld.ground()) {}

    void findIn(std::size_t cluster) {
        for (const std::uint32_t index : search_.membersOf(cluster)) {
            prefetch(bodies_[index].collider);
            __builtin_prefetch(bodies_[index].before);
        }
        search_.findClustersNear(cluster, clusters_);
        const Box4& bounds = search_.boundsOf(cluster);
        rubble_.clear();
        rubbleSolids_.clear();
        for (const auto& [id, box] : pieces_.rubbleIndex().entriesIn({toVec3(bounds.min), toVec3(bounds.max)})) {
            rubble_.push_back({Box4::holding(box), id});
        }
        for (const std::uint32_t index : search_.membersOf(cluster)) {
            ActiveBody& body = bodies_[index];
            const ContactList& before = *body.before;
            std::ranges::for_each(before, prefetch<Contact>);
            search_.findBoxesIn(clusters_, body.reach, index + 1, neighbours_);
            for (const std::uint32_t other : neighbours_) {
                prefetch(bodies_[other].collider);
            }
            if (body.isChanged ||
                std::ranges::any_of(neighbours_, [&](std::uint32_t other) { return bodies_[other].isChanged; })) {
                find(body);
            }
            warmStart(before, body.contacts);
        }
    }

private:
    struct NearRubble {
        Box4 bounds;
        PieceId id;
        std::optional<std::uint32_t> solid; ///< in `rubbleSolids_`, once it has been needed
    };

    /// Those with other pieces come in the order of their ids, whether they are falling or not.
    void find(ActiveBody& body) {
        body_ = &body;
        contacts_.clear();
        body.edges.clear();
        // Between quiet pieces the last frame's contacts serve, with the gaps that it left, for a few frames at a time.
        const bool reuses =
            body.isQuiet && body.collider.margin == 0 && body.piece->stillFrames % Tuning::whole(tuning_.period) != 1;
        auto next = neighbours_.begin();
        const auto meetBodiesBelow = [&](PieceId id) {
            for (; next != neighbours_.end() && bodies_[*next].id < id; ++next) {
                const ActiveBody& other = bodies_[*next];
                const ContactEdge edge{*next, other.id, 0, other.collapse != body.collapse};
                if (reuses && other.isQuiet) {
                    reuse(edge);
                } else {
                    collideWith(other.collider, edge);
                }
            }
        };
        for (NearRubble& rubble : rubble_) {
            if (rubble.bounds.overlaps(body.reach)) {
                meetBodiesBelow(rubble.id);
                const ContactEdge edge{ActiveBody::immovable, rubble.id, 0,
                                       pieces_[rubble.id].collapse != body.collapse};
                if (reuses) {
                    reuse(edge);
                } else {
                    collideWith(solidOf(rubble), edge);
                }
            }
        }
        meetBodiesBelow(standingBlocksId);
        staticWorld_.collideWithStanding(body.collider, found_);
        keepFound({ActiveBody::immovable, standingBlocksId}, nullptr);
        collideWithGround(body.collider, ground_, found_);
        keepFound({ActiveBody::immovable, groundId}, nullptr);
        body.contacts = contacts_;
    }

    const Collider& solidOf(NearRubble& rubble) {
        if (!rubble.solid) {
            rubble.solid = rubbleSolids_.size();
            rubbleSolids_.push_back(Collider::of(pieces_[rubble.id]));
        }
        return rubbleSolids_[*rubble.solid];
    }

    void collideWith(const Collider& other, const ContactEdge& edge) {
        collideColliders(body_->collider, other, found_);
        if (!found_.empty()) {
            dropSeamContacts(found_);
            keepFound(edge, &other);
        }
    }

    void reuse(ContactEdge edge) {
        for (const Contact& old : std::ranges::equal_range(*body_->before, edge.other, {}, &Contact::other)) {
            for (ContactPoint& point : contacts_.emplace_back(old).points) {
                point.gap = point.gapAfter;
            }
            edge.points = old.points.size();
            body_->edges.push_back(edge);
        }
    }

    /// Faces that slide grind each other's roughness off, and others may overlap a little at their sides. At rest, or
    /// on a standing floor, play underneath would let them sink.
    [[nodiscard]] double clearanceOf(const Manifold& manifold, const Collider* other) const {
        constexpr double steepestSide = 0.3;
        if (other == nullptr && manifold.normal.y >= steepestSide) {
            return 0;
        }
        const Collider& own = body_->collider;
        const double harmless = tuning_.harmlessSpeed * frameTime;
        const auto slides = [&](const ManifoldPoint& point) {
            const Vec3 others =
                other != nullptr ? other->travelAt(point.onB + (own.position - other->position)) : Vec3(0);
            return lengthSquared(cross(own.travelAt(point.onA) - others, manifold.normal)) > harmless * harmless;
        };
        if (std::ranges::all_of(manifold.points, slides)) {
            return 2 * tuning_.gape;
        }
        return std::abs(manifold.normal.y) < steepestSide ? tuning_.clearance : 0;
    }

    /// `other` is null for the ground and for standing blocks.
    void keepFound(ContactEdge edge, const Collider* other) {
        order_.clear();
        for (std::size_t i = 0; i < found_.size(); ++i) {
            order_.emplace_back(found_[i].partA, found_[i].partB, i);
        }
        if (order_.size() > 1) {
            std::ranges::sort(order_);
        }
        const Vec3 otherPosition = other != nullptr ? other->position - body_->collider.position : Vec3(0);
        for (const auto& [partA, partB, index] : order_) {
            const PartManifold& pair = found_[index];
            const double clearance = edge.other == groundId ? 0 : clearanceOf(pair.manifold, other);
            const Float4 half = lesser(pair.a.half, pair.b.half);
            contacts_.push_back(
                {edge.other, pair.partA, pair.partB, pair.manifold.normal, std::min({half[0], half[1], half[2]})});
            for (const ManifoldPoint& point : pair.manifold.points) {
                contacts_.back().points.push_back(
                    {point.onA, point.onB - otherPosition, static_cast<float>(point.gap + clearance)});
            }
            edge.points = pair.manifold.points.size();
            body_->edges.push_back(edge);
        }
        found_.clear();
    }

    const Tuning& tuning_;
    std::vector<ActiveBody>& bodies_;
    const NeighbourSearch& search_;
    const PieceSet& pieces_;
    StaticWorld& staticWorld_;
    GroundField& ground_;
    std::vector<std::uint32_t> clusters_; ///< near the one in hand
    std::vector<NearRubble> rubble_;      ///< the same
    std::vector<Collider> rubbleSolids_;
    ActiveBody* body_ = nullptr; ///< whose contacts it is finding
    std::vector<std::uint32_t> neighbours_;
    std::vector<PartManifold> found_;
    std::vector<std::tuple<std::uint32_t, std::uint64_t, std::size_t>> order_;
    ContactList contacts_;
};

} // namespace

void findContacts(std::vector<ActiveBody>& bodies, const PieceSet& pieces, StaticWorld& staticWorld,
                  const Tuning& tuning) {
    std::vector<Box4> reaches(bodies.size());
    std::ranges::transform(bodies, reaches.begin(), &ActiveBody::reach);
    const NeighbourSearch search(reaches);
    constexpr std::size_t fewBodies = 16;
    parallelFor(search.clusterCount(), bodies.size() <= fewBodies ? fewBodies : 1,
                [&](std::size_t begin, std::size_t end) {
                    ContactFinder finder(bodies, search, pieces, staticWorld, tuning);
                    for (std::size_t cluster = begin; cluster < end; ++cluster) {
                        finder.findIn(cluster);
                    }
                });
}

} // namespace corbel
