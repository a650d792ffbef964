#include "engine/simulation/rules/physical/building_failure.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/physics/constants.h"
#include "engine/simulation/rules/physical/contact_loads.h"

namespace corbel {

Cause Suspects::of(std::optional<std::size_t> suspect, const Vec3& at) const {
    if (suspect) {
        return causesOfLoads[*suspect];
    }
    return std::ranges::min_element(changes, {},
                                    [&](const Disturbance& change) {
                                        return std::pair(change.piece || change.isPlaced,
                                                         lengthSquared(change.block.centre() - at));
                                    })
        ->cause;
}

std::vector<BlockLoad> burdenOn(const JointGraph& graph, PieceId id, const Piece& piece) {
    return spreadOver(graph, {}, loadsOnStanding(id, piece, piece.contactOrigin), &ContactLoad::Point::force);
}

BurdenFinder::BurdenFinder(const PieceSet& pieces, const ThingStates& things)
    : pieces_(pieces), fallingBounds_(pieces.falling().size()), pulls_(things.pullsOnStanding()) {
    std::ranges::transform(pieces.falling(), fallingBounds_.begin(),
                           [&](PieceId id) { return pieces[id].roughBounds(); });
}

std::vector<BlockLoad> BurdenFinder::on(const JointGraph& graph) const {
    const Box reach = toMetres(graph.index.cells()).grown(touchingGap);
    std::vector<PieceId> near = pieces_.rubbleNear(reach);
    for (std::size_t index = 0; index < fallingBounds_.size(); ++index) {
        if (fallingBounds_[index].overlaps(reach)) {
            near.push_back(pieces_.falling()[index]);
        }
    }
    std::ranges::sort(near);
    std::vector<BlockLoad> loads;
    addPulls(graph, pulls_.in(graph.index.cells()), loads);
    for (const PieceId id : near) {
        std::ranges::copy(burdenOn(graph, id, pieces_[id]), std::back_inserter(loads));
    }
    return loads;
}

void carryOut(const Failure& failure, const Suspects& suspects, Demolition& demolition) {
    SimulationState& state = demolition.editState();
    const auto stands = [&](const Cell& cell) {
        const std::optional<Block> block = state.standing.at(cell);
        return block && block->cell == cell;
    };
    // For each break its event, or if its blocks have gone meanwhile, what caused it.
    std::vector<Cause> outcomes;
    const auto causeOf = [&](const Failure::Blame& blame, const Vec3& at) {
        return blame.earlierBreak ? outcomes[*blame.earlierBreak] : suspects.of(blame.suspect, at);
    };
    outcomes.reserve(failure.breaks.size());
    for (const Failure::Break& broken : failure.breaks) {
        bool isNew = false;
        for (const auto& [a, b] : broken.joints) {
            if (stands(a) && stands(b) && state.joints.between(a, b) < broken.state) {
                state.joints.set(a, b, broken.state);
                isNew = true;
            }
        }
        const Cause cause = causeOf(broken.blame, broken.at);
        outcomes.push_back(isNew ? Cause{demolition.log(eventOf(broken, broken.at, cause))} : cause);
    }
    for (const auto& [block, blame] : failure.crushed) {
        if (state.standing.holds(block)) {
            demolition.breakStanding(block, causeOf(blame, block.centre()));
        }
    }
    for (std::vector<Block> part : failure.parts) {
        const std::size_t gone = std::erase_if(part, [&](const Block& block) { return !state.standing.holds(block); });
        for (const std::vector<Block>& group :
             gone > 0 ? joinedGroups(part) : std::vector<std::vector<Block>>{std::move(part)}) {
            const std::optional<std::size_t> last = lastBreakOf(failure, group);
            demolition.tearOut(group, last ? outcomes[*last] : suspects.of({}, group[0].centre()));
        }
    }
}

} // namespace corbel
