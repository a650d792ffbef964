#include "engine/simulation/hits/impacts.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/physics/bodies/collapse_sizes.h"
#include "engine/simulation/failure/applying.h"
#include "engine/simulation/failure/piece_failure.h"
#include "engine/simulation/hits/perforation.h"
#include "engine/simulation/loads/reactions.h"
#include "engine/simulation/loads/spreading.h"

namespace corbel {
namespace {

/// The building that holds `block`, or of a large one the part around it, which the rest then holds fast.
Structure patchAround(const Block& block, Demolition& demolition) {
    // In blocks: what the junctions of each further grid cost.
    constexpr std::int64_t bulkOfAGrid = 50;
    const BlockGrid& standing = demolition.state().standing;
    std::optional<JoinedBlocks> patch;
    for (int reach = 4; !patch || patch->isCutOff(); reach += reach / 2) {
        JoinedBlocks wider(standing, block, block.cover().grown(reach));
        const std::int64_t seams = bulkOfAGrid * (static_cast<std::int64_t>(wider.gridCount()) - 1);
        if (patch &&
            wider.hasMoreThan(Tuning::whole(demolition.settings().crowdOfBlocks) - std::max<std::int64_t>(0, seams))) {
            break;
        }
        patch.emplace(std::move(wider));
    }
    const GraphMender::Site site{standing, demolition.state().joints, demolition.materials(),
                                 demolition.staticWorld().ground()};
    return demolition.graphs().patchOf(patch->blocks(), site, patch->isCutOff());
}

/// The fastest of each piece on the standing blocks, and on each piece that can still be broken. Those on the standing
/// blocks come first, since a wrong answer shows most there.
std::vector<Hit> hitsOf(const StepOutcome& outcome, const PieceSet& pieces, const Demolition& demolition) {
    const Collapses& collapses = demolition.state().collapses;
    std::vector<Hit> hits;
    for (const BlockImpact& impact : outcome.blockImpacts) {
        const double energy = pieces[impact.piece].shape->mass * impact.speed * impact.speed / 2;
        hits.push_back({impact.piece, standingBlocksId, impact.block, impact.at, impact.normal, impact.speed, energy});
    }
    for (const PieceImpact& impact : outcome.pieceImpacts) {
        const Piece& piece = pieces[impact.piece];
        // Each of two pieces takes about half of the closing speed.
        const bool isHard = impact.speed / 2 > demolition.settings().harmlessSpeed;
        if (impact.by && isHard && !piece.shape->isUnbreakable() &&
            piece.shape->blocks.size() >= 2 * collapses[piece.collapse].fewestBlocks()) {
            hits.push_back({*impact.by,
                            impact.piece,
                            {},
                            piece.pose.toWorld(impact.arm),
                            -impact.normal,
                            impact.speed,
                            impact.mass * impact.speed * impact.speed / 2,
                            impact.isSupported});
        } else if (!impact.by && piece.shape->isDuctile && piece.shape->blocks.size() > 1) {
            // What does not shatter is struck by whatever stops it.
            hits.push_back({impact.piece,
                            impact.piece,
                            {},
                            piece.pose.toWorld(impact.arm),
                            -impact.normal,
                            impact.speed,
                            impact.energy,
                            impact.isSupported});
        }
    }
    std::ranges::stable_sort(hits, std::greater(),
                             [](const Hit& hit) { return std::pair(!hit.isOnPiece(), hit.energy); });
    std::set<std::pair<PieceId, PieceId>> seen;
    std::erase_if(hits, [&](const Hit& hit) { return !seen.emplace(hit.hitter, hit.target).second; });
    return hits;
}

/// The force rises from nothing to what breaks the structure, so on average it is half of that.
double shareBorneIn(const Failure& failure) {
    return 0.5 / std::max(1.0, failure.firstLoad);
}

class Striker {
public:
    Striker(const StepContacts& step, Breakage& breakage, Demolition& demolition)
        : step_(step), breakage_(breakage), demolition_(demolition), settings_(demolition.settings()),
          state_(demolition.state()), sizes_(step.after()) {}

    std::set<PieceId> run(std::vector<Hit> hits) {
        std::erase_if(hits, [&](Hit& hit) { return perforate(hit); });
        for (std::span rest(hits); !rest.empty();) {
            std::size_t taken = 1;
            if (isDue(rest[0]) && rest[0].isOnPiece()) {
                strikePiece(rest[0]);
            } else if (isDue(rest[0])) {
                const Structure building = patchAround(rest[0].block, demolition_);
                const auto isOnIt = [&](const Hit& hit) {
                    return !hit.isOnPiece() && building.index.at(hit.block.cell) != BlockIndex::none;
                };
                taken = rest.size() - std::ranges::stable_partition(rest, isOnIt).size();
                strikeBuilding(building, rest.first(taken));
            }
            rest = rest.subspan(taken);
        }
        return std::move(through_);
    }

private:
    [[nodiscard]] CollapseId payerOf(const Hit& hit) const { return step_.after()[hit.hitter].collapse; }

    /// Hits on pieces leave half for those on buildings.
    [[nodiscard]] Effort spareFor(const Hit& hit) const {
        const CollapseId collapse = payerOf(hit);
        return settings_.maxDebt() / (hit.isOnPiece() ? 2 : 1) - state_.collapses[collapse].impactDebt -
               effortOfStepping(sizes_.of(collapse).pieces);
    }

    void charge(const Hit& hit, Effort effort) {
        if (effort > 0) {
            demolition_.collapses().edit(payerOf(hit)).impactDebt += effort;
        }
    }

