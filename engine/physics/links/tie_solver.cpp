#include "engine/physics/links/tie_solver.h"

#include "engine/core/nature.h"
#include "engine/math/trigonometry.h"
#include "engine/physics/links/solver_vectors.h"

namespace corbel {
namespace {

constexpr std::array<double, 2> signOfEnd{-1, 1};
/// A tie's damping over its stiffness.
constexpr double tieDampingTime = 4 * frameTime;
/// One pass in a substep lags behind a stiffer spring than its bodies' mass over the square of the substep, and that
/// lag would feed a swing. Ties are kept softer by this much.
constexpr double stabilityMargin = 1.5;

std::array<double, 6> sixOf(const Vec3& along, const Vec3& about) {
    return {along.x, along.y, along.z, about.x, about.y, about.z};
}

Vec3 alongOf(const std::array<double, 6>& six) {
    return {six[0], six[1], six[2]};
}

Vec3 aboutOf(const std::array<double, 6>& six) {
    return {six[3], six[4], six[5]};
}

} // namespace

TieSolver::TieSolver(std::span<ActiveLink* const> ties, const std::vector<ActiveBody>& bodies,
                     std::span<const std::uint32_t> slots, std::span<SolverBody> states, double substepTime,
                     const Tuning& tuning)
    : states_(states), time_(substepTime) {
    members_.reserve(ties.size());
    for (ActiveLink* tie : ties) {
        add(*tie, bodies, slots, tuning.clearance);
    }
}

void TieSolver::add(ActiveLink& link, const std::vector<ActiveBody>& bodies, std::span<const std::uint32_t> slots,
                    double give) {
    const TieConstraint& tie = *link.constraint->tie;
    Member& member = members_.emplace_back(Member{&link});
    std::array<Pose, 2> ends;
    std::array<double, 2> crowding{};
    for (std::size_t index = 0; index < 2; ++index) {
        const LinkConstraint::End& end = link.constraint->ends[index];
        ends[index] = {end.point + (index == 0 ? end.turn * tie.state.slip : Vec3(0)), end.turn};
        if (const std::uint32_t body = link.bodies[index]; body != ActiveBody::immovable) {
            const Piece& piece = *bodies[body].piece;
            const Mat3& axes = bodies[body].collider.axes;
            const Vec3 arm = axes * ends[index].position;
            member.sides[index] = {slots[body], 1 / piece.shape->mass, bodies[body].inverseInertiaOver(time_), arm,
                                   arm};
            crowding[index] = bodies[body].ties;
            ends[index] = piece.pose.carrying(ends[index]);
        }
    }
    const Quat tilt = ends[1].rotation * conjugate(ends[0].rotation * tie.state.bend);
    member.firstTurn = ends[0].rotation;
    member.axes = mat3_cast(ends[0].rotation * tie.state.halfBend());
    member.gap = ends[1].position - ends[0].position;
    member.tilt = Vec3(tilt.x, tilt.y, tilt.z) * (tilt.w < 0 ? -2.0 : 2.0);
    member.impulse = sixOf(tie.state.force * time_, tie.state.moment * time_);
    // It is stretched by `give` as it yields.
    const PlasticLimits limits(tie.ductility, 0, tie.area, tie.levers);
    const Vec3 reaches = 4.0 * Vec3(length(tie.levers), tie.levers.z, tie.levers.y);
    member.compliance = sixOf(give / limits.forces, give / (reaches * limits.moments));
    for (int row = 0; row < 6; ++row) {
        const Vec3& way = member.axes[row % 3];
        Vec3 velocity(0);
        Vec3 spin(0);
        double mobility = 0;
        for (std::size_t index = 0; index < 2; ++index) {
            const Side& side = member.sides[index];
            const Vec3 own = side.inverseInertia * (row < 3 ? cross(side.arm, way) : way);
            const Vec3 along = way * (row < 3 ? side.inverseMass : 0) + cross(own, side.arm);
            velocity += along;
            spin += own;
            mobility += crowding[index] * dot(row < 3 ? along : own, way);
        }
        member.compliance[row] = std::max(member.compliance[row], stabilityMargin * mobility * time_ * time_);
        member.response[row] = sixOf(velocity * member.axes, spin * member.axes);
        member.response[row][row] += member.compliance[row] / (time_ * (tieDampingTime + time_));
    }
}

void TieSolver::apply(const Member& member, const Six& impulse) {
    const Vec3 push = member.axes * alongOf(impulse);
    const Vec3 twist = member.axes * aboutOf(impulse);
    for (std::size_t index = 0; index < 2; ++index) {
        if (const Side& side = member.sides[index]; side.slot != 0) {
            addTo(states_[side.slot].velocity, push * (signOfEnd[index] * side.inverseMass));
            addTo(states_[side.slot].spin, side.inverseInertia * (twist + cross(side.arm, push)) * signOfEnd[index]);
        }
    }
}

TieSolver::Six TieSolver::followBodies(Member& member) {
    const Vec3 push = member.axes * alongOf(member.impulse);
    Vec3 gap = member.gap;
    Vec3 tilt = member.tilt;
    for (std::size_t index = 0; index < 2; ++index) {
        if (Side& side = member.sides[index]; side.slot != 0) {
            SolverBody& body = states_[side.slot];
            const Vec3 turn = widened(body.turn);
            const Vec3 swing = cross(turn, side.firstArm);
            // Cayley's form keeps the arm's length, however far the body turns.
            const Vec3 arm = side.firstArm + (swing + cross(turn, swing) / 2.0) / (1 + lengthSquared(turn) / 4);
            // The body has started this substep with the last one's impulse, at the arm of then.
            addTo(body.spin, side.inverseInertia * cross(arm - side.arm, push) * signOfEnd[index]);
            side.arm = arm;
            gap += (widened(body.travel) + arm - side.firstArm) * signOfEnd[index];
            tilt += turn * signOfEnd[index];
        }
    }
    return sixOf(gap * member.axes, tilt * member.axes);
}

void TieSolver::fitLimits(Member& member) const {
    // The little that a slack hinge resists with keeps it from flapping.
    constexpr double slackShare = 0.02;
    const TieConstraint& tie = *member.link->constraint->tie;
    const PlasticLimits limits(tie.ductility, 0, tie.area, tie.levers, -member.impulse[0] / time_,
                               aboutOf(member.impulse) / time_);
    member.most = sixOf(limits.forces * time_,
                        limits.moments * (tie.isSlack ? Vec3(1, slackShare, slackShare) : Vec3(1)) * time_);
    member.push = limits.push * time_;
}

void TieSolver::solve(Member& member) {
    constexpr int sweeps = 3;
    const Six apart = followBodies(member);
    fitLimits(member);
    Vec3 velocity(0);
    Vec3 spin(0);
    for (std::size_t index = 0; index < 2; ++index) {
        const Side& side = member.sides[index];
        const Vec3 own = widened(states_[side.slot].spin);
        velocity += (widened(states_[side.slot].velocity) + cross(own, side.arm)) * signOfEnd[index];
        spin += own * signOfEnd[index];
    }
    Six residual = sixOf(velocity * member.axes, spin * member.axes);
    for (int row = 0; row < 6; ++row) {
        residual[row] += (apart[row] - member.flow[row] + member.compliance[row] * member.impulse[row] / time_) /
                         (tieDampingTime + time_);
    }
    const auto upperOf = [&](int row) { return row == 0 ? member.push : member.most[row]; };
    Six change{};
    for (int step = 0; step < 6 * sweeps; ++step) {
        const int row = step % 6;
        const double impulse = std::clamp(member.impulse[row] - residual[row] / member.response[row][row],
                                          -member.most[row], upperOf(row));
        const double more = impulse - std::exchange(member.impulse[row], impulse);
        change[row] += more;
        for (int other = 0; other < 6; ++other) {
            residual[other] += member.response[row][other] * more;
        }
    }
    apply(member, change);
    for (int row = 0; row < 6; ++row) {
        const double impulse = member.impulse[row];
        const double beyond = apart[row] - member.flow[row] + member.compliance[row] * impulse / time_;
        if ((impulse == upperOf(row) && beyond < 0) || (impulse == -member.most[row] && beyond > 0)) {
            member.flow[row] += beyond;
        }
        member.total[row] += impulse;
    }
}

void TieSolver::solve() {
    if (!std::exchange(isWarm_, true)) {
        std::ranges::for_each(members_, [&](const Member& member) { apply(member, member.impulse); });
    }
    std::ranges::for_each(members_, [&](Member& member) { solve(member); });
}

void TieSolver::addBlows(std::vector<ActiveBody>& bodies, const std::function<bool(std::uint32_t)>& tookAHit) const {
    for (const Member& member : members_) {
        const std::size_t own = member.sides[0].slot != 0 ? 0 : 1;
        const BySide<std::uint32_t>& ends = member.link->bodies;
        if (tookAHit(ends[own])) {
            const Vec3 push = member.axes * alongOf(member.total) * signOfEnd[own];
            const Vec3 twist = member.axes * aboutOf(member.total) * signOfEnd[own];
            const auto momentOn = [&](std::size_t end) {
                return bodies[ends[end]].trueMomentOf(twist + cross(member.sides[end].firstArm, push), time_);
            };
            ContactBlow blow{bodies[ends[own]].id, groundId, push, momentOn(own)};
            if (ends[1 - own] != ActiveBody::immovable) {
                blow.other = bodies[ends[1 - own]].id;
                blow.otherMoment = momentOn(1 - own);
            }
            bodies[ends[own]].blows.push_back(blow);
        }
    }
}

void TieSolver::finish() {
    // A real hinge hardens over some length. Without this margin, each joint beside one would yield in its turn.
    constexpr double passedOn = 0.9;
    for (Member& member : members_) {
        const TieState& old = member.link->constraint->tie->state;
        Six lasting{};
        for (int row = 0; row < 6; ++row) {
            const double mean = member.total[row] / frameTime;
            const double last = member.impulse[row] / time_;
            lasting[row] =
                std::clamp(std::abs(mean) < std::abs(last) ? mean : last, -passedOn * member.most[row] / time_,
                           (row == 0 ? member.push : passedOn * member.most[row]) / time_);
        }
        const Quat back = conjugate(member.firstTurn);
        const Quat bend = normalize(rotationBy(back * (member.axes * aboutOf(member.flow))) * old.bend);
        member.link->load = {.link = member.link->load.link,
                             .force = member.axes * alongOf(lasting),
                             .moment = member.axes * aboutOf(lasting),
                             .tie = {old.slip + back * (member.axes * alongOf(member.flow)), bend.w < 0 ? -bend : bend,
                                     alongOf(member.impulse) / time_, aboutOf(member.impulse) / time_}};
    }
}

} // namespace corbel
