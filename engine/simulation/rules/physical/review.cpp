#include "engine/simulation/rules/physical/review.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/structure/cracking/weak_spots.h"

#include <ranges>

namespace corbel {
namespace {

/// The places of the latest changes, some way apart. Changes to the building itself come before those of its burdens.
std::vector<Vec3> fociOf(std::span<const Disturbance> changes) {
    constexpr std::size_t maxFoci = 2;
    constexpr double spacing = 6; // in blocks
    std::vector<Vec3> foci;
    for (const bool isBurden : {false, true}) {
        for (const Disturbance& change : changes | std::views::reverse) {
            const Vec3 at = change.block.centre();
            const auto isNear = [&](const Vec3& known) {
                return distance(known, at) < spacing * change.block.kind.size();
            };
            if (change.piece.has_value() == isBurden && foci.size() < maxFoci && std::ranges::none_of(foci, isNear)) {
                foci.push_back(at);
            }
        }
    }
    return foci;
}

/// Sorts the loads that are new by their causes, and keeps the heaviest. Each costs a solve, if anything breaks.
void addSuspects(const JointGraph& graph, const PieceSet& pieces, Suspects& suspects, Loading& loading) {
    constexpr std::size_t maxSuspects = 8;
    struct Suspect {
        Cause cause;
        std::vector<BlockLoad> loads;
        double force = 0;
    };
    std::vector<Suspect> found;
    std::set<PieceId> seen;
    for (const Disturbance& change : suspects.changes) {
        std::vector<BlockLoad> loads;
        if (change.piece && seen.insert(*change.piece).second && pieces[*change.piece].shape) {
            loads = burdenOn(graph, *change.piece, pieces[*change.piece]);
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
    std::ranges::stable_sort(found, std::greater(), &Suspect::force);
    for (Suspect& suspect : found | std::views::take(maxSuspects)) {
        suspects.causesOfLoads.push_back(suspect.cause);
        loading.suspects.push_back(std::move(suspect.loads));
    }
}

} // namespace

struct Review::Job {
    JointGraph graph;
    JointStates joints;
    MaterialTable materials;
    Loading loading;
    std::optional<Work> work;
};

void Review::setUp(std::vector<Block> blocks, const MaterialTable& materials, GroundField& ground) {
    effortOfStarting_ = 20'000 + 45 * Effort{std::ssize(blocks)};
    spent_ = effortOfStarting_;
    job_ = std::make_unique<Job>(Job{{std::move(blocks), materials, {&ground}}, start_.joints, materials});
    cells_ = job_->graph.index.cells();
}

Review::Review(const Block& member, std::vector<Block> blocks, std::vector<Disturbance> changes, Depth depth,
               const BurdenFinder& burdens, Demolition& demolition, const PhysicalSettings& settings)
    : start_{depth, demolition.state().terrain, demolition.state().standing, demolition.state().joints, member,
             {},    {std::move(changes)}} {
    const SimulationState& state = demolition.state();
    setUp(std::move(blocks), demolition.materials(), demolition.staticWorld().ground());
    start_.loading.lasting = burdens.on(job_->graph);
    start_.loading.foci = fociOf(start_.suspects.changes);
    addSuspects(job_->graph, state.pieces, start_.suspects, start_.loading);
    job_->work.emplace(run(*job_, settings));
}

Review::Review(Start start, const MaterialTable& materials, const PhysicalSettings& settings)
    : start_(std::move(start)) {
    GroundField ground(start_.terrain);
    setUp(JoinedBlocks(start_.standing, start_.member).blocks(), materials, ground);
    job_->work.emplace(run(*job_, settings));
}

Review::~Review() = default;

Work Review::run(Job& job, const PhysicalSettings& settings) {
    constexpr std::size_t spotsAtATime = 4;
    job.loading = start_.loading;
    std::vector<Vec3> foci = job.loading.foci;
    if (start_.depth == Depth::WeakSpots) {
        foci.clear();
        for (const Effort effort : findWeakSpots(job.graph, job.loading.lasting, foci)) {
            co_yield effort;
        }
    }
    for (std::size_t first = 0; first < foci.size() && failure_.isSound() && failure_.converged;
         first += spotsAtATime) {
        job.loading.foci.assign(&foci[first], foci.data() + std::min(first + spotsAtATime, foci.size()));
        failure_ = {};
        for (const Effort effort :
             analyseFailure(job.graph, job.joints, job.materials, job.loading, settings.buildings, failure_)) {
            co_yield effort;
        }
    }
}

std::optional<Effort> Review::finishWithin(Effort granted, const Progress* progress) {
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
