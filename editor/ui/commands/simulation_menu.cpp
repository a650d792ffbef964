#include "editor/ui/commands/commands.h"

#include "editor/ui/commands/shortcuts.h"
#include "editor/ui/docks/testing/scenario_dialog.h"
#include "editor/ui/forcing/forcing_commands.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/testing/comparison_dialog.h"
#include "editor/ui/testing/film_dialog.h"

#include <QFileInfo>
#include <QMenuBar>

namespace corbel {

void Commands::saveScenario() {
    editor_.pause();
    Session& session = editor_.session();
    session.playback()->wait();
    std::string name;
    for (std::size_t number = 1; name.empty() || editor_.level().findScenario(name) != nullptr; ++number) {
        name = tr("Scenario %1").arg(editor_.level().scenarios->size() + number).toStdString();
    }
    ScenarioDialog dialog(editor_.level(), session.playback()->asScenario(name), std::nullopt, &window_);
    if (dialog.exec() == QDialog::Accepted) {
        editor_.change([&] { session.saveScenario(dialog.scenario(), dialog.index()); });
        Q_EMIT dockWanted("scenarios");
    }
}

void Commands::addOverlayMenu(QMenu* parent) {
    overlayMenu_ = parent->addMenu(tr("&Overlays"));
    const std::array texts{tr("&Contacts and their normals"),
                           tr("&Velocities"),
                           tr("Centres of &mass"),
                           tr("&Paths"),
                           tr("&Sleep: moving is yellow, rubble blue"),
                           tr("&Worst loads of a quake or wind")};
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const auto overlay = static_cast<MotionOverlay>(index);
        const auto shown = [=, this] { return editor_.view().motion.has(overlay); };
        addChoice(overlayMenu_, "overlay-" + QString::fromUtf8(motionOverlayNames[index]), texts[index], {}, shown,
                  [=, this] {
                      editor_.view().motion.set(overlay, !shown());
                      if (overlay == MotionOverlay::WorstLoads) {
                          editor_.view().overlay = shown() ? Overlay::Utilisation : Overlay::None;
                      }
                  });
    }
    const auto damage = [this] { return editor_.view().overlay == Overlay::Damage; };
    addChoice(overlayMenu_, "overlay-damage", tr("&Damage"), {}, damage,
              [=, this] { editor_.view().overlay = damage() ? Overlay::None : Overlay::Damage; });
}

void Commands::addModes(QMenu* menu) {
    const auto addMode = [&](const QString& name, const QString& text, const QString& key, ModeKind mode,
                             const std::function<void()>& enter) {
        QAction* made = add(menu, name, text, {key}, enter);
        made->setCheckable(true);
        const auto showState = [=, this] { made->setChecked(editor_.session().mode().kind() == mode); };
        editor_.follow(Change::Mode, made, showState);
        connect(made, &QAction::triggered, made, showState);
    };
    addMode("stop", tr("E&dit mode"), tr("Shift+F5"), ModeKind::Edit, [this] {
        if (editor_.isSimulating()) {
            editor_.stopSimulating();
        }
    });
    addMode("simulate", tr("S&imulate mode"), tr("F5"), ModeKind::Simulate, [this] {
        if (const Player* player = editor_.player()) {
            viewport_.camera() = Camera::looking(player->ray().origin, player->ray().at(1));
        }
        if (editor_.session().mode().kind() != ModeKind::Simulate || editor_.isReplaying()) {
            editor_.review();
        }
    });
    addMode("walk", tr("P&lay mode"), tr("Ctrl+F5"), ModeKind::Play, [this] { editor_.walk(viewport_.camera()); });
}

void Commands::addSimulationMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Simulation"));
    const auto enableWhileSimulating = [this](QAction* made) {
        enableWhen(made, Change::Mode, [this] { return editor_.isSimulating(); });
    };
    addModes(menu);
    add(menu, "challenges", tr("Play a c&hallenge…"), {tr("Ctrl+Shift+F5")}, [this] { Q_EMIT challengesWanted(); });
    add(menu, "edit-challenge", tr("&Make a challenge"), {}, [this] {
        if (editor_.player() != nullptr) {
            editor_.stopSimulating();
        }
        Q_EMIT dockWanted("challenge");
    });
    menu->addSeparator();
    QAction* play = add(menu, "play", tr("R&un"), {tr("Space"), tr("P")}, [this] { editor_.playOrPause(); });
    editor_.follow(Change::Transport, play, [=, this] {
        if (const QString text = editor_.isPlaying() ? tr("&Pause") : tr("R&un"); text != play->text()) {
            setTextAndTip(play, text);
            play->setIcon(themedIcon(editor_.isPlaying() ? "pause" : "play"));
        }
    });
    enableWhileSimulating(add(menu, "step", tr("S&tep"), {tr(".")}, [this] { editor_.stepBy(1); }));
    enableWhileSimulating(add(menu, "step-back", tr("Step &back"), {tr(",")}, [this] { editor_.stepBy(-1); }));
    enableWhileSimulating(add(menu, "reset", tr("&Reset"), {tr("R")}, [this] { editor_.reset(); }));

    menu->addSeparator();
    QAction* detonate = add(menu, "detonate", tr("Deto&nate charges"), {tr("U")}, [this] { editor_.detonate(); });
    enableWhen(detonate, Change::Level, [this] { return !editor_.level().entities.empty(); });
    for (QAction* made :
         {add(menu, "quake", tr("&Earthquake…"), {}, [this] { askForQuake(editor_, &window_); }),
          add(menu, "wind", tr("Wind…"), {}, [this] { askForWind(editor_, &window_); }),
          add(menu, "sweep", tr("Sweep the stren&gth…"), {}, [this] { showSweep(editor_, &window_); })}) {
        enableWhen(made, Change::Mode, [this] { return canStartForcing(editor_); });
    }
    QAction* why = add(menu, "why", tr("&Why did this fall?"), {tr("Y")}, [this] {
        editor_.pause();
        editor_.session().inspection().explain();
        Q_EMIT dockWanted("events");
        editor_.announce(Change::Inspection);
    });
    enableWhen(why, worldChanges | Change::Inspection, [this] {
        const Inspection& inspection = editor_.session().inspection();
        return editor_.isSimulating() && (inspection.event() != nullptr || inspection.piece() != nullptr);
    });
    addOverlayMenu(menu);

    menu->addSeparator();
    QAction* keep = add(menu, "keep", tr("&Keep result"), {},
                        [this] { editor_.change([this] { editor_.session().keepResult(); }); });
    QAction* save = add(menu, "save-scenario", tr("Save as &scenario…"), {}, [this] { saveScenario(); });
    add(menu, "compare", tr("&Compare with an older version…"), {},
        [this] { ComparisonDialog::chooseAndShow(editor_, FileCommands::lastFolder(), &window_); });
    QAction* film = add(menu, "film", tr("Export &film…"), {}, [this] {
        FilmDialog::askAndFilm(editor_, viewport_.camera(), viewport_.size(),
                               FileCommands::lastFolder() + "/" + QFileInfo(files_.levelName()).baseName(), &window_);
    });
    // These need the frame that was asked for, and waiting for it could freeze the window for a whole load solve.
    for (QAction* made : {keep, save, film}) {
        enableWhen(made, Change::Mode | Change::Transport,
                   [this] { return editor_.isSimulating() && !editor_.session().playback()->isWaiting(); });
    }
    for (const char* name : {"step", "step-back", "reset", "why", "keep", "save-scenario"}) {
        setKeyScope(action(name), KeyScope::Simulating);
    }
}

} // namespace corbel
