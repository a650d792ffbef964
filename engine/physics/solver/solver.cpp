#include "engine/physics/solver/solver.h"

#include "engine/core/parallel.h"
#include "engine/core/prefetch.h"
#include "engine/physics/constants.h"
#include "engine/physics/links/link_solver.h"
#include "engine/physics/links/tie_solver.h"
#include "engine/physics/solver/batching.h"
#include "engine/physics/solver/islands.h"
#include <deque>
#include <ranges>

namespace corbel {
namespace {

/// Fewer batches than this are not worth handing to another thread.
constexpr std::size_t batchGrain = 4;

SolverBody::Vector padded(const Vec3f& v) {
    return {v.x, v.y, v.z, 0};
}
Vec3f unpadded(const SolverBody::Vector& v) {
    return {v[0], v[1], v[2]};
}

Vec3f laneOf(const LaneVectors& vectors, std::size_t lane) {
    return {vectors[0][lane], vectors[1][lane], vectors[2][lane]};
}

void setLane(LaneVectors& vectors, std::size_t lane, const Vec3f& value) {
    vectors[0][lane] = value.x;
    vectors[1][lane] = value.y;
    vectors[2][lane] = value.z;
}

struct Group {
    int substeps;
    std::vector<std::uint32_t> members;
    std::size_t contacts = 0;
    std::vector<ActiveLink*> links;
    std::vector<ActiveLink*> ties;
};

/// Solves together all islands that take the same number of substeps.
class GroupSolver {
public:
    GroupSolver(std::vector<ActiveBody>& bodies, Group group, const Tuning& tuning)
        : tuning_(tuning), bodies_(bodies), group_(std::move(group)),
          substepTime_(static_cast<float>(frameTime / group_.substeps)), plan_(planBatches(bodies, group_.members)),
          batches_(new ContactBatch[plan_.colourStarts.back()]), slots_(bodies.size()),
          states_(group_.members.size() + 1), masses_(states_.size()), starts_(states_.size()),
          bouncing_(bodies.size()) {
        forEachSlot([&](std::size_t slot) { loadBody(slot); });
        forEachBatch([&](std::size_t batch) { loadBatch(batch); });
    }

    /// Only the colours of a large group are worth sharing out.
    [[nodiscard]] bool isLarge() const { return group_.contacts >= 1000; }

    void takeSubsteps() {
        LinkSolver linkSolver(group_.links, bodies_, slots_, states_, frameTime / group_.substeps, tuning_);
        tieSolver_.emplace(group_.ties, bodies_, slots_, states_, frameTime / group_.substeps, tuning_);
        for (int substep = 0; substep < group_.substeps; ++substep) {
            startSubstep(substep == 0);
            if (substep == 0) {
                runPass(SolverPass::WarmStart);
            }
            linkSolver.solve();
            tieSolver_->solve();
            runPass(SolverPass::Solve);
            advance();
            runPass(SolverPass::Relax);
        }
        linkSolver.finish();
        tieSolver_->finish();
    }

    void store() {
        forEachBatch([&](std::size_t batch) { storeBatch(batch); });
        forEachSlot([&](std::size_t slot) { storeBody(slot); });
    }

    void bounce() {
        // Only islands with very many contacts take the fewest substeps, and they can afford fewer passes too.
        const int passes = group_.substeps == Tuning::whole(tuning_.substeps) ? group_.substeps / 2 : group_.substeps;
        for (int pass = 0; pass < passes && anyBounces_; ++pass) {
            runPass(SolverPass::Restitution);
        }
    }

    void storeBounces() {
        if (!anyBounces_) {
            return;
        }
        // Those passes have also changed the islands that had no impact, which must not feel those of others.
        const auto bounces = [&](std::uint32_t body) { return bouncing_[bodies_[body].island].load(); };
        forEachSlot([&](std::size_t slot) {
            if (bounces(group_.members[slot - 1])) {
                storeBody(slot);
                bodies_[group_.members[slot - 1]].blows.resize(bodies_[group_.members[slot - 1]].contacts.size());
            }
        });
        forEachBatch([&](std::size_t batch) { storeBlows(batch); });
        tieSolver_->addBlows(bodies_, bounces);
    }

private:
    struct SubstepStart {
        SolverBody::Vector velocity{};
        SolverBody::Vector spin{};
        SolverBody::Vector gain{}; ///< of velocity, in each substep
        SolverBody::Vector spinGain{};
    };

