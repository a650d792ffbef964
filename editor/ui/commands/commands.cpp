#include "editor/ui/commands/commands.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"

#include "editor/ui/commands/shortcuts.h"
#include "editor/ui/shell/preferences.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>
#include <QToolBar>

namespace corbel {
Commands::Commands(QMainWindow& window, Editor& editor, FileCommands& files, Viewport& viewport)
    : QObject(&window), window_(window), editor_(editor), files_(files), viewport_(viewport),
      welcome_(new Banner("welcome", &viewport)) {
    addFileMenu();
    addEditMenu();
    addSelectionMenu();
    addToolsMenu();
    addSimulationMenu();
    addViewMenu();
    addHelpMenu();
    addToolBar();
}

Commands::~Commands() {
    delete welcome_;
    qDeleteAll(window_.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete window_.findChild<QToolBar*>();
}

QAction* Commands::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& run) {
    auto* made = new QAction(this);
    made->setObjectName(name);
    made->setIcon(themedIcon(name));
    made->setText(text);
    setUsualKeys(made, keys);
    connect(made, &QAction::triggered, this, run);
    menu->addAction(made);
    return made;
}

QToolButton* Commands::makeButton(const QString& name) const {
    auto* button = new QToolButton;
    button->setObjectName(name + "-button");
    button->setDefaultAction(action(name));
    button->setIconSize({20, 20});
    button->setAccessibleName(action(name)->iconText());
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    return button;
}

QAction* Commands::addChoice(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<bool()>& isOn, const std::function<void()>& run) {
    QAction* made = add(menu, name, text, keys, [this, run] { editor_.change(run); });
    made->setCheckable(true);
    const auto showState = [=] { made->setChecked(isOn()); };
    editor_.follow(Change::Brush | Change::View, made, showState);
    // Qt unchecks a checked action that is chosen again, though nothing has changed.
    connect(made, &QAction::triggered, made, showState);
    return made;
}

void Commands::enableWhen(QAction* action, Changes changes, const std::function<bool()>& isEnabled) {
    editor_.follow(changes, action, [=] { action->setEnabled(isEnabled()); });
}

void Commands::enableWhileEditing(QAction* action, const std::function<bool()>& isEnabled) {
    setKeyScope(action, KeyScope::Editing);
    enableWhen(action, Change::Mode | Change::Level | Change::Selection | Change::Brush | Change::View,
               [=, this] { return !editor_.isSimulating() && isEnabled(); });
}

void Commands::addFileMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), {QKeySequence::New}, [this] { files_.newLevel(); });
    add(menu, "new-window", tr("New &window"), {tr("Ctrl+Shift+N")},
        [] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {"--new"}); });
    add(menu, "open", tr("&Open…"), {QKeySequence::Open}, [this] { files_.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles()) {
            recent->addAction(QString(path).replace("&", "&&"), this, [this, path] { files_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(tr("Open an &example"));
    for (const auto& [name, title] : {std::pair{"bell-tower", tr("Bell tower playground")},
                                      {"village", tr("Hillside village")},
                                      {"castle", tr("Castle")},
                                      {"gorge", tr("Gorge")},
                                      {"street", tr("Harbour street at night")}}) {
        add(examples, QString("example-") + name, title, {}, [this, name] { files_.openExample(name); });
    }
    QAction* recover = add(menu, "recover", tr("Re&cover unsaved work…"), {}, [this] { files_.recover(); });
    connect(menu, &QMenu::aboutToShow, recover, [this, recover] { recover->setEnabled(files_.canRecover()); });
    add(menu, "import", tr("&Import…"), {tr("Ctrl+I")}, [this] { files_.chooseAndImport(); });
    add(menu, "export", tr("E&xport…"), {tr("Ctrl+Shift+E")}, [this] { files_.chooseAndExport(); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {QKeySequence::Save}, [this] { files_.save(); });
    add(menu, "save-as", tr("Save &as…"), {tr("Ctrl+Shift+S")}, [this] { files_.saveAs(); });
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { window_.close(); });
}

void Commands::addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("Lan&guage"));
    const auto addLanguage = [&](const QString& code, const QString& name) {
        QAction* choice = add(menu, "language-" + code, name, {}, [this, code] {
            QSettings().setValue(languageKey, code);
            applyLanguage();
            Q_EMIT languageChanged();
        });
        choice->setCheckable(true);
        choice->setChecked(QSettings().value(languageKey).toString() == code);
    };
    addLanguage("", tr("As the system"));
    addLanguage("en", "English");
    addLanguage("de", "Deutsch");
    addLanguage("ja", "日本語");
    menu->addSeparator();
    menu->addAction(tr("German and Japanese are model-translated"))->setEnabled(false);
}

void Commands::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    add(menu, "frame", tr("&Frame the selection or the level"), {tr("F")}, [this] {
        if (editor_.hasSelection() && !editor_.isSimulating()) {
            Q_EMIT editor_.placeWanted(subject());
        } else {
            viewport_.frameLevel();
        }
    });
    const auto marching = [this] { return editor_.view().mesher == Mesher::MarchingCubes; };
    addChoice(menu, "mesher", tr("&Marching cubes"), {tr("M")}, marching,
              [=, this] { editor_.view().mesher = marching() ? Mesher::SurfaceNets : Mesher::MarchingCubes; });
    addChoice(
        menu, "wireframe", tr("&Wireframe"), {tr("L")}, [this] { return viewport_.isWireframe(); },
        [this] { viewport_.setWireframe(!viewport_.isWireframe()); });

    QMenu* qualities = menu->addMenu(tr("&Quality"));
    auto* group = new QActionGroup(this);
    const auto addQuality = [&](const QString& name, const QString& text, std::optional<Quality> quality) {
        QAction* choice = group->addAction(add(qualities, "quality-" + name, text, {}, [=, this] {
            QSettings().setValue("quality", name);
            viewport_.setQuality(quality);
        }));
        choice->setCheckable(true);
        if (QSettings().value("quality", "automatic") == name) {
            choice->trigger();
        }
    };
    addQuality("automatic", tr("&Automatic"), std::nullopt);
    addQuality("low", tr("&Low"), Quality::Low);
    addQuality("high", tr("&High"), Quality::High);

    menu->addSeparator();
    addLanguageMenu(menu);
    dockMenu_ = menu->addMenu(tr("&Docks"));
    add(menu, "reset-layout", tr("&Reset layout"), {}, [this] { Q_EMIT layoutResetWanted(); });
}

