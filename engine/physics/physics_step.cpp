#include "engine/physics/physics_step.h"

#include "engine/core/parallel.h"
#include "engine/core/prefetch.h"
#include "engine/physics/bodies/collapse_sizes.h"
#include "engine/physics/constants.h"
#include "engine/physics/contacts/contact_finder.h"
#include "engine/physics/dynamics/buoyancy.h"
#include "engine/physics/dynamics/motion.h"
#include "engine/physics/dynamics/sleeping.h"
#include "engine/physics/dynamics/waking.h"
#include "engine/physics/links/link_activity.h"
#include "engine/physics/solver/solver.h"
#include <ranges>

namespace corbel {
namespace {

/// How far the solver took a body from the paths that its contacts allow for: as expected, or stopping short.
double strayOf(const ActiveBody& body) {
    const auto offPath = [](const Vec3& actual, const Vec3& expected) {
        const double share = std::clamp(dot(actual, expected) / (lengthSquared(expected) + 1e-30), 0.0, 1.0);
        return distance(actual, expected * share);
    };
    return body.solved ? offPath(body.travel, body.collider.travel) +
                             std::min(2.0, offPath(body.turn, body.collider.turn)) * body.radius
                       : 0;
}

/// Less than half of the thinnest block cannot take a piece through one.
double safeStrayOf(const ActiveBody& body) {
    return body.collider.margin + cellSize / 2 - touchingGap;
}

/// What could not be solved again with wider contacts keeps its speed, but goes no further than is safe in this frame.
void holdBackStray(ActiveBody& body) {
    if (const double stray = strayOf(body); stray > safeStrayOf(body)) {
        const double share = safeStrayOf(body) / stray;
        body.travel *= share;
        body.turn *= share;
    }
}

/// The solver can fail to hold a light piece between a heavy one and what does not move. The latter has the last word,
/// so that nothing is ever pressed through a wall or into the ground.
void keepOutOfStaticWorld(ActiveBody& body) {
    constexpr double deepest = cellSize / 4;
    // A wide turn that lifts these points brings others down, so only the start of one makes room.
    constexpr double smallTurn = 0.25;
    const double trusted = smallTurn / std::max(smallTurn, length(body.turn));
    const auto first = std::ranges::lower_bound(body.edges, standingBlocksId, {}, &ContactEdge::other);
    for (const Contact& contact : std::span(body.contacts).subspan(first - body.edges.begin())) {
        const Vec3 normal(contact.normal);
        for (const ContactPoint& point : contact.points) {
            const double inward = -dot(body.travel, normal);
            const double lift = dot(cross(body.turn, Vec3(point.armA)), normal);
            const double room = point.gap + deepest + std::min(lift, lift * trusted);
            if (inward > std::max(0.0, room) && point.pushed()) {
                body.travel += normal * (inward - std::max(0.0, room));
                body.velocity -= normal * std::min(0.0, dot(body.velocity, normal));
            }
        }
    }
}

class PhysicsStep {
public:
    PhysicsStep(PieceSet& pieces, StaticWorld& staticWorld, const Tuning& tuning, std::span<const LinkConstraint> links)
        : tuning_(tuning), pieces_(pieces), staticWorld_(staticWorld), links_(links) {}

