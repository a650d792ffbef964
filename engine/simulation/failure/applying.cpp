#include "engine/simulation/failure/applying.h"

#include "engine/blocks/joins/joined_blocks.h"

namespace corbel {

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
    const auto causeOf = [&](const Failure::Attribution& attribution, const Vec3& at) {
        return attribution.earlierBreak ? outcomes[*attribution.earlierBreak]
                                        : candidates.of(attribution.candidate, at);
    };
    const auto causeOfParting = [&](std::span<const Block> blocks) {
        return causeOf({.earlierBreak = lastBreakOf(failure, blocks)}, blocks[0].centre());
    };

    outcomes.reserve(failure.breaks.size());
    for (const Failure::Break& broken : failure.breaks) {
        const bool slips = broken.state == JointState::Slipped;
        const Event event{.type = slips ? EventType::Slipped : EventType::Cracked,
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
            demolition.split(*piece, failure.parts, causeOfParting(state.pieces[*piece].shape->blocks));
        }
        return;
    }
    for (const auto& [block, attribution] : failure.crushed) {
        if (state.standing.holds(block)) {
            demolition.breakStanding(block, causeOf(attribution, block.centre()));
        }
    }
    for (std::vector<Block> part : failure.parts) {
        const std::size_t gone = std::erase_if(part, [&](const Block& block) { return !state.standing.holds(block); });
        for (const std::vector<Block>& group :
             gone > 0 ? joinedGroups(part) : std::vector<std::vector<Block>>{std::move(part)}) {
            demolition.tearOut(group, causeOfParting(group));
        }
    }
}

} // namespace corbel
