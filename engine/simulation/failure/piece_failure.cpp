#include "engine/simulation/failure/piece_failure.h"
#include "engine/core/parallel.h"
#include "engine/simulation/failure/applying.h"
#include "engine/simulation/failure/piece_job.h"
#include "engine/simulation/loads/piece_loads.h"
#include "engine/simulation/loads/spreading.h"

namespace corbel {
namespace {

/// Of a load. What presses with less hardly counts.
constexpr double goodShare = 0.1;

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

/// About what an analysis takes if nothing breaks.
Effort likelyEffortOf(const Piece& piece, const FailureSettings& settings) {
    return 2 * effortOfGraph(std::ssize(piece.shape->blocks)) +
           2'500 * static_cast<Effort>(std::min(piece.shape->blocks.size(), settings.maxLumps()));
}

/// The blocks that the hardest contacts press on. The way of the force between them is crushed from its ends, so a
/// piece that is larger than a fragment gives there, and not all over.
std::vector<Block> squeezedBlocksOf(const Piece& piece, const ContactLoads& contacts, double reach) {
    double hardest = 0;
    for (const ContactLoad::Point& point : contacts | std::views::transform(&ContactLoad::points) | std::views::join) {
        hardest = std::max(hardest, length(point.impulse));
    }
    std::vector<Vec3> places;
    for (const ContactLoad::Point& point : contacts | std::views::transform(&ContactLoad::points) | std::views::join) {
        if (length(point.impulse) >= goodShare * hardest) {
            places.push_back(piece.gridPose().toLocal(point.at));
        }
    }
    std::vector<Block> squeezed;
    std::ranges::copy_if(piece.shape->blocks, std::back_inserter(squeezed), [&](const Block& block) {
        return std::ranges::any_of(places, [&](const Vec3& place) { return block.distanceTo(place) < reach; });
    });
    return squeezed;
}

} // namespace

std::vector<PieceFailure> analysePieces(const StepContacts& step, const Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Settings& settings = demolition.settings();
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
        if (urgency >= 1 && !state.loads.isSolving(id) && force > 0.01 * piece.shape->mass * gravity &&
            loadBound(piece, force) > 1) {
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
            result.cause = causeOfLoad(result.id, contacts, result.force, step.before());
            const auto job = std::make_shared<PieceJob>(
                PieceJob::Start{result.id, piece, contacts, allowed, result.force, result.cause},
                demolition.materials(), settings, demolition.graphs());
            const std::optional<Effort> effort = job->finishWithin(settings.effortForOnePiece());
            result.effort = effort.value_or(settings.effortForOnePiece());
            result.failure = effort ? job->failure() : Failure();
            result.unfinished = effort ? nullptr : job;
        }
    });
    std::ranges::move(spared, std::back_inserter(results));
    return results;
}

PieceFailure analyseStruckPiece(PieceId id, const StepContacts& step, double speed, Effort allowed,
                                const Demolition& demolition) {
    const MaterialTable& materials = demolition.materials();
    const Settings& settings = demolition.settings();
    const Piece& piece = step.before()[id];
    if (loadBound(piece, step.totalsOf(id).grossImpulse / settings.impactTime(speed) + spinningForce(piece)) <= 1) {
        return {id};
    }
    const Structure graph = structureOf(piece, materials, demolition.graphs());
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
    const FailureSettings how = settings.coarsely();
    result.effort = effortOfGraph(graph.bulk()) +
                    analyseFailureWithin(allowed, graph, materials, loading, how, result.failure).finish();
    return result;
}

void crushSqueezed(const StepContacts& step, Breakage& breakage, Demolition& demolition) {
    for (const PieceId id : step.moved()) {
        const PieceShape& shape = *step.before()[id].shape;
        const StepContacts::Totals& totals = step.totalsOf(id);
        const double force = (totals.grossImpulse - length(totals.netImpulse)) / 2 / frameTime;
        // A long member or a frame folds, or is crushed by layers.
        const double reach = demolition.settings().fragmentSize;
        if (force <= shape.crushingForce || (shape.isDuctile && shape.radius > reach) || breakage.isBreaking(id) ||
            force * breakage.shareOf(id) <= shape.crushingForce) {
            continue;
        }
        const ContactLoads contacts = step.loadsOn(id);
        if (std::vector<Block> blocks = squeezedBlocksOf(step.before()[id], contacts, reach); !blocks.empty()) {
            const Cause cause = causeOfLoad(id, contacts, 0, step.before());
            breakage.bound(id, std::nullopt, shape.crushingForce / force);
            breakage.breakLater(
                id, [&demolition, blocks = std::move(blocks), id, cause] { demolition.breakOff(id, blocks, cause); });
        }
    }
}

bool solvePieces(Demolition& demolition) {
    const Effort grant = demolition.settings().effortForOnePiece();
    const PieceSet& pieces = demolition.state().pieces;
    std::set<CollapseId> served;
    bool gaveWay = false;
    for (RunningPieceSolve& solve : std::exchange(demolition.loads().runningOnPieces, {})) {
        const PieceJob::Start& start = solve.job->start();
        if (!pieces[start.id].shape) {
            continue;
        }
        // They take turns in a collapse, the oldest first.
        std::optional<Effort> effort;
        if (const CollapseId collapse = pieces[start.id].collapse; served.insert(collapse).second) {
            effort = solve.job->finishWithin(solve.granted + grant);
            demolition.collapses().edit(collapse).pieceDebt += effort ? *effort - solve.granted : grant;
            solve.granted += grant;
        }
        if (effort) {
            gaveWay = gaveWay || !solve.job->failure().isSound();
            applyFailure({start.id, solve.job->failure(), start.force, *effort, start.cause}, demolition);
        } else {
            demolition.loads().runningOnPieces.push_back(std::move(solve));
        }
    }
    return gaveWay;
}

void applyFailure(const PieceFailure& result, Demolition& demolition) {
    if (result.unfinished) {
        demolition.loads().runningOnPieces.push_back({result.id, result.unfinished, result.effort});
        return;
    }
    demolition.editPiece(result.id).loadCheck = {
        static_cast<float>(result.force), static_cast<float>(result.failure.firstLoad), demolition.state().frame};
    applyFailure(result.failure, result.id, {{{.cause = result.cause}}}, demolition);
}

} // namespace corbel
