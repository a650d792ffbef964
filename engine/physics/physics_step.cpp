#include "engine/physics/physics_step.h"

#include "engine/core/parallel.h"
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
                             std::min(2.0, offPath(body.turn, body.collider.turn)) * body.piece->shape->radius
                       : 0;
}

/// The solver can fail to hold a light piece between a heavy one and what does not move. The latter has the last word,
/// so that nothing is ever pressed through a wall or into the ground.
void keepOutOfStaticWorld(ActiveBody& body) {
    constexpr double deepest = cellSize / 4;
    for (const Contact& contact :
         body.contacts | std::views::filter([](const Contact& one) { return one.other >= standingBlocksId; })) {
        const Vec3 normal(contact.normal);
        for (const ContactPoint& point : contact.points) {
            const double inward = -dot(body.travel, normal);
            const double room = point.gap + deepest + dot(cross(body.turn, Vec3(point.armA)), normal);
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
        gatherActiveBodies();
        do {
            if (wakeRubbleInTheWay()) {
                gatherActiveBodies();
            }
            findContacts(bodies_, pieces_, staticWorld_, tuning_);
            clearPivots(activeLinks_, bodies_);
            solveContacts(bodies_, activeLinks_, tuning_);
        } while (widenStrays(++attempts));

        findSupported();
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
        if (bodies_.size() > static_cast<std::size_t>(tuning_.crowd)) {
            const CollapseSizes sizes(pieces_);
            for (ActiveBody& body : bodies_) {
                body.isInCrowd = sizes.of(body.piece->collapse).pieces > static_cast<std::size_t>(tuning_.crowd);
            }
        }
    }

    void findSupported() {
        for (const ActiveBody& body : bodies_) {
            bool& isSupported = bodies_[body.island].isSupported;
            for (std::size_t index = 0; index < body.contacts.size() && !isSupported; ++index) {
                isSupported = body.partners[index] == ActiveBody::immovable &&
                              std::ranges::any_of(body.contacts[index].points, &ContactPoint::pushed);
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
            if (body.isLinked || body.ties > 0 || body.piece->buoyancy > 0) {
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
        std::vector<Piece*> falling;
        for (const PieceId id : pieces_.falling()) {
            falling.push_back(&pieces_.edit(id));
        }
        parallelFor(falling.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (Piece* piece : std::span(falling).subspan(begin, end - begin)) {
                applyWater(*piece, *water, tuning_);
            }
        });
    }

    [[nodiscard]] std::vector<PieceId> wokenBy(const ActiveBody& hitter, PieceId struck) const {
        if (!pieces_[struck].isRubble) {
            return {};
        }
        return hitter.isInCrowd ? std::vector{struck} : rubbleShakenBy(*hitter.piece, struck, pieces_, tuning_);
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

    void gatherActiveBodies() {
        for (const auto& [rubble, by] : rubbleLinkedToFalling(links_, pieces_)) {
            pieces_.wake(rubble);
            outcome_.woken.push_back({rubble, by});
        }
        bodies_.clear();
        bodies_.reserve(pieces_.falling().size());
        for (const PieceId id : pieces_.falling()) {
            // Editing now unshares the piece, so that its address holds for the rest of the frame.
            bodies_.emplace_back(id, pieces_.edit(id));
        }
        parallelFor(bodies_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (ActiveBody& body : std::span(bodies_).subspan(begin, end - begin)) {
                const auto margin = margins_.find(body.id);
                body.collider = Collider::of(*body.piece, margin != margins_.end() ? margin->second : 0);
            }
        });
        findCrowds();
        activeLinks_ = activateLinks(links_, bodies_);
    }

    bool wakeRubbleInTheWay() {
        if (pieces_.rubbleBlocks() == 0) {
            return false;
        }
        std::vector<std::vector<PieceId>> hit(bodies_.size());
        parallelFor(bodies_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                hit[i] = disturbsRubble(bodies_[i], tuning_) ? rubbleHitBy(bodies_[i].collider, pieces_)
                                                             : std::vector<PieceId>();
            }
        });
        const std::size_t before = outcome_.woken.size();
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            for (const PieceId struck : hit[i]) {
                for (const PieceId id : wokenBy(bodies_[i], struck)) {
                    pieces_.wake(id);
                    outcome_.woken.push_back({id, bodies_[i].id});
                }
            }
        }
        return outcome_.woken.size() > before;
    }

    bool widenStrays(int attempts) {
        // Less than half of the thinnest block cannot take a piece through one.
        constexpr double safeStray = cellSize / 2 - touchingGap;
        bool widened = false;
        for (ActiveBody& body : bodies_) {
            const double stray = strayOf(body);
            body.isChanged = attempts < (body.isInCrowd ? 2 : 4) && stray > body.collider.margin + safeStray;
            if (body.isChanged) {
                margins_[body.id] = std::min(1.25 * stray, fastestSpeed * frameTime);
                body.collider = Collider::of(*body.piece, margins_[body.id]);
                widened = true;
            }
        }
        return widened;
    }

    void advance(const std::vector<double>& torques) {
        parallelFor(bodies_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                ActiveBody& body = bodies_[i];
                body.piece->contactOrigin = body.piece->pose.position;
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
