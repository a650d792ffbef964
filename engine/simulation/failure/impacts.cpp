#include "engine/simulation/failure/impacts.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/physics/bodies/collapse_sizes.h"
#include "engine/physics/constants.h"
#include "engine/simulation/failure/applying.h"
#include "engine/simulation/failure/perforation.h"
#include "engine/simulation/failure/piece_failure.h"
#include "engine/simulation/loads/reactions.h"

namespace corbel {
namespace {

/// The building that holds `block`, or of a large one the part around it, which the rest then holds fast.
Structure patchAround(const Block& block, Demolition& demolition) {
    const BlockGrid& standing = demolition.state().standing;
    std::optional<JoinedBlocks> patch;
    for (int reach = 4; !patch || patch->isCutOff(); reach += reach / 2) {
        JoinedBlocks wider(standing, block, block.cells().grown(reach));
        if (patch && wider.hasMoreThan(demolition.settings().maxStruckBlocks)) {
            break;
        }
        patch.emplace(std::move(wider));
    }
    return {patch->blocks(),
            demolition.state().joints,
            demolition.materials(),
            {&demolition.staticWorld().ground(), patch->isCutOff() ? &standing : nullptr}};
}

class Striker {
public:
    Striker(const StepContacts& step, const std::set<CollapseId>* retried, Demolition& demolition)
        : step_(step), retried_(retried), demolition_(demolition), settings_(demolition.settings()),
          state_(demolition.state()), sizes_(step.after()) {}

    /// Charges each collapse for stepping it again.
    std::set<CollapseId> finish() {
        for (const CollapseId collapse : cameAway_) {
            demolition_.collapses().edit(collapse).impactDebt += effortOfStepping(collapse);
        }
        return std::move(cameAway_);
    }

    void strikeBuildings(std::vector<BlockImpact> impacts) {
        const auto energyOf = [&](const BlockImpact& hit) {
            return step_.before()[hit.piece].shape->mass * hit.speed * hit.speed / 2;
        };
        std::erase_if(impacts, [&](const BlockImpact& hit) { return !isTried(collapseOf(hit.piece)); });
        std::ranges::stable_sort(impacts, std::greater(), energyOf);
        perforate(impacts);
        for (std::span rest(impacts); !rest.empty() && energyOf(rest[0]) >= settings_.weakestImpact;) {
            if (!state_.standing.holds(rest[0].block) || spare(collapseOf(rest[0].piece)) <= 0) {
                rest = rest.subspan(1);
                continue;
            }
            const Structure graph = patchAround(rest[0].block, demolition_);
            const std::span others = std::ranges::stable_partition(
                rest, [&](const BlockImpact& hit) { return graph.index.at(hit.block.cell) != BlockIndex::none; });
            strikeBuilding(graph, rest.first(rest.size() - others.size()));
            rest = others;
        }
    }

