#include "engine/simulation/failure/applying.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/simulation/failure/drift.h"

namespace corbel {

namespace {

EventType eventOf(JointState state) {
    if (state == JointState::Yielded) {
        return EventType::Yielded;
    }
    return state == JointState::Slipped ? EventType::Slipped : EventType::Cracked;
}

/// Rigid parts that are still straight would balance on each other for ever. So they start off the way that the
/// structure had bent.
void nudgeParts(std::vector<Kick> kicks, bool wasPiece, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    if (wasPiece && !kicks.empty()) {
        removeDrift(kicks, pieces);
    }
    double fastest = 1e-12;
    for (const auto& [id, move] : kicks) {
        fastest = std::max(fastest, length(move.along) + length(move.about) * pieces[id].shape->radius);
    }
    for (const auto& [id, move] : kicks) {
        const Twist change = move * (demolition.settings().nudgeSpeed / fastest);
        demolition.accelerate(id, change.along, change.about);
    }
}

} // namespace

Cause CandidateCauses::of(std::optional<std::size_t> candidate, const Vec3& at) const {
    if (candidate) {
        return causesOfLoads[*candidate];
    }
    return std::ranges::min_element(changes, {},
                                    [&](const Disturbance& change) {
                                        return std::pair(change.piece || change.isPlaced,
                                                         lengthSquared(change.block.centre() - at));
                                    })
        ->cause;
}

void applyFailure(const Failure& failure, std::optional<PieceId> piece, const CandidateCauses& candidates,
                  Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Pose grid = piece ? state.pieces[*piece].gridPose() : Pose();
    // For each break its event, or if its blocks have gone meanwhile, what caused it.
    std::vector<Cause> outcomes;
    std::optional<Cause> buckled;
    if (const std::optional<Failure::Buckle>& buckle = failure.buckle) {
        buckled = {demolition.log({.type = EventType::Buckled,
                                   .at = grid.toWorld(buckle->at),
                                   .cause = candidates.of(std::nullopt, buckle->at),
                                   .piece = piece,
                                   .block = buckle->block,
                                   .load = buckle->share,
                                   .stress = Stress::Compression})};
    }
    const auto causeOf = [&](const Failure::Attribution& attribution, const Vec3& at) {
        return attribution.earlierBreak ? outcomes[*attribution.earlierBreak]
                                        : buckled.value_or(candidates.of(attribution.candidate, at));
    };
    const Parting parting{true, failure.buckle ? failure.buckle->play : 0};
    std::vector<Kick> kicks;
    const auto kick = [&](PieceId id, std::size_t part) {
        if (failure.buckle) {
            const Twist& move = failure.buckle->moves[part];
            kicks.push_back({id, {grid.rotation * move.along, grid.rotation * move.about}});
        }
    };
    const auto causeOfParting = [&](std::span<const Block> blocks) {
        return causeOf({.earlierBreak = lastBreakOf(failure, blocks)}, blocks[0].centre());
    };

    outcomes.reserve(failure.breaks.size());
    for (const Failure::Break& broken : failure.breaks) {
        const bool slips = broken.state == JointState::Slipped;
        const Event event{.type = eventOf(broken.state),
                          .at = grid.toWorld(broken.at),
                          .cause = causeOf(broken.attribution, broken.at),
                          .piece = piece,
                          .block = broken.block,
                          .load = broken.load,
                          .stress = slips ? Stress::Shear : Stress::Tension};
        const bool isNew = demolition.breakJoints(piece, broken.joints, broken.state);
        outcomes.push_back(isNew ? Cause{demolition.log(event)} : event.cause);
    }

    // A piece is replaced by its parts, so all of its blocks go at once.
    if (piece) {
        std::vector<Block> crushed(failure.crushed.size());
        std::ranges::transform(failure.crushed, crushed.begin(), &Failure::Crush::block);
        if (!crushed.empty()) {
            demolition.breakOff(*piece, crushed, causeOf(failure.crushed[0].attribution, crushed[0].centre()));
        } else if (!failure.parts.empty()) {
            const PieceId first = state.pieces.nextId();
            demolition.split(*piece, failure.parts, causeOfParting(state.pieces[*piece].shape->blocks), parting);
            for (PieceId id = first; id < state.pieces.nextId(); ++id) {
                kick(id, id - first);
            }
            nudgeParts(std::move(kicks), true, demolition);
        }
        return;
    }
    for (const auto& [block, attribution] : failure.crushed) {
        if (state.standing.holds(block)) {
            demolition.breakStanding(block, causeOf(attribution, block.centre()));
        }
    }
    for (std::size_t index = 0; index < failure.parts.size(); ++index) {
        std::vector<Block> part = failure.parts[index];
        const std::size_t gone = std::erase_if(part, [&](const Block& block) { return !state.standing.holds(block); });
        for (const std::vector<Block>& group :
             gone > 0 ? joinedGroups(part) : std::vector<std::vector<Block>>{std::move(part)}) {
            kick(state.pieces.nextId(), index);
            demolition.tearOut(group, causeOfParting(group), parting);
        }
    }
    nudgeParts(std::move(kicks), false, demolition);
}

} // namespace corbel
