#include "engine/simulation/rubble_weight.h"

#include "engine/physics/constants.h"
#include "engine/physics/contacts/ground_contact.h"

namespace corbel {
namespace {

std::vector<Footing> footingsOf(PieceId id, const PieceSet& pieces, StaticWorld& staticWorld) {
    constexpr double minUpward = 0.3;
    const Collider solid = Collider::of(pieces[id], touchingGap);
    std::vector<Footing> footings;
    std::vector<PartManifold> found;
    const auto keepFound = [&](PieceId on) {
        for (const PartManifold& pair : std::exchange(found, {})) {
            for (const ManifoldPoint& point : pair.manifold.points) {
                if (pair.manifold.normal.y > minUpward && point.gap <= 2 * touchingGap) {
                    // A point on the rim of what carries it counts for the cell just inside.
                    const Vec3 inside =
                        pair.b.centre + clamp(point.onB - pair.b.centre, 0.01 - pair.b.half, pair.b.half - 0.01);
                    footings.push_back({solid.position + point.onB, on, cellAt(solid.position + inside)});
                }
            }
        }
    };
    staticWorld.collideWithStanding(solid, found);
    keepFound(standingBlocksId);
    collideWithGround(solid, staticWorld.ground(), found);
    keepFound(groundId);
    for (const PieceId other : pieces.rubbleNear(solid.reach())) {
        if (other != id) {
            collideColliders(solid, Collider::of(pieces[other]), found);
            keepFound(other);
        }
    }
    return footings;
}

/// Shares of a weight at `centre` that add up to 1 and vary linearly across the footings, as under a rigid foundation.
/// A footing cannot pull, so a negative share becomes 0.
std::vector<double> sharesOf(const std::vector<Footing>& footings, const Vec3& centre) {
    const auto count = static_cast<double>(footings.size());
    const auto placeOf = [&](const Footing& footing) {
        return glm::dvec2(footing.at.x - centre.x, footing.at.z - centre.z);
    };
    glm::dvec2 middle(0);
    for (const Footing& footing : footings) {
        middle += placeOf(footing) / count;
    }
    glm::dmat2 spread(1e-4);
    for (const Footing& footing : footings) {
        spread += outerProduct(placeOf(footing) - middle, placeOf(footing) - middle);
    }
    std::vector<double> shares;
    double total = 0;
    for (const Footing& footing : footings) {
        total +=
            shares.emplace_back(std::max(0.0, 1 / count - dot(placeOf(footing) - middle, inverse(spread) * middle)));
    }
    std::ranges::transform(shares, shares.begin(), [&](double share) { return share / total; });
    return shares;
}

/// All rubble that may rest on something in `box`, directly or not, each before what it rests on.
std::vector<std::pair<PieceId, std::vector<Footing>>> heapOver(const Box& box, const PieceSet& pieces,
                                                               StaticWorld& staticWorld) {
    std::map<PieceId, std::vector<Footing>> footings;
    std::map<PieceId, int> carried;
    for (std::vector<Box> reaches{box}; !reaches.empty();) {
        const Box reach = reaches.back().grown(3 * touchingGap);
        reaches.pop_back();
        for (const PieceId id : pieces.rubbleNear(reach)) {
            if (const Box bounds = pieces[id].roughBounds(); bounds.max.y > box.min.y && !footings.contains(id)) {
                footings[id] = footingsOf(id, pieces, staticWorld);
                reaches.push_back(bounds);
            }
        }
    }
    for (const auto& [id, own] : footings) {
        std::ranges::for_each(own, [&](const Footing& footing) { ++carried[footing.on]; });
    }
    std::vector<std::pair<PieceId, std::vector<Footing>>> order;
    while (!footings.empty()) {
        // Pieces can lean on each other in a ring; then the highest goes first.
        const auto next = std::ranges::min_element(footings, {}, [&](const auto& entry) {
            return std::pair(carried[entry.first] > 0, -pieces[entry.first].pose.position.y);
        });
        std::ranges::for_each(next->second, [&](const Footing& footing) { --carried[footing.on]; });
        order.emplace_back(next->first, std::move(next->second));
        footings.erase(next);
    }
    return order;
}

} // namespace

RubbleLoad::RubbleLoad(const JointGraph& graph, const PieceSet& pieces, StaticWorld& staticWorld)
    : pieces_(pieces), heap_(heapOver(toMetres(cellsAround(graph.blocks)), pieces, staticWorld)) {}

bool RubbleLoad::includes(PieceId id) const {
    return std::ranges::any_of(heap_, [&](const auto& entry) { return entry.first == id; });
}

void RubbleLoad::addTo(JointGraph& graph, std::optional<PieceId> only) const {
    // By piece: the weight that lies on it, and that weight's first moment about its centre.
    std::map<PieceId, std::pair<double, Vec3>> burdens;
    for (auto [id, footings] : heap_) {
        const Piece& piece = pieces_[id];
        const auto [burden, moment] = burdens[id];
        const double weight =
            (only.value_or(id) == id ? piece.shape->mass * std::max(0.0, piece.fallRate()) : 0) + burden;
        // A negative burden marks a piece as done, so that in a ring of leaning pieces nothing is passed back to it.
        burdens[id].first = -1;
        if (weight == 0) {
            continue;
        }
        std::erase_if(footings, [&](const Footing& footing) {
            return footing.on < standingBlocksId && burdens[footing.on].first < 0;
        });
        const std::vector<double> shares = sharesOf(footings, piece.pose.position + moment / weight);
        for (std::size_t index = 0; index < footings.size(); ++index) {
            const auto& [at, on, cell] = footings[index];
            if (on == standingBlocksId) {
                graph.addWeight(cell, at, weight * shares[index]);
            } else if (on != groundId) {
                burdens[on].first += weight * shares[index];
                burdens[on].second += (at - pieces_[on].pose.position) * (weight * shares[index]);
            }
        }
    }
}

std::vector<Block> blocksCarrying(const std::vector<PieceId>& ids, const PieceSet& pieces, StaticWorld& staticWorld) {
    std::vector<Block> blocks;
    std::set<PieceId> seen(ids.begin(), ids.end());
    for (std::vector<PieceId> open = ids; !open.empty();) {
        const PieceId id = open.back();
        open.pop_back();
        for (const Footing& footing : footingsOf(id, pieces, staticWorld)) {
            if (const auto block =
                    footing.on == standingBlocksId ? staticWorld.standing().at(footing.cell) : std::nullopt) {
                blocks.push_back(*block);
            } else if (footing.on < standingBlocksId && seen.insert(footing.on).second) {
                open.push_back(footing.on);
            }
        }
    }
    return blocks;
}

} // namespace corbel