    StepOutcome run() {
        int attempts = 0;
        applyWaterToAll();
        wakeLinkedRubble();
        findCrowds();
        do {
            if (wakeRubbleInTheWay() || attempts == 0) {
                gatherActiveBodies();
            }
            findContacts(bodies_, pieces_, staticWorld_, tuning_);
            clearPivots(activeLinks_, bodies_);
            solveContacts(bodies_, activeLinks_, tuning_);
        } while (widenStrays(++attempts));

        findWhatPushed();
        findIslandsHitInMidAir();
        const auto findBlockImpacts = [&] {
            for (const ActiveBody& body : bodies_) {
                std::ranges::copy(blocksHitBy(body, staticWorld_.standing(), tuning_),
                                  std::back_inserter(outcome_.blockImpacts));
            }
        };
        std::vector<double> torques;
        const auto findPieceImpacts = [&] { outcome_.pieceImpacts = impactsAmong(bodies_, tuning_.harmlessSpeed); };
        const auto findTorques = [&] {
            findBlockImpacts();
            torques = rollingTorques(bodies_, tuning_);
        };
        if (bodies_.size() >= manyPieces) {
            inParallel(findPieceImpacts, findTorques);
        } else {
            findPieceImpacts();
            findTorques();
        }
        takeLinkLoads();
        advance(torques);
        for (const ActiveBody& body : bodies_) {
            std::ranges::copy_if(body.blows, std::back_inserter(outcome_.blows),
                                 [](const ContactBlow& blow) { return blow.impulse != Vec3f(0); });
        }
        outcome_.rested = restStillPieces(bodies_, activeLinks_, pieces_, tuning_);
        return std::move(outcome_);
    }

private:
    void findCrowds() {
        if (pieces_.falling().size() > static_cast<std::size_t>(tuning_.crowd)) {
            sizes_.emplace(pieces_);
        }
    }

    [[nodiscard]] bool isCrowd(CollapseId collapse) const {
        return sizes_ && sizes_->of(collapse).pieces > static_cast<std::size_t>(tuning_.crowd);
    }

    [[nodiscard]] double marginOf(PieceId id) const {
        const auto margin = margins_.find(id);
        return margin != margins_.end() ? margin->second : 0;
    }

    void findWhatPushed() {
        for (const ActiveBody& body : bodies_) {
            for (const ContactEdge& edge : body.edges) {
                if (edge.pushed && edge.partner == ActiveBody::immovable) {
                    bodies_[body.island].isSupported = true;
                }
                if (edge.pushed && edge.isOfOtherCollapse) {
                    outcome_.meetings.emplace_back(body.id, edge.other);
                }
            }
        }
        for (ActiveBody& body : bodies_) {
            body.isSupported = bodies_[body.island].isSupported;
        }
    }

    void findIslandsHitInMidAir() {
        std::map<std::uint32_t, std::vector<PieceId>> islands;
        for (const ActiveBody& body : bodies_) {
            if (!body.isSupported && !body.blows.empty()) {
                islands.try_emplace(body.island);
            }
        }
        for (const ActiveBody& body : bodies_) {
            if (body.isLinked || body.ties > 0 || body.isAfloat) {
                islands.erase(body.island);
            } else if (const auto island = islands.find(body.island); island != islands.end()) {
                island->second.push_back(body.id);
            }
        }
        std::ranges::move(islands | std::views::values, std::back_inserter(outcome_.hitInMidAir));
    }

    void applyWaterToAll() {
        const std::optional<double> water = staticWorld_.ground().terrain().water();
        if (!water) {
            return;
        }
        pieces_.editFalling([&](std::size_t, Piece& piece) { applyWater(piece, *water, tuning_); });
    }

    [[nodiscard]] std::vector<PieceId> wokenBy(const Piece& hitter, PieceId struck) const {
        if (!pieces_[struck].isRubble) {
            return {};
        }
        return isCrowd(hitter.collapse) ? std::vector{struck} : rubbleShakenBy(hitter, struck, pieces_, tuning_);
    }

    void takeLinkLoads() {
        constexpr double pinRadius = cellSize / 2;
        for (const ActiveLink& link : activeLinks_) {
            outcome_.linkLoads.push_back(link.load);
            for (const std::uint32_t body : link.bodies) {
                if (body != ActiveBody::immovable && !link.constraint->tie) {
                    bodies_[body].linkTorque += pinRadius * tuning_.rollingResistance * length(link.load.force);
                }
            }
        }
        std::ranges::sort(outcome_.linkLoads, {}, &LinkLoad::link);
    }

    void wakeLinkedRubble() {
        for (const auto& [rubble, by] : rubbleLinkedToFalling(links_, pieces_)) {
            pieces_.wake(rubble);
            outcome_.woken.push_back({rubble, by});
        }
    }

