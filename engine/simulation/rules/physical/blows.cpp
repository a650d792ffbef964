#include "engine/simulation/rules/physical/blows.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/physics/constants.h"
#include "engine/simulation/rules/physical/building_failure.h"
#include "engine/simulation/rules/physical/piece_failure.h"

namespace corbel {
namespace {

/// The building that holds `block`, or of a large one the part around it, which the rest then holds fast.
JointGraph patchAround(const Block& block, Demolition& demolition, const PhysicalSettings& settings) {
    const BlockGrid& standing = demolition.state().standing;
    std::optional<JoinedBlocks> patch;
    for (int reach = 4; !patch || patch->isCutOff(); reach += reach / 2) {
        JoinedBlocks wider(standing, block, block.cells().grown(reach));
        if (patch && wider.hasMoreThan(settings.maxStruckBlocks)) {
            break;
        }
        patch.emplace(std::move(wider));
    }
    return {patch->blocks(),
            demolition.materials(),
            {&demolition.staticWorld().ground(), patch->isCutOff() ? &standing : nullptr}};
}

/// The blocks that a thrown block crushes on its way in, and the share of its blow that they bear until then.
struct Punch {
    std::vector<std::uint32_t> crushed;
    double share = 1;
};

Punch punchOf(const Piece& hitter, const ContactLoads& contacts, double time, const JointGraph& graph,
              const MaterialTable& materials) {
    if (hitter.shape->blocks.size() > 1) {
        return {};
    }
    double force = 0;
    for (const ContactLoad& contact : contacts) {
        for (const ContactLoad::Point& point : contact.points) {
            force += length(point.impulse) / time;
        }
    }
    const double side = hitter.shape->blocks[0].kind.size();
    const Vec3 way = directionOr(hitter.velocity, upward) * side + hitter.velocity * frameTime;
    const Box path = Box::around(hitter.pose.position, Vec3(side / 2 - touchingGap)).swept(way);
    Punch punch{graph.blocksIn(cellsReachedBy(path))};
    double limit = 0;
    for (const std::uint32_t block : punch.crushed) {
        limit = std::max(limit, 1e6 * materials[graph.blocks[block].kind.material].physics.compressionLimit());
    }
    punch.share = limit * side * side / force;
    return !punch.crushed.empty() && punch.share < 1 ? punch : Punch();
}

class Striker {
public:
    Striker(const StepContacts& step, Demolition& demolition, const PhysicalSettings& settings)
        : step_(step), demolition_(demolition), settings_(settings), state_(demolition.editState()) {}

    bool strikeBuildings(std::vector<BlockImpact> impacts) {
        const auto energyOf = [&](const BlockImpact& hit) {
            return step_.before()[hit.piece].shape->mass * hit.speed * hit.speed / 2;
        };
        std::ranges::stable_sort(impacts, std::greater(), energyOf);
        bool cameAway = false;
        while (!impacts.empty() && energyOf(impacts[0]) >= settings_.weakestBlow && spare() > 0) {
            if (!state_.standing.holds(impacts[0].block)) {
                impacts.erase(impacts.begin());
                continue;
            }
            const JointGraph graph = patchAround(impacts[0].block, demolition_, settings_);
            const auto others = std::ranges::stable_partition(
                impacts, [&](const BlockImpact& hit) { return graph.index.at(hit.block.cell) != BlockIndex::none; });
            cameAway = strikeBuilding(graph, {impacts.begin(), others.begin()}) || cameAway;
            impacts.erase(impacts.begin(), others.begin());
        }
        return cameAway;
    }

    /// One that is much lighter than the hitter is knocked away, or crushed if it cannot go.
    bool strikePieces(std::span<const PieceImpact> impacts) {
        const PieceSet& pieces = step_.before();
        std::vector<PieceImpact> hardest;
        for (const PieceImpact& impact : impacts) {
            const PieceShape& struck = *pieces[impact.piece].shape;
            const bool isHeavy = impact.by && struck.mass > pieces[*impact.by].shape->mass / 2;
            const bool mayBend = isHeavy && struck.blocks.size() >= 2 * state_.fewestBlocks();
            const bool mayBeCrushed = impact.by && !isHeavy && struck.blocks.size() == 1;
            if (!(mayBend || mayBeCrushed) || impact.speed <= 2 * settings_.physics.harmlessSpeed) {
                continue;
            }
            if (hardest.empty() || hardest.back().piece != impact.piece) {
                hardest.push_back(impact);
            } else if (impact.speed > hardest.back().speed) {
                hardest.back() = impact;
            }
        }
        std::ranges::stable_sort(hardest, std::greater(),
                                 [](const PieceImpact& hit) { return hit.mass * hit.speed * hit.speed; });
        bool cameAway = false;
        for (std::size_t rank = 0; rank < hardest.size() && spare() > 0; ++rank) {
            const PieceImpact& impact = hardest[rank];
            const Piece& piece = pieces[impact.piece];
            const PieceFailure result =
                strikePiece(impact.piece, step_, impact.speed, spare(), demolition_.materials(), settings_);
            state_.owedForBlows += result.effort;
            if (!result.failure.crushed.empty() || !result.failure.parts.empty()) {
                carryOut(result,
                         {demolition_.log({EventType::Hit,
                                           piece.pose.toWorld(impact.arm),
                                           {impact.cause},
                                           impact.piece,
                                           impact.speed,
                                           0,
                                           piece.shape->blocks[0].kind})},
                         demolition_);
                cameAway = true;
            }
        }
        return cameAway;
    }

private:
    struct Hitter {
        BlockImpact impact; ///< its hardest
        ContactLoads contacts;
        Punch punch;
    };

