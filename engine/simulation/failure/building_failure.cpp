#include "engine/simulation/failure/building_failure.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/hash.h"
#include "engine/physics/bodies/collapse_sizes.h"
#include "engine/simulation/failure/solve_job.h"
#include "engine/simulation/forcing/swaying.h"

namespace corbel {
namespace {

/// The part of the LoadState that belongs to one collapse.
struct Backlog {
    std::vector<Disturbance> awaitingLumps;
    std::vector<Disturbance> awaitingSearch;
    std::vector<RunningSolve> running;
};

/// Empties the state's lists, and drops the changes whose blocks have gone.
std::map<CollapseId, Backlog> takeBacklogs(Demolition& demolition) {
    LoadState& loads = demolition.loads();
    std::map<CollapseId, Backlog> backlogs;
    const auto take = [&](Shared<std::vector<Disturbance>>& queue, std::vector<Disturbance> Backlog::* own) {
        const Shared<std::vector<Disturbance>> changes = std::exchange(queue, {});
        for (const Disturbance& change : *changes) {
            if (demolition.state().standing.holds(change.block)) {
                (backlogs[demolition.collapseOf(change.block)].*own).push_back(change);
            }
        }
    };
    take(loads.awaitingLumps, &Backlog::awaitingLumps);
    take(loads.awaitingSearch, &Backlog::awaitingSearch);
    for (RunningSolve& solve : std::exchange(loads.running, {})) {
        backlogs[demolition.collapseOf(solve.job->start().member)].running.push_back(std::move(solve));
    }
    return backlogs;
}

/// Starts a job for each building with a change in `queue`, unless one of this depth is under way there. It starts no
/// more than the effort of a frame can. What must wait stays in the queue.
void startSolves(std::vector<Disturbance>& queue, SolveJob::Depth depth, std::vector<RunningSolve>& running,
                 const ReactionFinder& reactions, Demolition& demolition) {
    constexpr std::size_t maxRunning = 16;
    const SimulationState& state = demolition.state();
    const Settings& settings = demolition.settings();
    const auto mustWait = [&](const Disturbance& change) {
        return std::ranges::any_of(running, [&](const RunningSolve& solve) {
            const bool isThere = solve.job->reaches(change.block.cell);
            const bool isAlike = solve.job->depth() == depth;
            // A search takes much memory, so there is one at a time. No frame starts two jobs for one building.
            return depth == SolveJob::Depth::WeakSpots ? isAlike || (isThere && solve.granted == 0)
                                                       : isAlike && isThere;
        });
    };

    std::vector<Disturbance> settling;
    for (Effort left = settings.effortForBuildings(); left > 0 && running.size() < maxRunning;) {
        const auto next = std::ranges::find_if_not(queue, mustWait);
        if (next == queue.end()) {
            break;
        }
        const Disturbance first = *next;
        const GraphMender::Site site{state.standing, state.joints, demolition.materials(),
                                     demolition.staticWorld().ground()};
        std::optional<Structure> building = demolition.graphs().graphOf(first.block, site);
        if (!building) {
            const JoinedBlocks joined(state.standing, first.block);
            std::erase_if(queue, [&](const Disturbance& change) { return joined.contains(change.block.cell); });
            demolition.log({EventType::Unsolved, first.block.centre(), first.cause});
            continue;
        }
        demolition.graphs().keep(*building, site);
        const auto taken = std::ranges::stable_partition(queue, [&](const Disturbance& change) {
            return building->index.at(change.block.cell) == BlockIndex::none;
        });
        std::vector<Disturbance> own(taken.begin(), taken.end());
        queue.erase(taken.begin(), taken.end());
        // A building may need the rubble on it for its balance, so it waits until that has found its forces.
        if (state.frame < settings.periodInFrames() && !reactions.fallingNear(boundsAround(building->blocks)).empty()) {
            settling.insert(settling.end(), own.begin(), own.end());
            continue;
        }
        std::vector<BlockLoad> lasting = reactions.on(*building);
        std::ranges::copy(takeSwayLoads(*building, depth == SolveJob::Depth::Lumps, demolition),
                          std::back_inserter(lasting));
        running.push_back({std::make_shared<SolveJob>(std::move(*building), std::move(own), depth, std::move(lasting),
                                                      state, demolition.materials(), settings)});
        left -= running.back().job->effortOfStarting();
    }
    queue.insert(queue.end(), settling.begin(), settling.end());
}

/// Shares out a frame's effort, and moves the jobs that are not done by then to `unfinished`. Returns the others.
std::vector<RunningSolve> advanceSolves(std::vector<RunningSolve> running, Effort effort,
                                        std::vector<RunningSolve>& unfinished, const Progress* progress) {
    // A change is more likely to bring a building down than a weak spot is, so it gets more of the effort.
    const auto weightOf = [](const RunningSolve& solve) {
        return solve.job->depth() == SolveJob::Depth::Lumps ? 3 : 1;
    };
    int weights = 0;
    for (const RunningSolve& solve : running) {
        weights += weightOf(solve);
    }
    std::vector<RunningSolve> finished;
    for (RunningSolve& solve : running) {
        const Effort share = effort * weightOf(solve) / weights;
        weights -= weightOf(solve);
        solve.granted += share;
        const std::optional<Effort> taken = solve.job->finishWithin(solve.granted, progress);
        effort += solve.granted - taken.value_or(solve.granted) - share;
        (taken ? finished : unfinished).push_back(std::move(solve));
    }
    return finished;
}

void conclude(const SolveJob& job, Demolition& demolition) {
    // Enough to tell causes by. Handing on all would let the list grow for as long as the building creaks.
    constexpr std::size_t maxHandedOn = 256;
    const Failure& failure = job.failure();
    const std::vector<Disturbance>& changes = job.candidates().changes;
    applyFailure(failure, std::nullopt, job.candidates(), demolition);
    const auto handOn = [&](Shared<std::vector<Disturbance>>& queue) {
        const std::size_t stride = changes.size() / maxHandedOn + 1;
        KeyIndex waiting;
        const auto isNew = [&](const Disturbance& change) {
            return waiting.insert(Hasher().addEach(change.block.cell).add(change.piece.value_or(groundId)).value())
                .second;
        };
        std::ranges::for_each(*queue, isNew);
        for (std::size_t index = 0; index < changes.size(); index += stride) {
            if (isNew(changes[index])) {
                queue.edit().push_back(changes[index]);
            }
        }
    };
    const bool wasSearch = job.depth() == SolveJob::Depth::WeakSpots;
    if (!failure.converged && failure.isSound()) {
        demolition.log({EventType::Unsolved, changes[0].block.centre(), changes[0].cause});
    } else if (wasSearch ? !failure.isSound() && !failure.hasOnlyYielded()
                         : failure.isCoarse && (failure.isFinished || failure.isSound())) {
        handOn(demolition.loads().awaitingSearch);
    } else if (!failure.isFinished && !failure.isSound()) {
        handOn(demolition.loads().awaitingLumps);
    }
}

} // namespace

bool solveBuildings(Demolition& demolition) {
    LoadState& loads = demolition.loads();
    if (!loads.isSolving()) {
        return false;
    }
    const Settings& settings = demolition.settings();
    const SimulationState& state = demolition.state();
    std::map<CollapseId, Backlog> backlogs = takeBacklogs(demolition);
    const PieceSet pieces = state.pieces;
    const CollapseSizes sizes(pieces);
    const ReactionFinder reactions(pieces, state.things.pullsOnStanding());

    // No job sees what another's failure does in this frame, so the order of the collapses changes nothing.
    std::vector<RunningSolve> finished;
    for (auto& [collapse, backlog] : backlogs) {
        startSolves(backlog.awaitingLumps, SolveJob::Depth::Lumps, backlog.running, reactions, demolition);
        startSolves(backlog.awaitingSearch, SolveJob::Depth::WeakSpots, backlog.running, reactions, demolition);
        std::ranges::copy(backlog.awaitingLumps, std::back_inserter(loads.awaitingLumps.edit()));
        std::ranges::copy(backlog.awaitingSearch, std::back_inserter(loads.awaitingSearch.edit()));
        const Effort effort = std::max(settings.effortForHits(),
                                       settings.effortForBuildings() - effortOfStepping(sizes.of(collapse).pieces));
        std::ranges::move(advanceSolves(std::move(backlog.running), effort, loads.running, demolition.progress()),
                          std::back_inserter(finished));
    }
    for (const RunningSolve& solve : finished) {
        conclude(*solve.job, demolition);
    }
    return std::ranges::any_of(finished, [](const RunningSolve& solve) { return !solve.job->failure().isSound(); });
}

} // namespace corbel
