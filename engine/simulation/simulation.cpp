#include "engine/simulation/simulation.h"

#include "engine/physics/dynamics/buoyancy.h"
#include "engine/physics/dynamics/waking.h"
#include "engine/physics/physics_step.h"
#include "engine/simulation/actions.h"
#include "engine/simulation/checks/judge.h"
#include "engine/simulation/damage.h"
#include "engine/simulation/gear/game_bodies.h"
#include "engine/simulation/gear/gear_forces.h"
#include "engine/simulation/keeping/resuming.h"
#include "engine/simulation/things/fuses.h"
#include "engine/simulation/things/ties.h"
#include "engine/simulation/things/triggers.h"
#include "engine/structure/support_search.h"

namespace corbel {

Simulation::Simulation(Level level, std::vector<Action> actions, Progress* progress)
    : level_(std::move(level)), actions_(std::move(actions)), rules_(&ruleSetOf(level_.rules)), progress_(progress),
      state_(startingState(level_)) {
    std::ranges::stable_sort(actions_, {}, &Action::frame);
    staticWorld_.set(state_.terrain, state_.standing);
    for (const std::vector<Block>& group : floatingGroups(state_.standing, staticWorld_.ground())) {
        floatingAtStart_.push_back(group[0]);
    }
    if (const KeptRun* run = level_.runToResume()) {
        resumesRun_ = true;
        findRestingForces(state_, level_, staticWorld_);
        for (const Cell& cell : run->unsolved) {
            if (const std::optional<Block> block = state_.standing.at(cell)) {
                overloadedAtStart_.push_back(*block);
            }
        }
    } else {
        findUncarried();
        overloadedAtStart_ = rules_->overloadedAtStart(state_, level_.materials, staticWorld_, progress_);
    }
}

void Simulation::findUncarried() {
    std::vector<bool> seen(state_.pieces.nextId());
    for (PieceId id = 0; id < seen.size(); ++id) {
        bool carried = seen[id];
        bool rises = false;
        for (const PieceId member : seen[id] ? std::vector<PieceId>() : heapOf(state_.pieces, id)) {
            seen[member] = true;
            carried = carried || touchesStaticWorld(state_.pieces[member], staticWorld_);
            if (const std::optional<double> water = state_.terrain.water()) {
                const Piece& piece = state_.pieces[member];
                rises = rises || waterDensity * displacementOf(piece, *water).volume > piece.shape->mass;
            }
        }
        if (!carried || rises) {
            uncarriedAtStart_.push_back(id);
        }
    }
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
        demolition.queueSupportCheck(block, {});
    }
    for (const Block& block : overloadedAtStart_) {
        demolition.markLoadsDirty({block});
    }
    for (const PieceId id : uncarriedAtStart_) {
        demolition.wakeHeap(id, {});
    }
}

void Simulation::move(Demolition& demolition) {
    const PieceSet before = state_.things.rig->charges.empty() ? PieceSet() : state_.pieces;
    rules_->movePieces(demolition);
    joltCharges(before, demolition);
    for (const PieceId id : std::vector(state_.pieces.falling())) {
        if (!worldBounds.contains(state_.pieces[id].pose.position)) {
            demolition.lose(id);
        }
    }
    demolition.dropFloating();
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
    const auto triggered = takeDueActions(state_);
    indexIfMany(triggered.size());
    for (const auto& [action, cause] : triggered) {
        applyAction(action, cause, demolition);
    }
    indexIfMany(std::ranges::count_if(*state_.things.burning,
                                      [&](const auto& lit) { return lit.second.frame <= state_.frame; }));
    setOffCharges(demolition);
    state_.pieces.setFallingIndexed(false);
}

bool Simulation::step() {
    Demolition demolition(state_, level_, *rules_, staticWorld_, progress_, resumesRun_);
    if (state_.frame == 0) {
        start(demolition);
        fireTriggersThatHold(0, level_.buildings, demolition);
    }
    const Anchors anchors = state_.things.anchors;
    const std::span<const Action> due = std::ranges::equal_range(actions_, state_.frame, {}, &Action::frame);
    applyActions(due, demolition);
    demolition.dropFloating();
    if (!state_.things.gear.bodies.empty()) {
        applyBodyForces(demolition);
    }
    if (state_.things.gear.isBusy() || state_.things.gear.feet) {
        applyGearForces(demolition);
        demolition.dropFloating();
    }

    const bool solves = state_.isSolving();
    const bool cracks = rules_->solveLoads(demolition);
    demolition.dropFloating();
    if (!anchors.sameAs(state_.things.anchors)) {
        snapLooseEnds(demolition);
    }
    const bool moves = !state_.pieces.falling().empty();
    if (moves) {
        move(demolition);
        snapLooseEnds(demolition);
    }
    fireTriggersThatHold(state_.frame + 1, level_.buildings, demolition);
    ++state_.frame;
    state_.lastMoveFrame = moves || cracks ? state_.frame : state_.lastMoveFrame;
    if (level_.challenge) {
        judge(*level_.challenge, due, level_.buildings, state_);
    }
    return moves || cracks || (rules_->keepsCracks() && (solves || state_.isSolving()));
}

} // namespace corbel