    /// One that is much lighter than the hitter is knocked away, or crushed if it cannot go.
    void strikePieces(std::span<const PieceImpact> impacts) {
        const PieceSet& pieces = step_.before();
        std::vector<PieceImpact> hardest;
        for (const PieceImpact& impact : impacts) {
            const PieceShape& struck = *pieces[impact.piece].shape;
            const bool isHeavy = impact.by && struck.mass > pieces[*impact.by].shape->mass / 2;
            const bool mayBend =
                isHeavy && struck.blocks.size() >= 2 * state_.collapses[collapseOf(impact.piece)].fewestBlocks();
            const bool mayBeCrushed = impact.by && !isHeavy && struck.blocks.size() == 1;
            if (!(mayBend || mayBeCrushed) || impact.speed <= 2 * settings_.physics.harmlessSpeed ||
                !(isTried(collapseOf(impact.piece)) || isTried(collapseOf(*impact.by)))) {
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
        const std::set<CollapseId> steppedAgain = cameAway_;
        for (const PieceImpact& impact : hardest) {
            const CollapseId collapse = collapseOf(impact.piece);
            const CollapseId hitters = collapseOf(impact.by.value_or(impact.piece));
            // Where a building gave way, this step does not hold.
            if (steppedAgain.contains(collapse) || steppedAgain.contains(hitters) || spare(collapse) <= 0) {
                continue;
            }
            const Piece& piece = pieces[impact.piece];
            PieceFailure result = analyseStruckPiece(impact.piece, step_, impact.speed, spare(collapse),
                                                     demolition_.materials(), settings_);
            if (result.effort > 0) {
                demolition_.collapses().edit(collapse).impactDebt += result.effort;
            }
            if (!result.failure.crushed.empty() || !result.failure.parts.empty()) {
                result.cause = {demolition_.log({.type = EventType::Hit,
                                                 .at = piece.pose.toWorld(impact.arm),
                                                 .cause = {impact.cause},
                                                 .piece = impact.piece,
                                                 .speed = impact.speed,
                                                 .block = piece.shape->blocks[0].kind})};
                applyFailure(result, demolition_);
                cameAway_.insert({collapse, hitters});
            }
        }
    }

private:
    struct Hitter {
        BlockImpact impact; ///< its hardest
        ContactLoads contacts;
    };

    [[nodiscard]] CollapseId collapseOf(PieceId id) const { return step_.before()[id].collapse; }
    [[nodiscard]] bool isTried(CollapseId collapse) const {
        return retried_ == nullptr || retried_->contains(collapse);
    }

    [[nodiscard]] Effort effortOfStepping(CollapseId collapse) const {
        const CollapseSizes::Size size = sizes_.of(collapse);
        return settings_.effortOfStepping(size.pieces, size.contacts);
    }

    /// What may still be spent, with enough left to take the step again.
    [[nodiscard]] Effort spare(CollapseId collapse) const {
        return settings_.forImpacts.maxDebt - state_.collapses[collapse].impactDebt - effortOfStepping(collapse);
    }

    /// Tries each piece's hardest impact, and takes away all impacts of those that go through. That needs no solve, so
    /// it is done even when there is no effort left for one.
    void perforate(std::vector<BlockImpact>& impacts) {
        std::set<PieceId> tried;
        std::set<PieceId> through;
        for (const BlockImpact& impact : impacts) {
            if (!tried.insert(impact.piece).second || !state_.standing.holds(impact.block) ||
                spare(collapseOf(impact.piece)) <= -settings_.forImpacts.eachFrame) {
                continue;
            }
            if (const auto perforation = perforationBy(impact, *step_.after()[impact.piece].contacts, demolition_)) {
                const Cause hit = logHit(impact);
                cameAway_.insert({collapseOf(impact.piece), demolition_.collapseOf(impact.block)});
                applyPerforation(*perforation, impact.piece, hit, demolition_);
                through.insert(impact.piece);
            }
        }
        std::erase_if(impacts, [&](const BlockImpact& impact) { return through.contains(impact.piece); });
    }

    /// `impacts` have the hardest first, and the collapse of that one pays.
    void strikeBuilding(const Structure& graph, std::span<const BlockImpact> impacts) {
        constexpr std::size_t maxCandidates = 3;
        const double time = settings_.impactTime(impacts[0].speed);
        if (!reactions_) {
            reactions_.emplace(step_.before(), state_.things.pullsOnStanding());
        }
        Loading loading{reactions_->on(graph), {.time = time}, {impacts[0].at}};
        std::vector<Hitter> hitters;
        for (const BlockImpact& impact : impacts) {
            if (std::ranges::any_of(hitters, [&](const Hitter& known) { return known.impact.piece == impact.piece; })) {
                continue;
            }
            const Piece& piece = step_.before()[impact.piece];
            const Hitter& hitter = hitters.emplace_back(
                Hitter{impact, loadsOnStanding(impact.piece, step_.after()[impact.piece], piece.pose.position)});
            std::vector<BlockLoad> loads = spreadOver(graph, hitter.contacts, &ContactLoad::Point::impulse);
            for (BlockLoad& load : loads) {
                load.load = load.load * (1 / time);
                loading.blow.loads.push_back(load);
            }
            if (hitters.size() <= maxCandidates) {
                loading.candidates.push_back(std::move(loads));
            }
        }
        Failure failure;
        // A solid building has many more sections to a lump than a wall has.
        FailureSettings limits = settings_.impacts;
        limits.maxLumps /= 2 * graph.joints.size() > 5 * graph.blocks.size() ? 5 : 1;
        const CollapseId collapse = collapseOf(impacts[0].piece);
        const Effort effort =
            analyseFailureWithin(spare(collapse), graph, demolition_.materials(), loading, limits, failure);
        demolition_.collapses().edit(collapse).impactDebt += 200 * std::ssize(graph.blocks) + effort;
        if (failure.isSound()) {
            return;
        }
        const CandidateCauses candidates = logHits(std::span(hitters).first(loading.candidates.size()));
        demolition_.disturb(candidates.changes[0]);
        applyFailure(failure, std::nullopt, candidates, demolition_);
        if (failure.parts.empty() && failure.crushed.empty()) {
            return;
        }
        for (const Hitter& hitter : hitters) {
            cameAway_.insert(collapseOf(hitter.impact.piece));
            demolition_.wakeHeap(hitter.impact.piece, candidates.causesOfLoads[0]);
            // The force rises from nothing to what breaks the building, so on average it is half of that.
            slow(hitter, 0.5 / std::max(1.0, failure.firstLoad));
        }
        cameAway_.insert(demolition_.collapseOf(impacts[0].block));
    }

    Cause logHit(const BlockImpact& impact) {
        return {demolition_.log({EventType::Hit, impact.at, demolition_.causeOfMotion(impact.piece), impact.piece,
                                 impact.speed, 0, impact.block.kind})};
    }

    CandidateCauses logHits(std::span<const Hitter> hitters) {
        CandidateCauses candidates;
        for (const Hitter& hitter : hitters) {
            const Cause hit = logHit(hitter.impact);
            candidates.changes.push_back({hitter.impact.block, hit});
            candidates.causesOfLoads.push_back(hit);
        }
        return candidates;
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
    const std::set<CollapseId>* retried_;
    Demolition& demolition_;
    const Settings& settings_;
    const SimulationState& state_;
    CollapseSizes sizes_;
    std::optional<ReactionFinder> reactions_;
    std::set<CollapseId> cameAway_;
};

} // namespace

std::set<CollapseId> applyImpacts(const StepOutcome& outcome, const StepContacts& step,
                                  const std::set<CollapseId>* retried, Demolition& demolition) {
    if (outcome.blockImpacts.empty() && outcome.pieceImpacts.empty()) {
        return {};
    }
    Striker striker(step, retried, demolition);
    striker.strikeBuildings(outcome.blockImpacts);
    striker.strikePieces(outcome.pieceImpacts);
    return striker.finish();
}

} // namespace corbel
