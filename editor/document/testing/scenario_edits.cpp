#include "editor/document/testing/scenario_edits.h"

#include "engine/core/text.h"

namespace corbel {
namespace {

std::vector<Action> inOrder(std::vector<Action> actions) {
    std::ranges::stable_sort(actions, {}, &Action::frame);
    return actions;
}

/// A varied run may take longer to come to rest, so it gets some room.
int framesFor(int reached) {
    return std::min(limits::frames, (reached * 3 / 2 / framesPerSecond + 2) * framesPerSecond);
}

std::string freeScenarioName(const Level& level) {
    std::string name;
    for (std::size_t number = level.scenarios->size() + 1; name.empty() || level.findScenario(name) != nullptr;
         ++number) {
        name = Text::tr("Scenario {0}", number);
    }
    return name;
}

void giveActions(Scenario& scenario, std::vector<Action> actions) {
    scenario.actions = inOrder(std::move(actions));
    if (!scenario.actions.empty() && scenario.actions.back().frame >= scenario.frames) {
        scenario.frames = framesFor(scenario.actions.back().frame);
    }
}

} // namespace

Scenario scenarioOfRun(Session& session) {
    Scenario scenario = session.chosenScenario();
    if (!session.scenario()) {
        scenario.name = freeScenarioName(session.document().level());
    }
    if (Playback* playback = session.playback()) {
        playback->wait();
        // Those of a varied run differ from the scenario's without being new.
        const std::vector<Action>& actions = *playback->record().actions;
        if (!session.scenario() ||
            (actions != inOrder(playback->scenario().actions) && actions != inOrder(scenario.actions))) {
            giveActions(scenario, actions);
            scenario.frames = std::max(scenario.frames, framesFor(playback->frame()));
        }
    }
    return scenario;
}

void setConditions(Session& session, std::vector<Condition> conditions) {
    Scenario scenario = scenarioOfRun(session);
    scenario.conditions = std::move(conditions);
    for (const Condition& condition : scenario.conditions) {
        scenario.frames = std::max(scenario.frames, condition.frame.value_or(0));
    }
    session.saveScenario(std::move(scenario), session.scenario());
}

void keepDroppedRuns(Session& session) {
    Level level = session.document().level();
    for (Scenario& run : std::exchange(session.droppedRuns(), {})) {
        run.name = freeScenarioName(level);
        run.frames = framesFor(std::max(run.frames, run.actions.back().frame));
        level.scenarios.edit().push_back(std::move(run));
    }
    session.chooseScenario(level.scenarios->size() - 1);
    session.document().applyToTests(Text::tr("Save scenario"), std::move(level));
}

void setActions(Session& session, std::vector<Action> actions) {
    Scenario scenario = session.chosenScenario();
    giveActions(scenario, std::move(actions));
    if (session.scenario()) {
        session.saveScenario(scenario, session.scenario());
    }
    session.rerun(scenario);
}

} // namespace corbel
