#include "engine/simulation/failure/piece_failure.h"
#include "engine/core/parallel.h"
#include "engine/simulation/failure/applying.h"
#include "engine/simulation/loads/piece_loads.h"
#include "engine/simulation/loads/spreading.h"

namespace corbel {
namespace {

/// An upper bound on the load that forces of this total size can put on any joint of a piece.
double loadBound(const Piece& piece, double force) {
    if (!piece.joints.empty()) {
        return std::numeric_limits<double>::max();
    }
    // A solid box has its whole cross-section everywhere. Any other shape may hang on a single joint.
    Vec3 size = piece.shape->collider.parts.size() == 1 ? piece.shape->box.size() : Vec3(piece.shape->finest);
    std::sort(&size.x, &size.x + 3);
    const double moment = force * piece.shape->radius / 2;
    return (6 * moment / size.x + force) / (size.x * size.y * piece.shape->leastFill) / piece.shape->weakest;
}

/// About what holds the two halves of a spinning piece together.
double spinningForce(const Piece& piece) {
    return piece.shape->mass * lengthSquared(piece.spin) * piece.shape->radius / 2;
}

double pullingForce(const Piece& piece) {
    double force = 0;
    for (const PointLoad& pull : *piece.pulls) {
        force += length(pull.force) + length(pull.moment) / piece.shape->finest;
    }
    return force;
}

/// From 1 on, a piece is due for an analysis. The nearer that the last one, scaled to today's forces, came to the
/// limit, the sooner that is.
double urgencyOf(const Piece::LoadCheck& last, double force, int frame, const Settings& settings) {
    constexpr double most = 100;
    const int waited = frame - last.frame;
    if (last.force == 0 || (waited > 2 && force > 2 * last.force)) {
        return 4;
    }
    // What a crowd has spared keeps the force that it bore. Else a heap would grind itself down as it calms.
    if (last.load == 0) {
        return 0;
    }
    const double expected = last.load * force / last.force;
    return std::min(most, waited * std::max(expected * expected / 2, 1 / settings.stillFrames));
}

/// What set the piece moving, unless one that came later presses on it with a good share of its load.
Cause causeOfLoad(PieceId id, const ContactLoads& contacts, double force, const PieceSet& pieces) {
    constexpr double goodShare = 0.1;
    std::map<PieceId, double> pressures;
    for (const ContactLoad& contact : contacts) {
        for (const ContactLoad::Point& point : contact.points) {
            pressures[contact.other] += point.force.y <= 0 ? length(point.force) : 0;
        }
    }
    std::optional<std::uint32_t> newest = pieces[id].cause;
    for (const auto& [other, pressure] : pressures) {
        newest =
            other < standingBlocksId && pressure > goodShare * force ? std::max(newest, pieces[other].cause) : newest;
    }
    return {newest};
}

Structure structureOf(const Piece& piece, const MaterialTable& materials) {
    return {piece.shape->blocks, piece.joints, materials, {}, piece.gridPose()};
}

Effort effortOfGraph(const Piece& piece) {
    return 5'000 + 80 * std::ssize(piece.shape->blocks);
}

/// About what an analysis takes if nothing breaks.
Effort likelyEffortOf(const Piece& piece, const FailureSettings& settings) {
    return 2 * effortOfGraph(piece) +
           2'500 * static_cast<Effort>(std::min(piece.shape->blocks.size(), settings.maxLumps()));
}

/// A pressure that varies linearly is quick to solve for, and errs on the side of breaking. So bearings are tried only
/// where that finds an overload.
Effort analyseUnder(const ContactLoads& contacts, const Piece& piece, Effort allowed, const MaterialTable& materials,
                    const Settings& settings, Failure& failure) {
    const Structure graph = structureOf(piece, materials);
    const Loading onBearings = loadingOnBearings(graph, piece, contacts);
    const bool hasBearings = !onBearings.bearings.empty();
    const Effort effort = analyseFailureWithin(hasBearings ? 0 : allowed, graph, materials,
                                               {loadsWithin(graph, piece, contacts)}, settings.coarsely(), failure);
    if (!hasBearings || (failure.isSound() && failure.isFinished)) {
        return effort;
    }
    failure = {};
    return effort + analyseFailureWithin(allowed - effort, graph, materials, onBearings, settings.coarsely(), failure);
}

} // namespace

std::vector<PieceFailure> analysePieces(const StepContacts& step, const SimulationState& state,
                                        const MaterialTable& materials, const Settings& settings) {
    std::vector<PieceFailure> results;
    std::vector<PieceFailure> spared;
    std::vector<std::tuple<CollapseId, double, PieceId, double>> due;
    for (const PieceId id : step.moved()) {
        const Piece& piece = step.before()[id];
        const CollapseId collapse = state.pieces[id].collapse;
        const std::size_t blocks = piece.shape->blocks.size();
        if (blocks < 2) {
            continue;
        }
        const double force = step.totalsOf(id).force + spinningForce(piece) + pullingForce(piece);
        // A ductile piece takes a second balance before anything is known.
        if (blocks < state.collapses[collapse].fewestSolved(piece.shape->isDuctile ? 2 : 1)) {
            if (piece.loadCheck.load > 0 || force > 1.5 * piece.loadCheck.force) {
                spared.push_back({.id = id, .force = force});
            }
            continue;
        }
        const double urgency = urgencyOf(piece.loadCheck, force, state.frame, settings);
        if (urgency >= 1 && force > 0.01 * piece.shape->mass * gravity && loadBound(piece, force) > 1) {
            due.emplace_back(collapse, -urgency * piece.shape->radius, id, force);
        }
    }
    std::ranges::sort(due);

    const auto spareOf = [&](CollapseId collapse) { return settings.maxDebt() - state.collapses[collapse].pieceDebt; };
    std::map<CollapseId, Effort> planned;
    for (const auto& [collapse, priority, id, force] : due) {
        if (planned[collapse] < std::min(spareOf(collapse), settings.effortForPieces())) {
            results.push_back({.id = id, .force = force});
            planned[collapse] += likelyEffortOf(step.before()[id], settings.coarsely());
        }
    }
    parallelFor(results.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (PieceFailure& result : std::span(results).subspan(begin, end - begin)) {
            const Piece& piece = step.before()[result.id];
            const ContactLoads contacts = step.loadsOn(result.id);
            // Each may take many times its share, since few will.
            const CollapseId collapse = state.pieces[result.id].collapse;
            const Effort spare = spareOf(collapse);
            const Effort allowed =
                std::min(spare, 10 * spare * likelyEffortOf(piece, settings.coarsely()) / planned.at(collapse));
            result.effort =
                effortOfGraph(piece) + analyseUnder(contacts, piece, allowed, materials, settings, result.failure);
            result.cause = causeOfLoad(result.id, contacts, result.force, step.before());
        }
    });
    std::ranges::move(spared, std::back_inserter(results));
    return results;
}