    void gatherActiveBodies() {
        bodies_.clear();
        bodies_.resize(pieces_.falling().size());
        // Editing now unshares each piece, so that its address holds for the rest of the frame.
        pieces_.editFalling([&](std::size_t index, Piece& piece) {
            ActiveBody& body = bodies_[index];
            body.id = pieces_.falling()[index];
            body.piece = &piece;
            body.mass = piece.shape->mass;
            body.radius = piece.shape->radius;
            body.collapse = piece.collapse;
            body.before = &*piece.contacts;
            body.isAfloat = piece.buoyancy > 0;
            body.isQuiet = piece.isQuiet(tuning_);
            body.isInCrowd = isCrowd(piece.collapse);
            body.setCollider(marginOf(body.id));
        });
        activeLinks_ = activateLinks(links_, bodies_);
    }

    bool wakeRubbleInTheWay() {
        if (pieces_.rubbleBlocks() == 0) {
            return false;
        }
        const std::vector<PieceId> hitters = pieces_.falling();
        std::vector<std::vector<PieceId>> hit(hitters.size());
        parallelFor(hitters.size(), 32, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                const Piece& piece = pieces_[hitters[i]];
                if (const double margin = marginOf(hitters[i]); margin > 0 || disturbsRubble(piece, tuning_)) {
                    hit[i] = rubbleHitBy(Collider::of(piece, margin), pieces_);
                }
            }
        });
        const std::size_t before = outcome_.woken.size();
        for (std::size_t i = 0; i < hitters.size(); ++i) {
            for (const PieceId struck : hit[i]) {
                for (const PieceId id : wokenBy(pieces_[hitters[i]], struck)) {
                    pieces_.wake(id);
                    outcome_.woken.push_back({id, hitters[i]});
                }
            }
        }
        if (outcome_.woken.size() == before) {
            return false;
        }
        wakeLinkedRubble();
        return true;
    }

    /// A crowd has strays in most frames, and cannot afford to be solved twice.
    bool widenStrays(int attempts) {
        constexpr int mostAttempts = 4;
        bool widened = false;
        for (ActiveBody& body : bodies_) {
            body.isChanged = attempts < mostAttempts && !body.isInCrowd && strayOf(body) > safeStrayOf(body);
            if (body.isChanged) {
                margins_[body.id] = std::min(1.25 * strayOf(body), fastestSpeed * frameTime);
                body.setCollider(margins_[body.id]);
                widened = true;
            }
        }
        return widened;
    }

    void advance(const std::vector<double>& torques) {
        parallelFor(bodies_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                ActiveBody& body = bodies_[i];
                prefetch(*bodies_[std::min(i + 2, end - 1)].piece);
                prefetch(*bodies_[std::min(i + 1, end - 1)].piece->shape);
                body.piece->contactOrigin = body.piece->pose.position;
                holdBackStray(body);
                keepOutOfStaticWorld(body);
                advancePiece(*body.piece, body, torques[i], tuning_);
                body.piece->contacts = body.contacts.empty() ? Shared<ContactList>() : Shared(std::move(body.contacts));
            }
        });
    }

    const Tuning& tuning_;
    PieceSet& pieces_;
    StaticWorld& staticWorld_;
    std::span<const LinkConstraint> links_;
    std::vector<ActiveLink> activeLinks_;
    std::vector<ActiveBody> bodies_;
    std::optional<CollapseSizes> sizes_;
    std::map<PieceId, double> margins_;
    StepOutcome outcome_;
};

} // namespace

StepOutcome stepPieces(PieceSet& pieces, StaticWorld& staticWorld, const Tuning& tuning,
                       std::span<const LinkConstraint> links) {
    StepOutcome outcome;
    staticWorld.expect(pieces.falling().size());
    const auto step = [&] { outcome = PhysicsStep(pieces, staticWorld, tuning, links).run(); };
    if (pieces.falling().size() >= manyPieces) {
        withTeam(step);
    } else if (!pieces.falling().empty()) {
        step();
    }
    return outcome;
}

} // namespace corbel
