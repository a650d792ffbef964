#include "engine/runtime/embedding/embedded_run.h"

#include "engine/core/text.h"
#include "engine/runtime/snapshot/snapshot.h"
#include "engine/simulation/actions/actions.h"

namespace corbel {

EmbeddedRun::EmbeddedRun(Level level, std::vector<Action> scripted, std::size_t historyBytes)
    : scripted_(std::move(scripted)), hasHistory_(historyBytes > 0),
      history_(std::move(level), scripted_, historyBytes), start_(startingState(this->level())) {}

GroundField& EmbeddedRun::ground() {
    ground_.setTerrain(state().terrain);
    return ground_;
}

std::optional<PieceId> EmbeddedRun::pieceNamed(std::uint64_t name) const {
    const auto id = static_cast<PieceId>(name);
    const bool isThere = id < state().pieces.nextId() && state().pieces[id].shape && names_.nameOf(id) == name;
    return isThere ? std::optional(id) : std::nullopt;
}

std::span<const Action> EmbeddedRun::actionsToCome() const {
    const std::vector<Action>& actions = history_.simulation().actions();
    return {std::ranges::lower_bound(actions, state().frame, {}, &Action::frame), actions.end()};
}

bool EmbeddedRun::isPastLimit(const Action::Operation& operation) const {
    const auto* run = std::get_if<BlockRun>(&operation);
    return run != nullptr && run->size() > limits::blocks - state().standing.size();
}

Result<void> EmbeddedRun::act(Action::Operation operation) {
    if (isPastLimit(operation)) {
        return failure("", Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
    }
    if (state().frame < lastFrame()) {
        dropFuture();
    }
    history_.insert(std::move(operation));
    return {};
}

bool EmbeddedRun::wouldAct(const Action::Operation& operation) const {
    return !isPastLimit(operation) && corbel::wouldAct(operation, level(), state());
}

int EmbeddedRun::pendingUsesOf(Gear gear) const {
    const auto spendsIt = [&](const Action& action) {
        return action.frame == state().frame && gearSpentBy(action.operation) == gear;
    };
    return state().frame < lastFrame() ? 0 : static_cast<int>(std::ranges::count_if(actionsToCome(), spendsIt));
}

void EmbeddedRun::step() {
    if (hasHistory_) {
        history_.keepToBudget();
    } else if (state().frame % framesPerSecond == 0) {
        history_.forgetPast();
    }
    before_.frame = state().frame;
    before_.standing = state().standing;
    before_.pieces = state().pieces;
    before_.events = state().events;
    before_.things.rig = state().things.rig;
    before_.things.running = state().things.running;
    hasStepped_ = false;
    history_.step();
    hasStepped_ = true;
}

std::pair<EventIndex, EventIndex> EmbeddedRun::lastEvents() const {
    return {(hasStepped_ ? before_ : state()).events.size(), state().events.size()};
}

std::vector<EffectEvent> EmbeddedRun::lastEffects() const {
    std::vector<EffectEvent> effects;
    if (hasStepped_) {
        addEffects(before_, state(), history_.simulation().actions(), effects,
                   history_.simulation().forgottenActions());
    }
    return effects;
}

double EmbeddedRun::lastMassOf(PieceId id) const {
    const PieceSet& pieces = id < before_.pieces.nextId() ? before_.pieces : state().pieces;
    return pieces[id].shape ? pieces[id].shape->mass : 0;
}

void EmbeddedRun::seek(int frame) {
    const PieceId known = state().pieces.nextId();
    hasStepped_ = false;
    history_.seek(frame);
    if (state().pieces.nextId() < known) {
        names_.renewFrom(state().pieces.nextId());
    }
}

void EmbeddedRun::dropFuture() {
    history_.replaceFuture(scripted_);
}

void EmbeddedRun::dropScript() {
    std::erase_if(scripted_, [&](const Action& action) { return action.frame > state().frame; });
    std::vector<Action> kept;
    std::ranges::copy_if(actionsToCome(), std::back_inserter(kept),
                         [&](const Action& action) { return action.frame == state().frame; });
    history_.replaceFuture(kept);
}

Result<void> EmbeddedRun::replan(const Replan& replan) {
    const auto [old, fresh] = std::ranges::mismatch(actions(), replan.actions);
    const int from = std::min({replan.frame, old != actions().end() ? old->frame : replan.frame,
                               fresh != replan.actions.end() ? fresh->frame : replan.frame});
    if (from < firstFrame()) {
        return failure("", Text::tr("That is too long ago to change"));
    }
    seek(from);
    history_.replaceFuture(replan.actions);
    seek(replan.frame);
    return {};
}

std::string EmbeddedRun::snapshot() const {
    const std::span future = actionsToCome();
    const std::size_t past =
        history_.simulation().forgottenActions() + history_.simulation().actions().size() - future.size();
    return snapshotBytes({state(), static_cast<std::uint32_t>(past), {future.begin(), future.end()}}, level(), start_);
}

Result<void> EmbeddedRun::restore(std::string_view bytes) {
    return readSnapshot(bytes, level(), start_).map([&](Snapshot snapshot) {
        scripted_ = std::move(snapshot.future);
        history_.transplant(std::move(snapshot.state), snapshot.pastActions, scripted_);
        hasStepped_ = false;
        names_.renewFrom(0);
    });
}

} // namespace corbel