    template <class Work>
    void forEachBatch(const Work& work) {
        parallelFor(plan_.colourStarts.back(), batchGrain, [&](std::size_t begin, std::size_t end) {
            for (std::size_t batch = begin; batch < end; ++batch) {
                work(batch);
            }
        });
    }

    void runPass(SolverPass pass) {
        for (std::size_t colour = 0; colour + 1 < plan_.colourStarts.size(); ++colour) {
            const std::span batches(&batches_[plan_.colourStarts[colour]],
                                    plan_.colourStarts[colour + 1] - plan_.colourStarts[colour]);
            if (!isLarge() || batches.size() < 2 * batchGrain) {
                runSolverPass(pass, batches, states_.data(), substepTime_, tuning_);
                continue;
            }
            parallelFor(batches.size(), batchGrain, [&](std::size_t begin, std::size_t end) {
                runSolverPass(pass, batches.subspan(begin, end - begin), states_.data(), substepTime_, tuning_);
            });
        }
    }

    template <class Work>
    void forEachSlot(const Work& work) {
        constexpr std::size_t grain = 128;
        const auto slice = [&](std::size_t begin, std::size_t end) {
            for (std::size_t member = begin; member < end; ++member) {
                work(member + 1);
            }
        };
        if (group_.members.size() < 2 * grain) {
            slice(0, group_.members.size());
        } else {
            parallelFor(group_.members.size(), grain, slice);
        }
    }

    void loadBody(std::size_t slot) {
        const ActiveBody& body = bodies_[group_.members[slot - 1]];
        const auto ahead = [&](std::size_t by) {
            return bodies_[group_.members[std::min(slot + by, group_.members.size()) - 1]].piece;
        };
        __builtin_prefetch(ahead(4));
        prefetch(ahead(2)->shape->inverseInertia);
        slots_[group_.members[slot - 1]] = slot;
        starts_[slot].gain = padded(Vec3f(body.piece->freeAcceleration()) * substepTime_);
        starts_[slot].spinGain = padded(body.piece->drive.windSpin * substepTime_);
        states_[slot] = {padded(body.piece->velocity), padded(body.piece->spin)};
        const PieceShape& shape = *body.piece->shape;
        const glm::mat3 m(body.inverseInertiaOver(frameTime / group_.substeps));
        masses_[slot] = {{static_cast<float>(1 / body.mass)}, padded(m[0]), {m[1][1], m[1][2], m[2][2]}};
        // A round piece rolls off its contact, and so does one that spins too fast for a small angle.
        constexpr double smallAngle = 0.05;
        const Vec3 halfTurn = body.piece->spin * (frameTime / 2);
        masses_[slot].halfTurn = padded(shape.isChiselled || length(halfTurn) > smallAngle ? Vec3(0) : halfTurn);
    }

    void prefetchAfter(std::size_t batch) const {
        for (const BatchPlan::Lane& lane : plan_.lanesOf(std::min(batch + 1, plan_.colourStarts.back() - 1))) {
            prefetch(*lane.contact);
            __builtin_prefetch(lane.edge);
        }
    }

    void loadBatch(std::size_t index) {
        ContactBatch& batch = batches_[index];
        const std::span lanes = plan_.lanesOf(index);
        batch.pointCount = lanes[0].edge->points;
        batch.laneCount = lanes.size();
        prefetchAfter(index);
        batch.a.body = batch.b.body = {};
        batch.normal = {};
        std::fill_n(batch.points.begin(), batch.pointCount, ContactBatch::Point{});
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const Contact& contact = *lanes[lane].contact;
            batch.a.body[lane] = slots_[lanes[lane].body];
            batch.b.body[lane] = lanes[lane].partner == ActiveBody::immovable ? 0 : slots_[lanes[lane].partner];
            setLane(batch.normal, lane, contact.normal);
            for (std::size_t i = 0; i < contact.points.size(); ++i) {
                const ContactPoint& from = contact.points[i];
                ContactBatch::Point& point = batch.points[i];
                setLane(point.armA, lane, from.armA);
                setLane(point.armB, lane, from.armB);
                setLane(point.frictionImpulse, lane, from.frictionForce * substepTime_);
                point.gap[lane] = from.gap;
                point.impulse[lane] = from.force * substepTime_;
                point.normalMass[lane] = 1; // marks the point as used
            }
        }
        prepareBatch(batch, states_.data(), masses_.data(), substepTime_, tuning_);
    }

