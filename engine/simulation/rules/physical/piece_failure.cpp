#include "engine/simulation/rules/physical/piece_failure.h"
#include "engine/core/parallel.h"
#include "engine/simulation/rules/physical/building_failure.h"

namespace corbel {
namespace {

/// An upper bound on the load that forces of this total size can put on any joint of a piece.
double loadBound(const Piece& piece, double force) {
    if (!piece.joints.empty()) {
        return std::numeric_limits<double>::max();
    }
    // A solid box has its whole cross-section everywhere. Any other shape may hang on a single joint.
    Vec3 size =
        piece.shape->collider.parts.size() == 1 ? piece.shape->collider.bounds.size() : Vec3(piece.shape->finest);
    std::sort(&size.x, &size.x + 3);
    const double moment = force * piece.shape->radius / 2;
    return (6 * moment / size.x + force) / (size.x * size.y) / piece.shape->weakest;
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

/// A single block has no joints, but is crushed if it is pressed from two sides harder than it can bear.
Failure squeezing(const Piece& piece, const StepContacts::Totals& totals, const MaterialTable& materials) {
    const Block& block = piece.shape->blocks[0];
    const double force = (totals.grossImpulse - length(totals.netImpulse)) / 2 / frameTime;
    const double limit =
        1e6 * materials[block.kind.material].physics.compressionLimit() * block.kind.size() * block.kind.size();
    return force > limit ? Failure{.crushed = {{block}}} : Failure();
}

/// From 1 on, a piece is due for a look. The nearer that the last one, scaled to today's forces, came to the limit, the
/// sooner that is.
double urgencyOf(const Piece::LoadCheck& last, double force, int frame, const PhysicalSettings& settings) {
    constexpr double most = 100;
    const int waited = frame - last.frame;
    if (last.force == 0 || (waited > 2 && force > 2 * last.force)) {
        return 4;
    }
    const double expected = last.load * force / last.force;
    return std::min(most, waited * std::max(expected * expected / 2, 1.0 / settings.longestUnchecked));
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

Effort effortOfGraph(const Piece& piece) {
    return 5'000 + 80 * std::ssize(piece.shape->blocks);
}

/// About what a look takes if nothing breaks.
Effort likelyEffortOf(const Piece& piece, const FailureSettings& settings) {
    return 2 * effortOfGraph(piece) +
           2'500 * static_cast<Effort>(std::min(piece.shape->blocks.size(), settings.maxLumps));
}

/// Adds what d'Alembert's principle asks: less each block's mass times its acceleration in the rigid motion that the
/// loads give. Gravity speeds all blocks up alike, so it loads no joint, and the weights in the graph are taken off.
void addInertia(const JointGraph& graph, const Piece& piece, std::vector<BlockLoad>& loads) {
    const PieceShape& shape = *piece.shape;
    const Vec3 centre = shape.centre - graph.origin();
    const Vec3 spin = conjugate(piece.pose.rotation) * piece.spin;
    Vec3 force(0);
    Vec3 moment = -cross(spin, shape.inertia * spin);
    for (const BlockLoad& load : loads) {
        force += load.load.along;
        moment += load.load.about + cross(load.at - centre, load.load.along);
    }
    const Vec3 spinUp = shape.inverseInertia * moment;
    loads.reserve(loads.size() + graph.blocks.size());
    for (std::uint32_t block = 0; block < graph.blocks.size(); ++block) {
        const Vec3 arm = graph.centres[block] - centre;
        const Vec3 acceleration = force / shape.mass + cross(spinUp, arm) + cross(spin, cross(spin, arm));
        const double mass = graph.massOf(block);
        const double side = graph.blocks[block].kind.size();
        loads.push_back({block,
                         graph.centres[block],
                         {-acceleration * mass - graph.forces[block].along,
                          -spinUp * (mass * side * side / 6) - graph.forces[block].about}});
    }
}

} // namespace

std::vector<BlockLoad> loadsWithin(const JointGraph& graph, const Piece& piece, const ContactLoads& contacts) {
    std::vector<BlockLoad> loads = spreadOver(graph, piece.gridPose(), contacts, &ContactLoad::Point::force);
    addPulls(graph, *piece.pulls, loads);
    addInertia(graph, piece, loads);
    return loads;
}

std::vector<PieceFailure> loadPieces(const StepContacts& step, SimulationState& state, const MaterialTable& materials,
                                     const PhysicalSettings& settings) {
    std::vector<PieceFailure> results;
    std::vector<std::tuple<double, PieceId, double>> due;

    for (const PieceId id : step.moved()) {
        const Piece& piece = step.before()[id];
        if (piece.shape->blocks.size() == 1) {
            if (Failure failure = squeezing(piece, step.totalsOf(id), materials); !failure.isSound()) {
                results.push_back({.id = id,
                                   .failure = std::move(failure),
                                   .cause = causeOfLoad(id, step.loadsOn(id), 0, step.before())});
            }
            continue;
        }
        if (piece.shape->blocks.size() < 2 * state.fewestBlocks()) {
            continue;
        }
        const double force = step.totalsOf(id).force + spinningForce(piece) + pullingForce(piece);
        const double urgency = urgencyOf(piece.loadCheck, force, state.frame, settings);
        if (urgency >= 1 && force > 0.01 * piece.shape->mass * gravity && loadBound(piece, force) > 1) {
            due.emplace_back(-urgency * piece.shape->radius, id, force);
        }
    }
    std::ranges::sort(due);
    const std::size_t first = results.size();
    const Effort spare = settings.forPieces.maxOwed - state.owedForPieces;
    Effort planned = 0;
    for (std::size_t rank = 0; rank < due.size() && planned < std::min(spare, settings.forPieces.eachFrame); ++rank) {
        const auto [priority, id, force] = due[rank];
        results.push_back({.id = id, .force = force});
        planned += likelyEffortOf(step.before()[id], settings.pieces);
    }
    const std::span chosen = std::span(results).subspan(first);
    parallelFor(chosen.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (PieceFailure& result : chosen.subspan(begin, end - begin)) {
            const Piece& piece = step.before()[result.id];
            const ContactLoads contacts = step.loadsOn(result.id);
            const JointGraph graph(piece.shape->blocks, materials);
            // Each may take many times its share, since few will.
            const Effort allowed = std::min(spare, 10 * spare * likelyEffortOf(piece, settings.pieces) / planned);
            result.effort = effortOfGraph(piece) + analyseFailureWithin(allowed, graph, piece.joints, materials,
                                                                        {loadsWithin(graph, piece, contacts)},
                                                                        settings.pieces, result.failure);
            result.cause = causeOfLoad(result.id, contacts, result.force, step.before());
        }
    });
    for (const PieceFailure& result : chosen) {
        state.owedForPieces += result.effort;
    }
    return results;
}

PieceFailure strikePiece(PieceId id, const StepContacts& step, double speed, Effort allowed,
                         const MaterialTable& materials, const PhysicalSettings& settings) {
    const Piece& piece = step.before()[id];
    if (piece.shape->blocks.size() == 1) {
        return {id, squeezing(piece, step.totalsOf(id), materials)};
    }
    if (loadBound(piece, step.totalsOf(id).grossImpulse / settings.blowTime(speed) + spinningForce(piece)) <= 1) {
        return {id};
    }
    const JointGraph graph(piece.shape->blocks, materials);
    Loading loading{loadsWithin(graph, piece, {}),
                    {spreadOver(graph, piece.gridPose(), step.loadsOn(id), &ContactLoad::Point::impulse),
                     settings.blowTime(speed)}};
    for (BlockLoad& load : loading.blow.loads) {
        load.load = load.load * (1 / loading.blow.time);
    }
    FailureSettings limits = settings.blows;
    limits.maxLumps = settings.pieces.maxLumps;
    PieceFailure result{id};
    result.effort = effortOfGraph(piece) +
                    analyseFailureWithin(allowed, graph, piece.joints, materials, loading, limits, result.failure);
    return result;
}

void carryOut(const PieceFailure& result, const Cause& cause, Demolition& demolition) {
    SimulationState& state = demolition.editState();
    const Failure& failure = result.failure;
    Piece& piece = state.pieces.edit(result.id);
    piece.loadCheck = {static_cast<float>(result.force), static_cast<float>(failure.firstLoad), state.frame};
    const EventIndex firstBreak = state.events.size();
    const auto causeOf = [&](std::optional<std::size_t> earlier) {
        return earlier ? Cause{firstBreak + static_cast<EventIndex>(*earlier)} : cause;
    };
    for (const Failure::Break& broken : failure.breaks) {
        demolition.log(
            eventOf(broken, piece.gridPose().toWorld(broken.at), causeOf(broken.blame.earlierBreak), result.id));
        for (const auto& [a, b] : broken.joints) {
            piece.joints.set(a, b, broken.state);
        }
    }
    if (!failure.crushed.empty()) {
        std::vector<Block> crushed(failure.crushed.size());
        std::ranges::transform(failure.crushed, crushed.begin(), &Failure::Crush::block);
        demolition.breakOff(result.id, crushed, causeOf(failure.crushed[0].blame.earlierBreak));
    } else if (!failure.parts.empty()) {
        demolition.split(result.id, failure.parts, causeOf(lastBreakOf(failure, piece.shape->blocks)));
    }
}

} // namespace corbel
