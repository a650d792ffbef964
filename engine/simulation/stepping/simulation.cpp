#include "engine/simulation/stepping/simulation.h"

#include "engine/simulation/actions/actions.h"
#include "engine/simulation/actions/triggers.h"
#include "engine/simulation/challenges/judge.h"
#include "engine/simulation/charges/blast.h"
#include "engine/simulation/failure/building_failure.h"
#include "engine/simulation/failure/piece_failure.h"
#include "engine/simulation/forcing/forcing_stage.h"
#include "engine/simulation/forcing/swaying.h"
#include "engine/simulation/gear/game_bodies.h"
#include "engine/simulation/gear/gear_forces.h"
#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/loads/load_survey.h"
#include "engine/simulation/loads/reactions.h"
#include "engine/simulation/stepping/moving.h"
#include "engine/simulation/stepping/resting_forces.h"
#include "engine/structure/support_search.h"

namespace corbel {
namespace {

void applyTools(Demolition& demolition) {
    applyBodyForces(demolition);
    applyGearForces(demolition);
    demolition.dropFloating();
}

bool hasForcing(std::span<const Action> actions) {
    return std::ranges::any_of(actions, isForcing, &Action::operation);
}

/// A cell of its largest building.
std::optional<Cell> largestIn(const LoadSurvey& survey) {
    std::span<const Block> largest;
    survey.forEachBuilding([&](const std::shared_ptr<const StructureLoad>& building) {
        largest = building->blocks().size() > largest.size() ? building->blocks() : largest;
    });
    return largest.empty() ? std::nullopt : std::optional(largest[0].cell);
}

} // namespace

Simulation::Simulation(Level level, std::vector<Action> actions, Progress* progress)
    : Simulation(std::move(level), std::move(actions), progress, Tuning()) {}

Simulation::Simulation(Level level, std::vector<Action> actions, Progress* progress, const Tuning& tuning)
    : context_(std::make_unique<StepContext>(std::move(level), progress, tuning)), actions_(std::move(actions)),
      state_(unhashedStart(context_->level)) {
    std::ranges::stable_sort(actions_, {}, &Action::frame);
    StaticWorld& staticWorld = context_->staticWorld;
    const MaterialTable& materials = context_->level.materials;
    const BuildingList& buildings = context_->level.buildings;
    const KeptRun* run = context_->level.runToResume();
    std::vector<Cell> unsolved;
    std::optional<Cell> largest;
    if (context_->settings.hasLoads) {
        CellSet kept = namedCellsOf(state_);
        if (run == nullptr) {
            // This is a quick screening, without rubble and cracks. Rubble makes its own weight felt once it has found
            // its forces, and all that is cracked is solved in full.
            LoadSurvey survey;
            survey.update({materials, state_.terrain, state_.standing, {}, {}, {}, buildings}, staticWorld, progress);
            unsolved = survey.overloadedBuildings();
            largest = largestIn(survey);
            kept.insert(survey.refined().begin(), survey.refined().end());
            std::ranges::copy(state_.joints.all() | std::views::keys | std::views::keys, std::back_inserter(unsolved));
            unsolved.erase(std::ranges::unique(unsolved).begin(), unsolved.end());
        }
        WideBundles bundles;
        bundles.update(state_.standing, kept, std::bind_front(&BuildingList::houseOf, &buildings));
        state_.standing = bundles.blocks();
    }
    state_.standingDigest = digestOf(state_.standing, materials);
    staticWorld.set(state_.terrain, state_.standing);
    for (const std::vector<Block>& group : floatingGroups(state_.standing, staticWorld.ground())) {
        floatingAtStart_.push_back(group[0]);
    }
    // Mending a graph is far quicker than making it, so the first change does not have to wait for that.
    if (largest) {
        const GraphMender::Site site{state_.standing, state_.joints, materials, staticWorld.ground()};
        if (const auto graph = context_->graphs.graphOf(state_.standing.at(*largest).value(), site, progress)) {
            context_->graphs.keep(*graph, site);
            std::ignore = context_->origins.of(graph->blocks[0]);
        }
    }
    if (run != nullptr) {
        resumesRun_ = true;
        findRestingForces(state_, *context_);
        unsolved = run->unsolved;
    }
    for (const Cell& cell : unsolved) {
        if (const std::optional<Block> block = state_.standing.at(cell)) {
            overloadedAtStart_.push_back(*block);
        }
    }
    // Finding the modes of a town takes longer than a frame, so it is done ahead where it can be foreseen.
    if (context_->settings.hasLoads &&
        (hasForcing(actions_) ||
         std::ranges::any_of(state_.things.rig->triggers, hasForcing, &Rig::Trigger::actions))) {
        context_->lastSway.restart({state_.terrain, state_.standing, state_.joints}, 0, materials, context_->settings);
    }
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

const Level& Simulation::level() const {
    return context_->level;
}

void Simulation::act(Action::Operation operation) {
    std::erase_if(actions_, [&](const Action& action) { return action.frame > state_.frame; });
    actions_.push_back({state_.frame, std::move(operation)});
}

void Simulation::insert(Action::Operation operation) {
    actions_.insert(std::ranges::upper_bound(actions_, state_.frame, {}, &Action::frame),
                    {state_.frame, std::move(operation)});
}

void Simulation::replaceFuture(std::span<const Action> actions) {
    const auto isToCome = [&](const Action& action) { return action.frame >= state_.frame; };
    std::erase_if(actions_, isToCome);
    std::ranges::copy_if(actions, std::back_inserter(actions_), isToCome);
    std::ranges::stable_sort(actions_, {}, &Action::frame);
}

void Simulation::forgetPast() {
    forgetActionsBefore(state_.frame - 1);
    forgetOldEvents();
}

void Simulation::forgetActionsBefore(int frame) {
    forgottenActions_ += std::erase_if(actions_, [&](const Action& action) { return action.frame < frame; });
}

void Simulation::transplant(SimulationState state, std::uint32_t pastActions, std::span<const Action> future) {
    state_ = std::move(state);
    forgottenActions_ = pastActions;
    actions_.clear();
    replaceFuture(future);
}

void Simulation::start(Demolition& demolition) {
    for (const Block& block : floatingAtStart_) {
        // A snapshot from a release without wide bundles has other blocks there.
        demolition.queueSupportCheck(state_.standing.at(block.cell).value_or(block), {});
    }
    for (const Block& block : overloadedAtStart_) {
        demolition.disturb({block});
    }
    fireTriggersThatHold(0, demolition);
}

void Simulation::applyActions(std::span<const Action> due, Demolition& demolition) {
    constexpr std::size_t manyActions = 16;
    const auto indexIfMany = [&](std::size_t count) {
        if (count >= manyActions && !state_.pieces.isFallingIndexed()) {
            state_.pieces.setFallingIndexed(true);
        }
    };
    indexIfMany(due.size());
    for (const Action& action : due) {
        applyAction(action, {.action = forgottenActions_ + (&action - actions_.data())}, demolition);
    }
    const auto triggered = takeDueActions(state_.frame, state_.things);
    indexIfMany(triggered.size());
    for (const auto& [action, cause] : triggered) {
        applyAction(action, cause, demolition);
    }
    indexIfMany(std::ranges::count_if(*state_.things.burning,
                                      [&](const auto& lit) { return lit.second.frame <= state_.frame; }));
    setOffCharges(demolition);
    state_.pieces.setFallingIndexed(false);
    demolition.dropFloating();

    // Rubble from a file has no contact forces until it has moved, and may be out of balance.
    for (PieceId id = 0; state_.frame == 0 && !resumesRun_ && id < state_.pieces.nextId(); ++id) {
        if (state_.pieces[id].shape) {
            demolition.wakeHeap(id, {});
        }
    }
}

bool Simulation::loadBuildings(Demolition& demolition) {
    const Settings& settings = context_->settings;
    state_.collapses.earn(settings);
    if (state_.frame % settings.periodInFrames() == 0 && state_.frame > 0 && !state_.pieces.falling().empty()) {
        // A piece that has split is still among the reactions, until its parts have taken its place.
        std::vector<PieceId> pieces = state_.pieces.falling();
        std::ranges::copy_if(*state_.loads.reactions | std::views::keys, std::back_inserter(pieces),
                             [&](PieceId id) { return !state_.pieces[id].shape; });
        std::ranges::sort(pieces);
        noteReactions(pieces, demolition);
    }
    if (!state_.forcing.isCalm()) {
        swayBuildings(demolition);
    }
    const bool pieceGaveWay = solvePieces(demolition);
    const bool gaveWay = solveBuildings(demolition) || pieceGaveWay;
    demolition.dropFloating();
    state_.collapses.noteCrowds(state_.pieces, settings);
    return gaveWay;
}

bool Simulation::step(const StageWatch& watch) {
    Demolition demolition(state_, *context_);
    const std::span<const Action> due = std::ranges::equal_range(actions_, state_.frame, {}, &Action::frame);
    const Anchors anchors = state_.things.anchors;
    if (state_.frame == 0) {
        start(demolition);
    }

    applyActions(due, demolition);
    watch.ended(StepStage::Actions);

    applyTools(demolition);
    watch.ended(StepStage::Tools);

    const bool solves = state_.loads.isSolving();
    const bool gaveWay = context_->settings.hasLoads && loadBuildings(demolition);
    if (!anchors.sameAs(state_.things.anchors)) {
        snapLooseEnds(demolition);
    }
    watch.ended(StepStage::Buildings);

    const bool isForced = !state_.forcing.isCalm();
    drivePieces(demolition);
    const bool moves = !state_.pieces.falling().empty();
    if (moves) {
        movePieces(demolition, watch);
    }
    demolition.restartSleepTimers();

    fireTriggersThatHold(state_.frame + 1, demolition);
    ++state_.frame;
    state_.lastMoveFrame = moves || gaveWay ? state_.frame : state_.lastMoveFrame;
    if (const std::optional<Challenge>& challenge = level().challenge) {
        judge(*challenge, due, level().buildings, state_);
    }
    watch.ended(StepStage::Triggers);
    return moves || gaveWay || solves || isForced || state_.loads.isSolving();
}

} // namespace corbel