    /// Applies gravity and the wind. Each later substep starts with the impulses that the last one ended with; their
    /// sum on a body is just its change of velocity in that substep, so no pass over the contacts is needed.
    void startSubstep(bool first) {
        forEachSlot([&](std::size_t slot) {
            SolverBody& body = states_[slot];
            SubstepStart& start = starts_[slot];
            const SubstepStart last = first ? SubstepStart{body.velocity, body.spin} : start;
            for (std::size_t i = 0; i < 4; ++i) {
                start.velocity[i] = body.velocity[i] + start.gain[i];
                start.spin[i] = body.spin[i] + start.spinGain[i];
                body.velocity[i] = start.velocity[i] + (body.velocity[i] - last.velocity[i]);
                body.spin[i] = start.spin[i] + (body.spin[i] - last.spin[i]);
            }
        });
    }

    void advance() {
        const float time = substepTime_;
        forEachSlot([&](std::size_t slot) {
            SolverBody& body = states_[slot];
            for (std::size_t i = 0; i < 4; ++i) {
                body.travel[i] += body.velocity[i] * time;
                body.turn[i] += body.spin[i] * time;
            }
        });
    }

    void storeBatch(std::size_t index) {
        const std::span lanes = plan_.lanesOf(index);
        prefetchAfter(index);
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            Contact& contact = *lanes[lane].contact;
            const bool shocked = isShocked(contact, batches_[index], lane);
            bool isInImpact = false;
            ContactEdge edge{lanes[lane].partner, contact.other, lanes[lane].edge->points,
                             lanes[lane].edge->isOfOtherCollapse};
            for (std::size_t i = 0; i < contact.points.size(); ++i) {
                ContactBatch::Point& point = batches_[index].points[i];
                edge.isStruck |= point.bounceSpeed[lane] > 0;
                isInImpact |= storePoint(point, lane, shocked, contact.normal, contact.points[i]);
                edge.pushed |= contact.points[i].pushed();
                edge.rollingMoment += contact.points[i].force * contact.radius;
            }
            *lanes[lane].edge = edge;
            if (isInImpact && !bouncing_[bodies_[lanes[lane].body].island].load(std::memory_order_relaxed)) {
                bouncing_[bodies_[lanes[lane].body].island] = true;
                anyBounces_ = true;
            }
        }
    }

    /// Whether a contact passed on a blow from elsewhere, as the ground does under a block that is hit from above.
    [[nodiscard]] bool isShocked(const Contact& contact, const ContactBatch& batch, std::size_t lane) const {
        float excess = 0;
        for (std::size_t i = 0; i < contact.points.size(); ++i) {
            excess += batch.points[i].totalImpulse[lane] - 2 * contact.points[i].force * float{frameTime};
        }
        return excess * (batch.a.inverseMass[lane] + batch.b.inverseMass[lane]) >
               static_cast<float>(tuning_.harmlessSpeed);
    }

    /// Returns whether the point took part in an impact.
    bool storePoint(ContactBatch::Point& from, std::size_t lane, bool shocked, const Vec3f& normal,
                    ContactPoint& point) const {
        point.gapAfter = from.gapAfter[lane];
        point.impulse = from.totalImpulse[lane];
        const bool struck = from.bounceSpeed[lane] > 0;
        const bool inImpact = point.pushed() && (struck || shocked);
        const float force = from.impulse[lane] / substepTime_;
        const Vec3f blow = normal * point.impulse + laneOf(from.totalFriction, lane);
        // The next frame must not be warm-started with the force of an impact, which is over by then. A contact that
        // only passed one on may be taking up a lasting load, so its force may about double from frame to frame.
        const float lasting =
            struck ? 0
                   : 2 * point.force + from.normalMass[lane] * static_cast<float>(tuning_.harmlessSpeed / frameTime);
        const float kept = inImpact && force > lasting ? lasting / force : 1;
        point.force = force * kept;
        point.frictionForce = laneOf(from.frictionImpulse, lane) * (kept / substepTime_);
        if (inImpact) {
            // Warm-starting substeps with an impact's impulse overshoots. The restitution pass gets the frame's whole
            // impulse as its accumulator, so that it can take back as much as it must.
            constexpr float noRebound = 1e-6F;
            from.bounceSpeed[lane] = std::max(from.bounceSpeed[lane], noRebound);
            from.impulse[lane] = from.totalImpulse[lane];
            setLane(from.frictionImpulse, lane, laneOf(from.totalFriction, lane));
        }
        // The sum of the friction has served. It now keeps what the blow has beyond the accumulators.
        setLane(from.totalFriction, lane, blow - accumulatedAt(from, lane, normal));
        return inImpact;
    }

