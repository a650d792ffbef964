#include "engine/physics/physics_step.h"

#include "engine/core/parallel.h"
#include "engine/physics/constants.h"
#include "engine/physics/contact_finder.h"
#include "engine/physics/motion.h"
#include "engine/physics/resting.h"
#include "engine/physics/solver.h"
#include "engine/physics/waking.h"

namespace corbel {
namespace {

/// A piece that ends up further than this from its expected path might have passed through something, so the frame is
/// solved again with its contacts sought more widely. It is under half of the thinnest block.
constexpr double safeStray = 0.22;
constexpr int mostAttempts = 4;

/// How far the solver took a mover from the paths that its contacts allow for: as expected, or stopping short.
double strayOf(const Mover& mover) {
    const auto offPath = [](const Vec3& actual, const Vec3& expected) {
        const double share = std::clamp(dot(actual, expected) / (lengthSquared(expected) + 1e-30), 0.0, 1.0);
        return distance(actual, expected * share);
    };
    return mover.solved ? offPath(mover.travel, mover.solid.travel) +
                              std::min(2.0, offPath(mover.turn, mover.solid.turn)) * mover.piece->shape->radius
                        : 0;
}

class PhysicsStep {
public:
    PhysicsStep(PieceSet& pieces, Surroundings& surroundings) : pieces_(pieces), surroundings_(surroundings) {}

    StepOutcome run(double slowestImpact, bool reportsBlows) {
        int attempts = 0;
        gatherMovers();
        do {
            if (wakeRubbleInTheWay()) {
                gatherMovers();
            }
            findContacts(movers_, pieces_, surroundings_);
            solveContacts(movers_);
        } while (++attempts < mostAttempts && widenStrays());

        for (const Mover& mover : movers_) {
            const std::vector<BlockImpact> impacts = blocksHitBy(mover, surroundings_.standing(), slowestImpact);
            outcome_.impacts.insert(outcome_.impacts.end(), impacts.begin(), impacts.end());
        }
        if (reportsBlows) {
            outcome_.blows = blowsAmong(movers_, slowestImpact);
        }
        advance();
        outcome_.rested = restStillPieces(movers_, pieces_);
        return std::move(outcome_);
    }

private:
    void gatherMovers() {
        movers_.clear();
        movers_.reserve(pieces_.falling().size());
        for (const PieceId id : pieces_.falling()) {
            // Editing now unshares the piece, so that its address holds for the rest of the frame.
            movers_.emplace_back(id, pieces_.edit(id));
        }
        parallelFor(movers_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (Mover& mover : std::span(movers_).subspan(begin, end - begin)) {
                const auto slack = slacks_.find(mover.id);
                mover.solid = Solid::of(*mover.piece, slack != slacks_.end() ? slack->second : 0);
            }
        });
    }

    bool wakeRubbleInTheWay() {
        if (pieces_.rubbleBlocks() == 0) {
            return false;
        }
        std::vector<std::vector<PieceId>> hit(movers_.size());
        parallelFor(movers_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                hit[i] = disturbsRubble(movers_[i]) ? rubbleHitBy(movers_[i].solid, pieces_) : std::vector<PieceId>();
            }
        });
        const std::size_t before = outcome_.woken.size();
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            for (const PieceId struck : hit[i]) {
                for (const PieceId id : pieces_[struck].isRubble ? rubbleShakenBy(*movers_[i].piece, struck, pieces_)
                                                                 : std::vector<PieceId>()) {
                    pieces_.wake(id);
                    outcome_.woken.push_back({id, movers_[i].id});
                }
            }
        }
        return outcome_.woken.size() > before;
    }

    bool widenStrays() {
        bool widened = false;
        for (Mover& mover : movers_) {
            const double stray = strayOf(mover);
            mover.isChanged = stray > mover.solid.slack + safeStray;
            if (mover.isChanged) {
                slacks_[mover.id] = std::min(1.25 * stray, fastestSpeed * frameTime);
                mover.solid = Solid::of(*mover.piece, slacks_[mover.id]);
                widened = true;
            }
        }
        return widened;
    }

    void advance() {
        const std::vector<double> torques = rollingTorques(movers_);
        parallelFor(movers_.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                Mover& mover = movers_[i];
                advancePiece(*mover.piece, mover, torques[i]);
                mover.piece->contacts =
                    mover.contacts.empty() ? Shared<ContactList>() : Shared(std::move(mover.contacts));
            }
        });
    }

    PieceSet& pieces_;
    Surroundings& surroundings_;
    std::vector<Mover> movers_;
    std::map<PieceId, double> slacks_;
    StepOutcome outcome_;
};

} // namespace

StepOutcome stepPieces(PieceSet& pieces, Surroundings& surroundings, double slowestImpact, bool reportsBlows) {
    return pieces.falling().empty() ? StepOutcome()
                                    : PhysicsStep(pieces, surroundings).run(slowestImpact, reportsBlows);
}

} // namespace corbel
