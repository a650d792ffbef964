#include "engine/physics/links/link_solver.h"

#include "engine/core/nature.h"
#include "engine/math/trigonometry.h"

#include "engine/physics/links/solver_vectors.h"
#include <set>

namespace corbel {
namespace {

/// A link's damping over its stiffness. No frame could show a quicker ringing.
constexpr double dampingTime = frameTime;

} // namespace

LinkSolver::LinkSolver(std::span<ActiveLink* const> links, const std::vector<ActiveBody>& bodies,
                       std::span<const std::uint32_t> slots, std::span<SolverBody> states, double substepTime,
                       const Tuning& tuning)
    : states_(states), time_(substepTime), tuning_(tuning) {
    members_.reserve(links.size());
    for (ActiveLink* link : links) {
        link->load = {link->load.link};
        Member& member = members_.emplace_back(Member{link, BySide<Side>(link->bodies.size())});
        const Vec3 origin = bodies[link->anyBody()].piece->pose.position;
        for (std::size_t side = 0; side < member.sides.size(); ++side) {
            member.sides[side].start.position = -origin;
            if (const std::uint32_t index = link->bodies[side]; index != ActiveBody::immovable) {
                const Piece& piece = *bodies[index].piece;
                member.sides[side] = {slots[index],
                                      {piece.pose.position - origin, piece.pose.rotation},
                                      1 / piece.shape->mass,
                                      bodies[index].inverseInertiaOver(substepTime)};
            }
        }
        member.firstRow = rows_.size();
        member.rowCount = rowsOf(*link->constraint, sidesOf(member)).size();
        rows_.resize(rows_.size() + member.rowCount, {{}, members_.size() - 1});
    }
    formBatches(bodies);
}

void LinkSolver::formBatches(const std::vector<ActiveBody>& bodies) {
    // The cost of a batch may grow with the cube of its rows.
    constexpr std::size_t maxRows = 192;
    std::map<std::uint32_t, double> masses;
    std::set<std::uint32_t> seen;
    for (const Member& member : members_) {
        for (const std::uint32_t body : member.link->bodies) {
            if (body != ActiveBody::immovable && seen.insert(body).second) {
                masses[bodies[body].island] += bodies[body].piece->shape->mass;
            }
        }
    }
    std::map<std::uint32_t, std::size_t> firstRows; // of each body in the batch
    std::uint32_t island = ActiveBody::immovable;
    for (Member& member : members_) {
        const std::uint32_t own = bodies[member.link->anyBody()].island;
        if (std::exchange(island, own) != own || member.firstRow + member.rowCount - batchStarts_.back() > maxRows) {
            batchStarts_.push_back(member.firstRow);
            firstRows.clear();
        }
        const double stiffness = masses[own] * tuning_.linkFrequency * tuning_.linkFrequency;
        member.softness = 1 / (time_ * stiffness * (dampingTime + time_));
        std::size_t first = member.firstRow;
        for (const std::uint32_t body : member.link->bodies) {
            first = body != ActiveBody::immovable
                        ? std::min(first, firstRows.try_emplace(body, member.firstRow).first->second)
                        : first;
        }
        for (Row& row : std::span(rows_).subspan(member.firstRow, member.rowCount)) {
            row.firstCoupled = first - batchStarts_.back();
        }
    }
    batchStarts_.push_back(rows_.size());
}

BySide<LinkSide> LinkSolver::sidesOf(const Member& member) const {
    BySide<LinkSide> sides(member.sides.size());
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const Side& side = member.sides[index];
        const LinkConstraint::End& end = member.link->constraint->side(index);
        const SolverBody& state = states_[side.slot];
        const Quat rotation = rotationBy(widened(state.turn)) * side.start.rotation;
        // A fixed end has its point as its centre, which keeps the numbers small.
        sides[index] = side.slot == 0 ? LinkSide{side.start.position + end.point, Vec3(0), end.turn}
                                      : LinkSide{side.start.position + widened(state.travel), rotation * end.point,
                                                 rotation * end.turn};
    }
    return sides;
}

void LinkSolver::apply(Row& row, double impulse) {
    row.impulse += impulse;
    for (std::size_t index = 0; index < row.terms.size() && impulse != 0; ++index) {
        if (const Side& side = members_[row.member].sides[index]; side.slot != 0) {
            addTo(states_[side.slot].velocity, row.terms[index].linear * (impulse * side.inverseMass));
            addTo(states_[side.slot].spin, side.inverseInertia * row.terms[index].angular * impulse);
        }
    }
}

double LinkSolver::residualOf(const Row& row) const {
    const Member& member = members_[row.member];
    double rate = 0;
    for (std::size_t index = 0; index < row.terms.size(); ++index) {
        const SolverBody& state = states_[member.sides[index].slot];
        rate +=
            dot(row.terms[index].linear, widened(state.velocity)) + dot(row.terms[index].angular, widened(state.spin));
    }
    // A slack rope may take up its slack in this substep, and no more.
    const double bias = row.isOneSided && row.error > 0
                            ? row.error / time_
                            : std::clamp(row.error / (dampingTime + time_), -tuning_.nudgeSpeed, tuning_.nudgeSpeed);
    return rate + bias + member.softness * row.impulse;
}

