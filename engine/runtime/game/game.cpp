#include "engine/runtime/game/game.h"

#include "engine/core/text.h"
#include "engine/runtime/snapshot/snapshot.h"
#include "engine/simulation/actions.h"

namespace corbel {

Game::Game(Level level, std::vector<Action> scripted, std::size_t historyBytes)
    : scripted_(std::move(scripted)), hasHistory_(historyBytes > 0),
      history_(std::move(level), scripted_, historyBytes), start_(state()) {}

GroundField& Game::ground() {
    ground_.setTerrain(state().terrain);
    return ground_;
}

std::optional<PieceId> Game::pieceNamed(std::uint64_t name) const {
    const auto id = static_cast<PieceId>(name);
    const bool isThere = id < state().pieces.nextId() && state().pieces[id].shape && names_.nameOf(id) == name;
    return isThere ? std::optional(id) : std::nullopt;
}

std::span<const Action> Game::actionsToCome() const {
    const std::vector<Action>& actions = history_.simulation().actions();
    return {std::ranges::lower_bound(actions, state().frame, {}, &Action::frame), actions.end()};
}

bool Game::isPastLimit(const Action::Operation& operation) const {
    const auto* run = std::get_if<BlockRun>(&operation);
    return run != nullptr && run->size() > limits::blocks - state().standing.size();
}

Result<void> Game::act(Action::Operation operation) {
    if (isPastLimit(operation)) {
        return failure("", Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
    }
    if (state().frame < lastFrame()) {
        dropFuture();
    }
    history_.insert(std::move(operation));
    return {};
}

bool Game::wouldAct(const Action::Operation& operation) const {
    return !isPastLimit(operation) && corbel::wouldAct(operation, level(), state());
}

std::optional<int> Game::left(Gear gear) const {
    const std::optional<Challenge>& challenge = level().challenge;
    if (!challenge) {
        return std::nullopt;
    }
    const auto spendsIt = [&](const Action& action) {
        return action.frame == state().frame && gearSpentBy(action.operation) == gear;
    };
    const auto pending = state().frame < lastFrame() ? 0 : std::ranges::count_if(actionsToCome(), spendsIt);
    return std::max(0, challenge->tools[gear] - state().score.used[gear] - static_cast<int>(pending));
}

Result<GearAction> Game::plan(Gear gear, const GearUser& user) {
    if (left(gear) == 0) {
        return failure("", Text::tr("You have none of these left"));
    }
    GearHints unseen;
    return planGear(gear, user, world(), ground(), unseen);
}

void Game::step() {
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

std::pair<EventIndex, EventIndex> Game::lastEvents() const {
    return {(hasStepped_ ? before_ : state()).events.size(), state().events.size()};
}

std::vector<EffectEvent> Game::lastEffects() const {
    std::vector<EffectEvent> effects;
    if (hasStepped_) {
        addEffects(before_, state(), history_.simulation().actions(), effects,
                   history_.simulation().forgottenActions());
    }
    return effects;
}

double Game::lastMassOf(PieceId id) const {
    const PieceSet& pieces = id < before_.pieces.nextId() ? before_.pieces : state().pieces;
    return pieces[id].shape ? pieces[id].shape->mass : 0;
}

void Game::seek(int frame) {
    const PieceId known = state().pieces.nextId();
    hasStepped_ = false;
    history_.seek(frame);
    if (state().pieces.nextId() < known) {
        names_.renewFrom(state().pieces.nextId());
    }
}

void Game::dropFuture() {
    history_.replaceFuture(scripted_);
}

std::string Game::snapshot() const {
    const std::span future = actionsToCome();
    const std::size_t past =
        history_.simulation().forgottenActions() + history_.simulation().actions().size() - future.size();
    return snapshotBytes({state(), static_cast<std::uint32_t>(past), {future.begin(), future.end()}}, level(), start_);
}

Result<void> Game::restore(std::string_view bytes) {
    return readSnapshot(bytes, level(), start_).map([&](Snapshot snapshot) {
        scripted_ = std::move(snapshot.future);
        history_.transplant(std::move(snapshot.state), snapshot.pastActions, scripted_);
        hasStepped_ = false;
        names_.renewFrom(0);
    });
}

} // namespace corbel
