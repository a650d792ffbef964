#include "editor/document/session.h"

#include "editor/document/edits/thing_bounds.h"
#include "engine/core/text.h"

namespace corbel {

void Session::open(Document document) {
    document_ = std::move(document);
    stopSimulation();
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
        lastBuilding_ = edit->added.firstIn({cells.min, {cells.max.x, cells.min.y + 1, cells.max.z}})->kind.building;
    }
    return true;
}

Box Session::selectedBlocksBounds() {
    if (const BlockGrid& blocks = document_.selection().blocks; !selectionBounds_.first.sameAs(blocks)) {
        selectionBounds_ = {blocks, blocks.bounds()};
    }
    return selectionBounds_.second;
}

Box Session::selectionBounds() {
    Box bounds = boundsOf(document_.selection().objects, document_.level());
    bounds.include(selectedBlocksBounds());
    return bounds;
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

void Session::stopSimulation() {
    run_.reset();
    startNewRun();
}

void Session::act(Action::Operation operation) {
    if (!run_) {
        scenario_.reset();
        startSimulation();
    }
    playback()->act(std::move(operation));
}

void Session::keepResult() {
    if (run_) {
        playback()->wait();
        // The chosen scenario is not the one that the run began with if it was saved from this very run.
        const Scenario applied = scenario() ? chosenScenario() : playback()->scenario();
        document_.replace(Text::tr("Keep result"), corbel::keepResult(document_.level(), playback()->state(), applied));
        stopSimulation();
        scenario_.reset();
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
        document_.apply(Text::tr("Save scenario"), std::move(level));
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
    document_.apply(Text::tr("Delete scenario"), std::move(level));
}

GroundField& Session::ground() {
    ground_.setTerrain(world().terrain);
    return ground_;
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
