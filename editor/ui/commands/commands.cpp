#include "editor/ui/commands/commands.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"

#include "editor/ui/commands/command_search.h"
#include "editor/ui/commands/shortcuts.h"
#include "editor/ui/shell/preferences.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QProcess>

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
    addToolBars();
}

Commands::~Commands() {
    delete welcome_;
    qDeleteAll(window_.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(window_.findChildren<QToolBar*>());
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
    for (const auto& [name, title] : {std::pair{"bell-tower", tr("Bell tower")},
                                      {"village", tr("Hillside village")},
                                      {"castle", tr("Castle")},
                                      {"river-house", tr("House by the river")},
                                      {"timber-street", tr("Timber street and steel bridge")},
                                      {"demolition-site", tr("Demolition site: steel and concrete")},
                                      {"quake-street", tr("Earthquake street: masonry, timber and concrete")},
                                      {"gorge", tr("Gorge")},
                                      {"street", tr("Harbour street at night")},
                                      {"classic-playground", tr("Playground under the classic rules")}}) {
        add(examples, QString("example-") + name, title, {}, [this, name] { files_.openExample(name); });
    }
    examples->addSeparator();
    add(examples, "laws", tr("Laws of the physics…"), {}, [this] { Q_EMIT lawsWanted(); });
    QAction* recover = add(menu, "recover", tr("Re&cover unsaved work…"), {}, [this] { files_.recover(); });
    connect(menu, &QMenu::aboutToShow, recover, [this, recover] { recover->setEnabled(files_.canRecover()); });
    add(menu, "import", tr("&Import…"), {tr("Ctrl+I")}, [this] { files_.chooseAndImport(); });
    QMenu* exports = menu->addMenu(tr("E&xport"));
    add(exports, "export", tr("&Model for a game engine…"), {tr("Ctrl+Shift+E")},
        [this] { files_.chooseAndExport(".glb"); });
    add(exports, "export-minecraft", tr("M&inecraft…"), {}, [this] { files_.chooseAndExport(".schem"); });
    add(exports, "export-page", tr("&Web page…"), {}, [this] { files_.chooseAndExport(".html"); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {QKeySequence::Save}, [this] { files_.save(); });
    add(menu, "save-as", tr("Save &as…"), {tr("Ctrl+Shift+S")}, [this] { files_.saveAs(); });
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { window_.close(); });
}

void Commands::showWelcome() {
    welcome_->ask(tr("Press %1 to see what falls, and %2 to go back to editing.\n"
                     "Drag with the left button to build, and with Shift to erase.\n"
                     "Hold the right button to look around, and fly with W, A, S and D.")
                      .arg(keyOf("play"), keyOf("stop")),
                  {{"welcome-challenges", tr("Challenges"), [this] { Q_EMIT challengesWanted(); }},
                   {"all-controls", tr("All controls"), [this] { showControls(); }},
                   {"got-it", tr("Got it"), [] { preferences::showsWelcome.set(false); }}});
}

void Commands::showControls() {
    showMessage(&window_, QMessageBox::NoIcon,
                tr("Right button: look around, with W, A, S, D, Q and E to fly and Shift to hurry\n"
                   "Middle button: pan\nAlt or Ctrl + right button: orbit\nWheel: zoom toward the cursor"),
                tr("Left button: use the tool, and drag for more\nWheel, while dragging: height or depth\n"
                   "Shift + left button: the opposite, such as erase or dig\n"
                   "Alt + left button: pick up material, size and shape\nEsc: cancel a drag, or deselect\n\n"
                   "The menus show all other keys, and the preferences change them. %1 finds any command.")
                    .arg(keyOf("find-command")));
}

void Commands::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, "find-command", tr("&Find a command…"), {tr("Ctrl+Shift+P"), tr("F3")}, [this] {
        if (CommandSearch search(*window_.menuBar(), &window_); search.exec() == QDialog::Accepted) {
            QTimer::singleShot(0, search.chosen(), &QAction::trigger);
        }
    });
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

void Commands::addToolBars() {
    const auto addBar = [this](const QString& name, const QString& title, Qt::ToolBarArea area) {
        auto* bar = new QToolBar(title);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({22, 22});
        window_.addToolBar(area, bar);
        return bar;
    };
    QToolBar* bar = addBar("tool-bar", tr("Tool bar"), Qt::TopToolBarArea);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto addGroup = [&](const QStringList& names, bool hasTexts) {
        for (const QString& name : names) {
            action(name)->setPriority(hasTexts ? QAction::NormalPriority : QAction::LowPriority);
            bar->addAction(action(name));
        }
    };
    const auto addGap = [&] {
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(gap);
    };
    addGroup({"new", "open", "import", "save"}, false);
    bar->addSeparator();
    addGroup({"undo", "redo"}, false);
    addGap();
    addGroup({"stop", "simulate", "walk"}, true);
    bar->addSeparator();
    addGroup({"play"}, true);
    bar->addSeparator();
    addGroup({"challenges"}, true);
    action("challenges")->setIconText(tr("Challenges"));
    addGap();
    addGroup({"view-perspective", "view-top", "view-front", "view-side", "view-split", "grid", "figure"}, false);
    bar->addSeparator();
    addGroup({"find-command"}, false);

    QToolBar* strip = addBar("tool-strip", tr("Tools"), Qt::LeftToolBarArea);
    for (const ToolKind kind : allTools()) {
        if (kind == ToolKind::Terrain || kind == ToolKind::Entity || kind == ToolKind::Measure) {
            strip->addSeparator();
        }
        if (const ToolInfo& tool = infoOf(kind); tool.label != nullptr) {
            strip->addAction(action(tool.name));
        }
    }
}

} // namespace corbel
