#include "engine/simulation/failure/solve_job.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/structure/cracking/weak_spots.h"

#include <ranges>

namespace corbel {
namespace {

/// The places of the latest changes, some way apart. Changes to the building itself come before those of the weights on
/// it.
std::vector<Vec3> fociOf(std::span<const Disturbance> changes) {
    constexpr std::size_t maxFoci = 2;
    constexpr double spacing = 6; // in blocks
    std::vector<Vec3> foci;
    for (const bool isWeight : {false, true}) {
        for (const Disturbance& change : changes | std::views::reverse) {
            const Vec3 at = change.block.centre();
            const auto isNear = [&](const Vec3& known) {
                return distance(known, at) < spacing * std::max(cellSize, change.block.kind.size());
            };
            if (change.piece.has_value() == isWeight && foci.size() < maxFoci && std::ranges::none_of(foci, isNear)) {
                foci.push_back(at);
            }
        }
    }
    return foci;
}

/// Sorts the loads that are new by their causes, and keeps the heaviest. Each costs a solve, if anything breaks.
void addCandidates(const Structure& graph, const PieceSet& pieces, CandidateCauses& candidates, Loading& loading) {
    constexpr std::size_t maxCandidates = 8;
    struct Candidate {
        Cause cause;
        std::vector<BlockLoad> loads;
        double force = 0;
    };
    std::vector<Candidate> found;
    std::set<PieceId> seen;
    for (const Disturbance& change : candidates.changes) {
        std::vector<BlockLoad> loads;
        if (change.piece && seen.insert(*change.piece).second && pieces[*change.piece].shape) {
            loads = reactionOn(graph, *change.piece, pieces[*change.piece]);
        } else if (const std::uint32_t block = graph.index.at(change.block.cell);
                   change.isPlaced && block != BlockIndex::none) {
            loads = {{block, graph.centres[block], graph.forces[block]}};
        }
        for (const BlockLoad& load : loads) {
            if (found.empty() || found.back().cause != change.cause) {
                found.push_back({change.cause});
            }
            found.back().loads.push_back(load);
            found.back().force += length(load.load.along);
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Candidate::force);
    for (Candidate& candidate : found | std::views::take(maxCandidates)) {
        candidates.causesOfLoads.push_back(candidate.cause);
        loading.candidates.push_back(std::move(candidate.loads));
    }
}

} // namespace

struct SolveJob::Job {
    Structure graph;
    MaterialTable materials;
    FailureSettings settings;
    Loading loading;
    std::optional<Work> work;
};

void SolveJob::setUp(Structure building, const MaterialTable& materials, const Settings& settings) {
    effortOfStarting_ = 20'000 + 45 * building.bulk();
    spent_ = effortOfStarting_;
    extents_ = building.index.extents();
    job_ = std::make_unique<Job>(Job{std::move(building), materials, settings.forBuildings()});
    job_->work.emplace(run(*job_));
}

SolveJob::SolveJob(Structure building, std::vector<Disturbance> changes, Depth depth, std::vector<BlockLoad> lasting,
                   const SimulationState& state, const MaterialTable& materials, const Settings& settings)
    : start_{depth, state.terrain, state.standing, state.joints, building.blocks[0], {}, {std::move(changes)}} {
    start_.loading.lasting = std::move(lasting);
    start_.loading.isRacked = state.forcing.sway.has_value();
    start_.loading.foci = fociOf(start_.candidates.changes);
    addCandidates(building, state.pieces, start_.candidates, start_.loading);
    setUp(std::move(building), materials, settings);
}

SolveJob::SolveJob(Start start, const MaterialTable& materials, const Settings& settings) : start_(std::move(start)) {
    GroundField ground(start_.terrain);
    setUp({JoinedBlocks(start_.standing, start_.member).blocks(), start_.joints, materials, {&ground}}, materials,
          settings);
}

SolveJob::~SolveJob() = default;

Work SolveJob::run(Job& job) {
    constexpr std::size_t spotsAtATime = 4;
    job.loading = start_.loading;
    std::vector<Vec3> foci = job.loading.foci;
    if (start_.depth == Depth::WeakSpots) {
        foci.clear();
        for (const Effort effort : findWeakSpots(job.graph, job.loading.lasting, foci)) {
            co_yield effort;
        }
    }
    // What has yielded stays a weak spot, so the search goes on past it.
    for (std::size_t first = 0; first < foci.size(); first += spotsAtATime) {
        job.loading.foci.assign(&foci[first], foci.data() + std::min(first + spotsAtATime, foci.size()));
        Failure found;
        for (const Effort effort : analyseFailure(job.graph, job.materials, job.loading, job.settings, found)) {
            co_yield effort;
        }
        const bool stands = found.converged && (found.isSound() || found.hasOnlyYielded());
        if (!stands || failure_.isSound()) {
            failure_ = std::move(found);
        }
        if (!stands) {
            break;
        }
    }
}

std::optional<Effort> SolveJob::finishWithin(Effort granted, const Progress* progress) {
    const std::scoped_lock lock(mutex_);
    while (job_ && spent_ <= granted) {
        throwIfCancelled(progress);
        if (job_->work->advance()) {
            spent_ += job_->work->effort();
        } else {
            job_.reset();
        }
    }
    return !job_ && spent_ <= granted ? std::optional(spent_) : std::nullopt;
}

} // namespace corbel