    /// What may still be spent, with enough left to take the step again.
    [[nodiscard]] Effort spare() const {
        return settings_.forBlows.maxOwed - state_.owedForBlows -
               settings_.effortOf(step_.moved().size(), step_.contactCount());
    }

    /// `impacts` have the hardest first. Returns whether anything came away.
    bool strikeBuilding(const JointGraph& graph, std::span<const BlockImpact> impacts) {
        constexpr std::size_t maxSuspects = 3;
        const double time = settings_.blowTime(impacts[0].speed);
        Loading loading{BurdenFinder(step_.before(), state_.things).on(graph), {.time = time}, {impacts[0].at}};
        std::vector<Hitter> hitters;
        for (const BlockImpact& impact : impacts) {
            if (std::ranges::any_of(hitters, [&](const Hitter& known) { return known.impact.piece == impact.piece; })) {
                continue;
            }
            const Piece& piece = step_.before()[impact.piece];
            Hitter& hitter = hitters.emplace_back(
                Hitter{impact, loadsOnStanding(impact.piece, step_.after()[impact.piece], piece.pose.position)});
            hitter.punch = punchOf(piece, hitter.contacts, time, graph, demolition_.materials());
            std::vector<BlockLoad> loads = spreadOver(graph, {}, hitter.contacts, &ContactLoad::Point::impulse);
            for (BlockLoad& load : loads) {
                load.load = load.load * (hitter.punch.share / time);
                loading.blow.loads.push_back(load);
            }
            if (hitters.size() <= maxSuspects) {
                loading.suspects.push_back(std::move(loads));
            }
        }
        Failure failure;
        // A solid building has many more sections to a lump than a wall has.
        FailureSettings limits = settings_.blows;
        limits.maxLumps /= 2 * graph.joints.size() > 5 * graph.blocks.size() ? 5 : 1;
        state_.owedForBlows +=
            200 * std::ssize(graph.blocks) +
            analyseFailureWithin(spare(), graph, state_.joints, demolition_.materials(), loading, limits, failure);
        for (std::size_t rank = 0; rank < hitters.size(); ++rank) {
            for (const std::uint32_t block : hitters[rank].punch.crushed) {
                failure.crushed.push_back({graph.blocks[block], {rank < maxSuspects ? rank : 0}});
            }
        }
        if (failure.isSound()) {
            return false;
        }
        const Suspects suspects = logHits(std::span(hitters).first(loading.suspects.size()));
        demolition_.markLoadsDirty(suspects.changes[0]);
        carryOut(failure, suspects, demolition_);
        if (failure.parts.empty() && failure.crushed.empty()) {
            return false;
        }
        for (const Hitter& hitter : hitters) {
            demolition_.wakeHeap(hitter.impact.piece, suspects.causesOfLoads[0]);
            // The force rises from nothing to what breaks the building, so on average it is half of that.
            slow(hitter, hitter.punch.crushed.empty() ? 0.5 / std::max(1.0, failure.firstLoad) : hitter.punch.share);
        }
        return true;
    }

    Suspects logHits(std::span<const Hitter> hitters) {
        Suspects suspects;
        for (const Hitter& hitter : hitters) {
            const auto& [piece, block, at, speed] = hitter.impact;
            const Cause hit{
                demolition_.log({EventType::Hit, at, demolition_.causeOfMotion(piece), piece, speed, 0, block.kind})};
            suspects.changes.push_back({block, hit});
            suspects.causesOfLoads.push_back(hit);
        }
        return suspects;
    }

    /// The share of a hit that the building stood before it gave way still slows the hitter.
    void slow(const Hitter& hitter, double share) {
        const Piece& piece = state_.pieces[hitter.impact.piece];
        Wrench impulse;
        for (const ContactLoad& contact : hitter.contacts) {
            for (const ContactLoad::Point& point : contact.points) {
                impulse -= actingFrom(point.at - piece.pose.position, {point.impulse * share});
            }
        }
        demolition_.accelerate(hitter.impact.piece, impulse.along / piece.shape->mass, piece.spinFrom(impulse.about));
    }

    const StepContacts& step_;
    Demolition& demolition_;
    const PhysicalSettings& settings_;
    SimulationState& state_;
};

} // namespace

bool strike(const StepOutcome& outcome, const StepContacts& step, Demolition& demolition,
            const PhysicalSettings& settings) {
    Striker striker(step, demolition, settings);
    return striker.strikeBuildings(outcome.blockImpacts) || striker.strikePieces(outcome.pieceImpacts);
}

} // namespace corbel