    static Vec3f accumulatedAt(const ContactBatch::Point& point, std::size_t lane, const Vec3f& normal) {
        return normal * point.impulse[lane] + laneOf(point.frictionImpulse, lane);
    }

    void storeBlows(std::size_t index) {
        const std::span lanes = plan_.lanesOf(index);
        const ContactBatch& batch = batches_[index];
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const ContactEdge& edge = *lanes[lane].edge;
            ActiveBody& body = bodies_[lanes[lane].body];
            if (body.blows.empty()) {
                continue;
            }
            ContactBlow blow{body.id, edge.other};
            for (const ContactBatch::Point& point : std::span(batch.points).first(edge.points)) {
                const Vec3f impulse =
                    laneOf(point.totalFriction, lane) + accumulatedAt(point, lane, laneOf(batch.normal, lane));
                blow.impulse += impulse;
                blow.moment += cross(laneOf(point.armA, lane), impulse);
                blow.otherMoment += cross(laneOf(point.armB, lane), impulse);
            }
            if (!group_.ties.empty()) {
                blow.moment = body.trueMomentOf(blow.moment, frameTime / group_.substeps);
            }
            if (!group_.ties.empty() && edge.partner != ActiveBody::immovable) {
                blow.otherMoment = bodies_[edge.partner].trueMomentOf(blow.otherMoment, frameTime / group_.substeps);
            }
            body.blows[&edge - body.edges.data()] = blow;
        }
    }

    void storeBody(std::size_t slot) {
        ActiveBody& body = bodies_[group_.members[slot - 1]];
        body.solved = true;
        body.velocity = unpadded(states_[slot].velocity);
        body.spin = unpadded(states_[slot].spin);
        body.travel = unpadded(states_[slot].travel);
        body.turn = unpadded(states_[slot].turn);
        body.isJolted =
            distance(body.velocity, body.piece->velocity) + distance(body.spin, body.piece->spin) * body.radius >
            tuning_.harmlessSpeed;
    }

    const Tuning& tuning_;
    std::vector<ActiveBody>& bodies_;
    Group group_;
    float substepTime_;
    BatchPlan plan_;
    std::unique_ptr<ContactBatch[]> batches_; // NOLINT(modernize-avoid-c-arrays): a vector would clear them first
    std::vector<std::uint32_t> slots_;
    std::vector<SolverBody> states_;
    std::vector<SolverMass> masses_;
    std::vector<SubstepStart> starts_;
    std::vector<std::atomic<bool>> bouncing_; ///< by island
    std::atomic<bool> anyBounces_ = false;
    std::optional<TieSolver> tieSolver_;
};

} // namespace

void solveContacts(std::vector<ActiveBody>& bodies, std::span<ActiveLink> links, const Tuning& tuning) {
    const std::vector<int> needed = formIslands(bodies, links, tuning);
    for (ActiveBody& body : bodies) {
        body.solved = false;
        body.blows.clear();
    }
    std::deque<GroupSolver> solvers;
    const int most = needed.empty() ? 0 : std::ranges::max(needed);
    for (int substeps = Tuning::whole(tuning.substeps); substeps <= most; substeps *= 2) {
        Group group{substeps};
        for (std::uint32_t i = 0; i < bodies.size(); ++i) {
            if (needed[i] == substeps) {
                group.members.push_back(i);
                group.contacts += bodies[i].contacts.size();
            }
        }
        for (ActiveLink& link : links) {
            if (needed[link.anyBody()] == substeps) {
                (link.constraint->tie ? group.ties : group.links).push_back(&link);
            }
        }
        if (!group.members.empty()) {
            solvers.emplace_back(bodies, std::move(group), tuning);
        }
    }
    // The passes of a large group are shared out, and the small groups run side by side.
    std::vector<GroupSolver*> small;
    for (GroupSolver& solver : solvers) {
        if (!solver.isLarge()) {
            small.push_back(&solver);
        }
    }
    const auto runPasses = [&](void (GroupSolver::*passes)()) {
        std::ranges::for_each(solvers | std::views::filter(&GroupSolver::isLarge), passes);
        parallelFor(small.size(), bodies.size() < manyPieces ? small.size() : 1,
                    [&](std::size_t begin, std::size_t end) {
                        std::ranges::for_each(std::span(small).subspan(begin, end - begin), passes);
                    });
    };
    runPasses(&GroupSolver::takeSubsteps);
    std::ranges::for_each(solvers, &GroupSolver::store);
    runPasses(&GroupSolver::bounce);
    std::ranges::for_each(solvers, &GroupSolver::storeBounces);
}

} // namespace corbel