double LinkSolver::coupling(const Row& a, const Row& b) const {
    double sum = 0;
    for (std::size_t one = 0; one < a.terms.size(); ++one) {
        const Side& side = members_[a.member].sides[one];
        for (std::size_t other = 0; other < b.terms.size() && side.slot != 0; ++other) {
            if (side.slot == members_[b.member].sides[other].slot) {
                sum += side.inverseMass * dot(a.terms[one].linear, b.terms[other].linear) +
                       dot(a.terms[one].angular, side.inverseInertia * b.terms[other].angular);
            }
        }
    }
    return sum;
}

/// The bodies start each substep with the last one's impulses, so those are turned to where the link now points.
void LinkSolver::updateRows(const Member& member) {
    constexpr double nearlyTaut = 1e-6;
    const auto fresh = rowsOf(*member.link->constraint, sidesOf(member));
    for (std::size_t index = 0; index < member.rowCount; ++index) {
        Row& row = rows_[member.firstRow + index];
        const double impulse = row.impulse;
        apply(row, -impulse);
        static_cast<LinkRow&>(row) = fresh[index];
        apply(row, impulse);
        row.isActive = !member.link->load.hasSnapped && (!row.isOneSided || impulse > 0 || row.error < nearlyTaut);
    }
}

void LinkSolver::solveActive(std::span<Row> rows) {
    const std::size_t count = rows.size();
    factor_.resize(count * count);
    solution_.assign(count, 0);
    const auto entry = [&](std::size_t row, std::size_t column) -> double& { return factor_[row * count + column]; };
    for (std::size_t i = 0; i < count; ++i) {
        const Row& row = rows[i];
        double rest = row.isActive ? -residualOf(row) : 0;
        double diagonal = coupling(row, row) + members_[row.member].softness;
        for (std::size_t j = row.firstCoupled; j < i; ++j) {
            double sum = 0;
            if (row.isActive && rows[j].isActive) {
                sum = coupling(row, rows[j]);
                for (std::size_t k = std::max(row.firstCoupled, rows[j].firstCoupled); k < j; ++k) {
                    sum -= entry(i, k) * entry(j, k);
                }
            }
            entry(i, j) = sum / entry(j, j);
            diagonal -= entry(i, j) * entry(i, j);
            rest -= entry(i, j) * solution_[j];
        }
        entry(i, i) = std::sqrt(std::max(diagonal, members_[row.member].softness));
        solution_[i] = rest / entry(i, i);
    }
    for (std::size_t i = count; i-- > 0;) {
        solution_[i] /= entry(i, i);
        for (std::size_t j = rows[i].firstCoupled; j < i; ++j) {
            solution_[j] -= entry(i, j) * solution_[i];
        }
        apply(rows[i], solution_[i]);
    }
}

/// An active-set method: ropes that would push are let go, and slack ones that would overstretch are taken in.
void LinkSolver::solveBatch(std::span<Row> rows) {
    constexpr int maxRounds = 4;
    for (int round = 0; round < maxRounds; ++round) {
        if (std::ranges::any_of(rows, &Row::isActive)) {
            solveActive(rows);
        }
        bool isSettled = true;
        for (Row& row : rows) {
            if (row.isOneSided && row.impulse < 0) {
                apply(row, -row.impulse);
                row.isActive = false;
                isSettled = false;
            } else if (!row.isActive && !members_[row.member].link->load.hasSnapped && residualOf(row) < 0) {
                row.isActive = true;
                isSettled = false;
            }
        }
        if (isSettled) {
            return;
        }
    }
}

void LinkSolver::account(Member& member) {
    const std::span rows = std::span(rows_).subspan(member.firstRow, member.rowCount);
    member.lastImpulse = member.lastMoment = Vec3(0);
    for (const Row& row : rows) {
        const LinkRow::Term& second = row.terms[1];
        member.lastImpulse += second.linear * row.impulse;
        member.lastMoment += second.linear == Vec3(0) ? second.angular * row.impulse : Vec3(0);
    }
    member.impulse += member.lastImpulse;
    member.moment += member.lastMoment;
    // It gives as soon as this frame has asked more of it than its strength can give in a frame. What it could not give
    // is taken back, so a load that snaps its rope goes on falling.
    const double asked = length(member.impulse);
    const double excess = asked - member.link->constraint->strength * frameTime;
    if (excess > 0 && !std::exchange(member.link->load.hasSnapped, true)) {
        const double share = std::min(1.0, excess / length(member.lastImpulse));
        std::ranges::for_each(rows, [&](Row& row) { apply(row, -row.impulse * share); });
    }
}

void LinkSolver::solve() {
    for (const Member& member : members_) {
        for (Row& row : std::span(rows_).subspan(member.firstRow, member.link->load.hasSnapped ? member.rowCount : 0)) {
            apply(row, -row.impulse);
        }
        updateRows(member);
    }
    for (std::size_t batch = 0; batch + 1 < batchStarts_.size(); ++batch) {
        solveBatch(std::span(rows_).subspan(batchStarts_[batch], batchStarts_[batch + 1] - batchStarts_[batch]));
    }
    std::ranges::for_each(members_, [&](Member& member) { account(member); });
}

void LinkSolver::finish() {
    for (const Member& member : members_) {
        const auto lasting = [&](const Vec3& total, const Vec3& last) {
            return lengthSquared(total / frameTime) < lengthSquared(last / time_) ? total / frameTime : last / time_;
        };
        LinkLoad& load = member.link->load;
        load.force = lasting(member.impulse, member.lastImpulse);
        load.moment = lasting(member.moment, member.lastMoment);
        load.peak = length(member.impulse) / frameTime;
    }
}

} // namespace corbel
