#include "editor/ui/forcing/forcing_commands.h"

#include "editor/ui/forcing/quake_dialog.h"
#include "editor/ui/forcing/sweep_dialog.h"
#include "editor/ui/forcing/wind_dialog.h"

namespace corbel {
namespace {

void startForcing(Editor& editor, Action::Operation operation) {
    editor.change([&] {
        editor.session().act(std::move(operation));
        editor.session().playback()->setPlaying(true);
    });
    Q_EMIT editor.viewWanted();
}

/// Long enough for its quakes and winds to end, and for what they fell to land.
int framesToSweep(const Scenario& scenario) {
    constexpr double settling = 8;
    int frames = scenario.frames;
    for (const auto& [frame, operation, unknown] : scenario.actions) {
        const auto* quake = std::get_if<QuakeAction>(&operation);
        const auto* wind = std::get_if<WindAction>(&operation);
        if (quake != nullptr || wind != nullptr) {
            const double seconds = (quake != nullptr ? quake->secondsOrOwn() : wind->seconds) + settling;
            frames = std::max(frames, frame + static_cast<int>(seconds * framesPerSecond));
        }
    }
    return frames;
}

} // namespace

bool canStartForcing(Editor& editor) {
    return editor.session().mode().challenge() == nullptr;
}

void askForQuake(Editor& editor, QWidget* parent, const QString& record) {
    editor.pause();
    QuakeDialog dialog(editor.dockMemory().quake, parent);
    if ((record.isEmpty() || dialog.takeRecord(record)) && dialog.exec() == QDialog::Accepted) {
        startForcing(editor, editor.dockMemory().quake = dialog.quake());
    }
}

void askForWind(Editor& editor, QWidget* parent) {
    editor.pause();
    if (WindDialog dialog(editor.dockMemory().wind, parent); dialog.exec() == QDialog::Accepted) {
        startForcing(editor, editor.dockMemory().wind = dialog.wind());
    }
}

std::optional<Action> askToChangeForcing(Action action, QWidget* parent) {
    bool isAccepted = false;
    if (auto* quake = std::get_if<QuakeAction>(&action.operation)) {
        QuakeDialog dialog(*quake, parent);
        isAccepted = dialog.exec() == QDialog::Accepted;
        *quake = dialog.quake();
    } else {
        WindDialog dialog(std::get<WindAction>(action.operation), parent);
        isAccepted = dialog.exec() == QDialog::Accepted;
        action.operation = dialog.wind();
    }
    return isAccepted ? std::optional(std::move(action)) : std::nullopt;
}

void showSweep(Editor& editor, QWidget* parent) {
    editor.pause();
    Scenario scenario = editor.session().chosenScenario();
    if (const Playback* playback = editor.session().playback();
        playback != nullptr && playback->actions() != scenario.actions) {
        scenario = {.actions = playback->actions()};
        scenario.frames = framesToSweep(scenario);
    }
    if (const StrengthSweep::Step strength = strengthOf(editor.level(), scenario); strength.peak || strength.wind) {
        (new SweepDialog(editor, std::move(scenario), parent))->show();
    } else {
        Q_EMIT editor.noticed(
            SweepDialog::tr("Start an earthquake or a wind first, or choose a scenario that has one"));
    }
}

} // namespace corbel
