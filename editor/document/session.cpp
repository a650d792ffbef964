#include "editor/document/session.h"

#include "engine/core/text.h"

namespace corbel {

void Session::open(Document document) {
    document_ = std::move(document);
    playback_.reset();
    scenario_ = 0;
    support_ = {};
}

std::optional<std::size_t> Session::scenario() const {
    return scenario_ < document_.level().scenarios->size() ? scenario_ : std::nullopt;
}

Playback& Session::startSimulation() {
    const std::optional<std::size_t> index = scenario();
    return startSimulation(index ? (*document_.level().scenarios)[*index] : Scenario());
}

Playback& Session::startSimulation(const Scenario& scenario) {
    playback_ = std::make_unique<Playback>(document_.level(), scenario);
    return *playback_;
}

void Session::keepResult() {
    if (playback_) {
        document_.apply(Text::tr("Keep result"), corbel::keepResult(document_.level(), playback_->state()));
        playback_.reset();
        scenario_.reset();
    }
}

void Session::saveScenario(const std::string& name) {
    Level level = document_.level();
    std::vector<Scenario>& scenarios = level.scenarios.edit();
    const std::size_t index = std::ranges::find(scenarios, name, &Scenario::name) - scenarios.begin();
    scenarios.resize(std::max(scenarios.size(), index + 1));
    scenarios[index] = playback_->asScenario(name);
    scenario_ = index;
    document_.apply(Text::tr("Save scenario"), std::move(level));
}

WorldView Session::world() {
    const Level& level = document_.level();
    if (playback_) {
        const SimulationState& state = playback_->state();
        return {level.materials, state.terrain, state.standing, *state.damage, state.pieces};
    }
    if (!level.rubble.sameAs(rubbleSource_.rubble) || !level.materials.sameAs(rubbleSource_.materials)) {
        rubbleSource_ = {.materials = level.materials, .rubble = level.rubble};
        rubble_ = keptPieces(level);
    }
    return {level.materials, level.terrain, level.blocks, *level.damage, rubble_};
}

GroundField& Session::ground() {
    ground_.setTerrain(world().terrain);
    return ground_;
}

const SupportMap& Session::support() {
    support_.update(world().standing, ground());
    return support_;
}

} // namespace corbel