void Commands::showWelcome() {
    welcome_->ask(tr("Press %1 to see what falls, and %2 to go back to editing.\n"
                     "Drag with the left button to build, and with Shift to erase.\n"
                     "Hold the right button to look around, and fly with W, A, S and D.")
                      .arg(keyOf("play"), keyOf("stop")),
                  {{"all-controls", tr("All controls"), [this] { showControls(); }},
                   {"got-it", tr("Got it"), [] { preferences::showsWelcome.set(false); }}});
}

void Commands::showControls() {
    showMessage(&window_, QMessageBox::NoIcon,
                tr("Right button: look around, with W, A, S, D, Q and E to fly and Shift to hurry\n"
                   "Middle button: pan\nAlt or Ctrl + right button: orbit\nWheel: zoom toward the cursor"),
                tr("Left button: use the tool, and drag for more\nWheel, while dragging: height or depth\n"
                   "Shift + left button: the opposite, such as erase or dig\n"
                   "Alt + left button: pick up material, size and shape\nEsc: cancel a drag, or deselect\n\n"
                   "The menus show all other keys, and the preferences change them."));
}

void Commands::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, "controls", tr("&Controls"), {QKeySequence::HelpContents}, [this] { showControls(); });
    add(menu, "about", tr("&About Corbel"), {}, [this] {
        showMessage(
            &window_, QMessageBox::Information, tr("Corbel %1").arg(QCoreApplication::applicationVersion()),
            tr("An editor for block buildings that stand or fall, under the MIT licence. It uses Qt %1 under the LGPL.")
                .arg(qVersion()));
    });
    editor_.follow(Change::Mode | Change::File, welcome_, [this] {
        if (editor_.isSimulating() || editor_.session().document().isModified()) {
            welcome_->hide();
        }
    });
}

void Commands::addToolBar() {
    QToolBar* bar = window_.addToolBar(tr("Tool bar"));
    bar->setObjectName("tool-bar");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QStringList tools;
    QStringList demolition;
    for (const ToolKind kind : allTools()) {
        if (const ToolInfo& tool = infoOf(kind); tool.label != nullptr) {
            (tool.startsSimulation ? demolition : tools) += tool.name;
        }
    }
    for (const QStringList& group : {QStringList{"new", "open", "import", "save"},
                                     {"undo", "redo"},
                                     tools,
                                     demolition,
                                     {"play", "walk", "stop"}}) {
        for (const QString& name : group) {
            action(name)->setPriority(bar->actions().size() < 7 || name == "spawn" || name == "zone"
                                          ? QAction::LowPriority
                                          : QAction::NormalPriority);
            bar->addAction(action(name));
        }
        bar->addSeparator();
    }
}

} // namespace corbel
