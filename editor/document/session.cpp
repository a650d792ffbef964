#include "editor/document/session.h"

#include "engine/core/text.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/thing_bounds.h"
#include "engine/simulation/keeping/kept_result.h"

namespace corbel {

void Session::open(Document document) {
    aside_.reset();
    show(std::move(document));
}

void Session::visit(Document document) {
    stopSimulation();
    if (!aside_) {
        aside_ = {std::move(document_), scenario_, std::move(droppedRuns_)};
    }
    show(std::move(document));
}

void Session::goBack() {
    Aside own = std::exchange(aside_, std::nullopt).value();
    show(std::move(own.document));
    scenario_ = own.scenario;
    droppedRuns_ = std::move(own.droppedRuns);
}

void Session::show(Document document) {
    document_ = std::move(document);
    endRun();
    droppedRuns_.clear();
    scenario_ = 0;
    ++documentNumber_;
    analysis_.reset();
    ghost_.reset();
    conditions_.setDrawnZone(std::nullopt);
    editing_.setSlice(std::nullopt);
    lastStep_ = {};
    lastBuilding_.reset();
}

bool Session::apply(const std::string& name, const Result<BlockEdit>& edit) {
    if (!edit) {
        notify(edit.error().cause);
    }
    if (!edit || (edit->added.empty() && edit->removed.empty() && edit->things.empty())) {
        return false;
    }
    document_.apply(name, edit->level);
    if (const IntBox cells = edit->added.cells(); !cells.empty()) {
        const Box lowest = toMetres(IntBox{cells.min, {cells.max.x, cells.min.y + 1, cells.max.z}});
        lastBuilding_ = edit->added.blocksNear(lowest).front().kind.building;
    }
    return true;
}

const Session::Selected& Session::selected() {
    if (const BlockGrid& blocks = document_.selection().blocks; !selected_.blocks.sameAs(blocks)) {
        const Frame frame = mainFrameOf(blocks);
        selected_ = {blocks, frame, boundsIn(frame, blocks)};
    }
    return selected_;
}

Box Session::selectionBox() {
    Box box = selectedBlocksBox();
    if (const Box things = boundsOf(document_.selection().objects, document_.level()); !things.empty()) {
        box.include(things.placed(selectionFrame().inverse().pose()));
    }
    return box;
}

Box Session::selectionBounds() {
    const Box box = selectionBox();
    return box.empty() ? box : box.placed(selectionFrame().pose());
}

std::optional<std::size_t> Session::scenario() const {
    return scenario_ < document_.level().scenarios->size() ? scenario_ : std::nullopt;
}

Scenario Session::chosenScenario() const {
    const std::optional<std::size_t> index = scenario();
    return index ? (*document_.level().scenarios)[*index] : Scenario();
}

void Session::startNewRun() {
    ++runNumber_;
    inspection_.set({});
}

Playback& Session::startSimulation(const Scenario& scenario) {
    stopSimulation();
    run_ = std::make_unique<SimulateMode>(*this, std::make_unique<Playback>(document_.level(), scenario));
    return *playback();
}

Player& Session::startPlaying(const Spawn& fallback) {
    stopSimulation();
    scenario_.reset();
    run_ = std::make_unique<PlayMode>(*this, document_.level().spawn.value_or(fallback));
    return *run_->player();
}

void Session::review() {
    run_ = std::make_unique<SimulateMode>(*this, run_->releasePlayback());
    playback()->setPlaying(false);
    playback()->setClockRunning(false);
}

void Session::restart() {
    run_->restart();
    startNewRun();
}

void Session::resume(const Result<Replan>& replan) {
    if (!replan) {
        notify(replan.error().text());
        return;
    }
    play()->resume(*replan);
    startNewRun();
}

void Session::rerun(const Scenario& scenario) {
    const int frame = playback()->frame();
    endRun();
    startSimulation(scenario).seek(frame);
}

std::optional<Scenario> Session::unsavedRun() const {
    if (!run_ || isOnlyVisiting()) {
        return std::nullopt;
    }
    const std::vector<Action>& actions = playback()->actions();
    const auto last = std::find_if(actions.rbegin(), actions.rend(), [](const Action& action) {
        return !isMovement(action.operation) && !std::holds_alternative<EnterAction>(action.operation);
    });
    const auto hasIt = [&](const Scenario& scenario) { return std::ranges::count(scenario.actions, *last) > 0; };
    // The actions of a varied run are in no scenario either, but nobody recorded them.
    const Scenario& begun = playback()->scenario();
    if (last == actions.rend() || (!begun.name.empty() && hasIt(begun)) ||
        std::ranges::any_of(*document_.level().scenarios, hasIt)) {
        return std::nullopt;
    }
    return Scenario{.frames = playback()->frame(), .actions = actions};
}

void Session::stopSimulation() {
    if (std::optional<Scenario> unsaved = unsavedRun()) {
        droppedRuns_.push_back(std::move(*unsaved));
    }
    endRun();
}

void Session::endRun() {
    run_.reset();
    startNewRun();
}

bool Session::canUndo() const {
    return document_.undoName() && (!run_ || (run_->kind() == ModeKind::Simulate && document_.undoesTests()));
}

bool Session::canRedo() const {
    return document_.redoName() && (!run_ || (run_->kind() == ModeKind::Simulate && document_.redoesTests()));
}

void Session::undo() {
    if (const Scenario before = run_ ? chosenScenario() : Scenario(); canUndo()) {
        document_.undo();
        followScenario(before);
    }
}

void Session::redo() {
    if (const Scenario before = run_ ? chosenScenario() : Scenario(); canRedo()) {
        document_.redo();
        followScenario(before);
    }
}

/// A step that added a condition also saved what had been recorded. Taking it back leaves that in the run.
void Session::followScenario(const Scenario& before) {
    if (!run_ || !scenario()) {
        return;
    }
    if (const Scenario now = chosenScenario();
        now.name == before.name && now.conditions == before.conditions && now.actions != before.actions) {
        rerun(now);
    }
}

void Session::act(Action::Operation operation) {
    if (!run_) {
        scenario_.reset();
        startSimulation().setPlaying(true);
    }
    run_->act(std::move(operation));
}

void Session::keepResult() {
    if (run_) {
        playback()->wait();
        // The chosen scenario is not the one that the run began with if it was saved from this very run.
        Scenario applied = scenario() ? chosenScenario() : playback()->scenario();
        applied.actions = playback()->actions();
        document_.replace(Text::tr("Keep result"), corbel::keepResult(document_.level(), playback()->state(), applied));
        endRun();
        // What is left of the run stays chosen, so that it goes on.
        const std::vector<Scenario>& scenarios = *document_.level().scenarios;
        if (scenarios.size() > document_.previous().scenarios->size()) {
            scenario_ = scenarios.size() - 1;
        } else if (chosenScenario().actions.empty()) {
            scenario_.reset();
        }
    }
}

void Session::saveScenario(Scenario scenario, std::optional<std::size_t> index) {
    Level level = document_.level();
    std::vector<Scenario>& scenarios = level.scenarios.edit();
    scenario_ = index.value_or(scenarios.size());
    scenarios.resize(std::max(scenarios.size(), *scenario_ + 1));
    if (index && level.challenge && level.challenge->isSolvedBy(scenarios[*index])) {
        level.challenge->solution = scenario.name;
    }
    scenarios[*scenario_] = std::move(scenario);
    if (scenarios != *document_.level().scenarios) {
        document_.applyToTests(Text::tr("Save scenario"), std::move(level));
    }
}

void Session::removeScenario(std::size_t index) {
    Level level = document_.level();
    std::vector<Scenario>& scenarios = level.scenarios.edit();
    if (level.challenge && level.challenge->isSolvedBy(scenarios[index])) {
        level.challenge->solution.clear();
    }
    scenarios.erase(scenarios.begin() + static_cast<std::ptrdiff_t>(index));
    scenario_.reset();
    document_.applyToTests(Text::tr("Delete scenario"), std::move(level));
}

GroundField& Session::ground() {
    ground_.setTerrain(world().terrain);
    return ground_;
}

FormSite Session::formSite() {
    return {ground(), world().pieces, [this](const Block& block) { return mode().isEditable(block); }};
}

GroundField& Session::shownGround() {
    const WorldView now = world();
    if (!now.slice) {
        return ground();
    }
    slicedGround_.setTerrain(now.shownTerrain());
    return slicedGround_;
}

} // namespace corbel