PieceFailure analyseStruckPiece(PieceId id, const StepContacts& step, double speed, Effort allowed,
                                const MaterialTable& materials, const Settings& settings) {
    const Piece& piece = step.before()[id];
    if (loadBound(piece, step.totalsOf(id).grossImpulse / settings.impactTime(speed) + spinningForce(piece)) <= 1) {
        return {id};
    }
    const Structure graph = structureOf(piece, materials);
    Loading loading{loadsWithin(graph, piece, {}),
                    {spreadOver(graph, step.loadsOn(id), &ContactLoad::Point::impulse), settings.impactTime(speed)}};
    for (BlockLoad& load : loading.blow.loads) {
        load.load = load.load * (1 / loading.blow.time);
    }
    // Where a ductile piece gives decides how it folds, so it is solved finely near the blow.
    if (piece.shape->isDuctile && !loading.blow.loads.empty()) {
        const auto sizeOf = [](const BlockLoad& load) { return lengthSquared(load.load.along); };
        loading.foci = {std::ranges::max(loading.blow.loads, {}, sizeOf).at + graph.origin()};
    }
    PieceFailure result{id};
    result.effort = effortOfGraph(piece) +
                    analyseFailureWithin(allowed, graph, materials, loading, settings.coarsely(), result.failure);
    return result;
}

void crushSqueezed(const StepContacts& step, Breakage& breakage, Demolition& demolition) {
    for (const PieceId id : step.moved()) {
        const PieceShape& shape = *step.before()[id].shape;
        const StepContacts::Totals& totals = step.totalsOf(id);
        const double force = (totals.grossImpulse - length(totals.netImpulse)) / 2 / frameTime;
        // A long member, a frame or a good part of a building gives at its weakest place, and never all over.
        const bool givesLocally = (shape.isDuctile && shape.radius > demolition.settings().fragmentSize) ||
                                  static_cast<double>(shape.blocks.size()) > demolition.settings().crowdOfBlocks;
        if (force > shape.crushingForce && !givesLocally && !breakage.isBreaking(id) &&
            force * breakage.shareOf(id) > shape.crushingForce) {
            const Cause cause = causeOfLoad(id, step.loadsOn(id), 0, step.before());
            breakage.bound(id, std::nullopt, shape.crushingForce / force);
            breakage.breakLater(id, [&demolition, &shape, id, cause] { demolition.breakOff(id, shape.blocks, cause); });
        }
    }
}

void applyFailure(const PieceFailure& result, Demolition& demolition) {
    demolition.editPiece(result.id).loadCheck = {
        static_cast<float>(result.force), static_cast<float>(result.failure.firstLoad), demolition.state().frame};
    applyFailure(result.failure, result.id, {{{.cause = result.cause}}}, demolition);
}

} // namespace corbel