    /// Whether it still stands as the step had it, and can be afforded, with `credit` more.
    [[nodiscard]] bool isDue(const Hit& hit, Effort credit = 0) const {
        const bool isThere = hit.isOnPiece() ? !breakage_.isBreaking(hit.target) && breakage_.shareOf(hit.hitter) == 1
                                             : state_.standing.holds(hit.block);
        return isThere && spareFor(hit) + credit > 0;
    }

    Cause logHit(const Hit& hit) {
        return {demolition_.log({EventType::Hit, hit.at, demolition_.causeOfMotion(hit.hitter),
                                 hit.isOnPiece() ? hit.target : hit.hitter, hit.speed, 0, hit.block.kind})};
    }

    /// Finds the block of a piece that was hit, too. It needs no solve, so it is tried when there is no effort for one.
    bool perforate(Hit& hit) {
        if (hit.hitter == hit.target || !isDue(hit, settings_.effortForHits())) {
            return false;
        }
        std::size_t blocks = 0;
        if (hit.isOnPiece()) {
            const Piece& target = step_.before()[hit.target];
            hit.block = target.shape->nearestBlock(target.gridPose().toLocal(hit.at));
            blocks = target.shape->blocks.size();
        }
        if (!penetrates(hit, step_, demolition_)) {
            return false;
        }
        charge(hit, 20'000 + 40 * static_cast<Effort>(blocks));
        const std::optional<Perforation> perforation = perforationBy(hit, step_, demolition_);
        if (perforation) {
            applyPerforation(*perforation, hit, logHit(hit), breakage_, demolition_);
            if (!hit.isOnPiece()) {
                through_.insert(hit.hitter);
            }
        }
        return perforation.has_value();
    }

    void strikePiece(const Hit& hit) {
        if (!struck_.insert(hit.target).second) {
            return;
        }
        PieceFailure result = analyseStruckPiece(hit.target, step_, hit.speed, spareFor(hit), demolition_);
        charge(hit, result.effort);
        if (!result.failure.parts.empty() || !result.failure.crushed.empty()) {
            result.cause = logHit(hit);
            breakage_.bound(hit.target, std::nullopt, shareBorneIn(result.failure));
            breakage_.breakLater(hit.target, [&demolition = demolition_, result] { applyFailure(result, demolition); });
        }
    }

    /// `hits` have the hardest first, and the collapse of that one pays.
    void strikeBuilding(const Structure& building, std::span<const Hit> hits) {
        constexpr std::size_t maxCandidates = 3;
        const double time = settings_.impactTime(hits[0].speed);
        if (!reactions_) {
            reactions_.emplace(step_.before(), state_.things.pullsOnStanding());
        }
        Loading loading{reactions_->on(building), {.time = time}, {hits[0].at}};
        std::vector<std::vector<BlockLoad>> blows;
        for (const Hit& hit : hits) {
            const ContactLoads contacts =
                loadsOnStanding(hit.hitter, step_.after()[hit.hitter], step_.before()[hit.hitter].pose.position);
            std::vector<BlockLoad>& loads =
                blows.emplace_back(spreadOver(building, contacts, &ContactLoad::Point::impulse));
            for (BlockLoad& load : loads) {
                load.load = load.load * (1 / time);
                loading.blow.loads.push_back(load);
            }
            if (loading.candidates.size() < maxCandidates) {
                loading.candidates.push_back(loads);
            }
        }

        Failure failure;
        const bool isSolid = 2 * building.joints.size() > 5 * building.blocks.size();
        const FailureSettings how = isSolid ? settings_.coarsely() : settings_.forBuildings();
        const Effort effort =
            analyseFailureWithin(spareFor(hits[0]), building, demolition_.materials(), loading, how, failure).finish();
        charge(hits[0], 200 * building.bulk() + effort);
        if (failure.isSound()) {
            return;
        }

        CandidateCauses candidates;
        for (const Hit& hit : hits.first(loading.candidates.size())) {
            candidates.causesOfLoads.push_back(logHit(hit));
            candidates.changes.push_back({hit.block, candidates.causesOfLoads.back()});
        }
        demolition_.disturb(candidates.changes[0]);
        applyFailure(failure, std::nullopt, candidates, demolition_);
        demolition_.dropFloating();
        for (std::size_t index = 0; index < hits.size(); ++index) {
            if (const double gone = shareGone(building, blows[index]); gone > 0) {
                breakage_.bound(hits[index].hitter, standingBlocksId, 1 - gone * (1 - shareBorneIn(failure)));
                through_.insert(hits[index].hitter);
            }
        }
    }

    /// Of a blow, the share that fell on blocks which no longer stand.
    [[nodiscard]] double shareGone(const Structure& building, std::span<const BlockLoad> blow) const {
        double gone = 0;
        double total = 0;
        for (const BlockLoad& load : blow) {
            total += length(load.load.along);
            gone += state_.standing.holds(building.blocks[load.block]) ? 0 : length(load.load.along);
        }
        return gone > 0 ? gone / total : 0;
    }

    const StepContacts& step_;
    Breakage& breakage_;
    Demolition& demolition_;
    const Settings& settings_;
    const SimulationState& state_;
    CollapseSizes sizes_;
    std::optional<ReactionFinder> reactions_;
    std::set<PieceId> struck_;
    std::set<PieceId> through_;
};

} // namespace

std::set<PieceId> applyImpacts(const StepOutcome& outcome, const StepContacts& step, Breakage& breakage,
                               Demolition& demolition) {
    std::vector<Hit> hits = hitsOf(outcome, step.before(), demolition);
    return hits.empty() ? std::set<PieceId>() : Striker(step, breakage, demolition).run(std::move(hits));
}

} // namespace corbel
