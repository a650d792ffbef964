#include "editor/ui/shell/main_window.h"

#include "editor/ui/docks/design/build_dock.h"
#include "editor/ui/docks/design/chisel_dock.h"
#include "editor/ui/docks/design/library_dock.h"
#include "editor/ui/docks/design/materials_dock.h"
#include "editor/ui/docks/design/support_dock.h"
#include "editor/ui/docks/design/terrain_dock.h"
#include "editor/ui/docks/design/world_dock.h"
#include "editor/ui/docks/houses/outliner_dock.h"
#include "editor/ui/docks/testing/challenge_dock.h"
#include "editor/ui/docks/testing/conditions_dock.h"
#include "editor/ui/docks/testing/events_dock.h"
#include "editor/ui/docks/testing/inspector_dock.h"
#include "editor/ui/docks/testing/scenarios_dock.h"
#include "editor/ui/docks/testing/simulation_dock.h"
#include "editor/ui/docks/things/property_table.h"
#include "editor/ui/docks/things/things_dock.h"
#include "editor/ui/forcing/forcing_commands.h"
#include "editor/ui/forcing/quake_dialog.h"
#include "editor/ui/platform/keyboard_layout.h"
#include "editor/ui/shell/preferences.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dock_title.h"

#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

#include "editor/document/selection_commands.h"
#include "editor/ui/docks/houses/building_inspector.h"
#include <QScrollArea>

namespace corbel {
namespace {

/// For a form that may be higher than its dock.
QWidget* scrolling(QWidget* form) {
    auto* area = new QScrollArea;
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

MainWindow::MainWindow()
    : viewport_(new Viewport(editor_, this)), help_(new QLabel), counts_(new QLabel), place_(new QLabel) {
    setCentralWidget(viewport_);
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    resize(QSize(1600, 900).boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    layouts_.load();
    addControls();
    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(help_, 1);
    for (QLabel* label : {place_, counts_}) {
        label->setContentsMargins(8, 0, 8, 0);
        statusBar()->addPermanentWidget(label);
    }
    editor_.follow(Change::File, this, [this] { showTitle(); });
    editor_.follow(Change::Brush | Change::Mode, this, [this] { help_->setText(toolHelp()); });
    editor_.follow(worldChanges | Change::Selection, this, [this] { showCounts(); });
    editor_.follow(Change::Mode, this,
                   [this] { layouts_.show(editor_.isReplaying() ? ModeKind::Play : editor_.session().mode().kind()); });
    place_->setObjectName("pointed-place");
    // A label whose width followed its text would lay the window out anew in every frame.
    place_->setFixedWidth(fontMetrics().horizontalAdvance("(-000.00, -000.00, -000.00)") + 16);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(viewport_, &Viewport::pointed, this,
            [this](const std::optional<Vec3>& point) { place_->setText(point ? Wording::place(*point) : QString()); });
    connect(&files_, &FileCommands::saved, this,
            [this](const QString& path) { statusBar()->showMessage(tr("Saved %1").arg(path), 4000); });

    viewport_->setFocus();
    editor_.announce(allChanges);
}

MainWindow::~MainWindow() {
    // They refer to the editor, which would go before them.
    editor_.blockSignals(true);
    playControls_.reset();
    removeControls();
    delete viewport_;
}

void MainWindow::removeControls() {
    qDeleteAll(findChildren<QDockWidget*>());
    commands_.reset();
}

void MainWindow::addControls() {
    commands_ = std::make_unique<Commands>(*this, editor_, files_, *viewport_);
    // Until they are tabbed, the docks lie one above the other, and push the window past the edge of the screen.
    const QSize wanted = size();
    addDocks();
    layout()->activate();
    resize(wanted);
    viewport_->setAccessibleName(tr("Level view"));
    connect(commands_.get(), &Commands::challengesWanted, games_, &GameScreens::chooseChallenge, Qt::QueuedConnection);
    connect(commands_.get(), &Commands::lawsWanted, laws_, &LawGallery::choose, Qt::QueuedConnection);
    connect(commands_.get(), &Commands::layoutResetWanted, this, [this] { layouts_.reset(); });
    // Queued, since the menu that asks for it is among what goes.
    connect(
        commands_.get(), &Commands::languageChanged, this,
        [this] {
            layouts_.keepShown();
            removeControls();
            addControls();
            viewport_->setFocus();
            editor_.announce(allChanges);
        },
        Qt::QueuedConnection);
}

void MainWindow::welcome() {
    if (preferences::showsWelcome() && !editor_.isSimulating()) {
        commands_->showWelcome();
    }
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* contents,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name + "-dock");
    dock->setWidget(contents);
    dock->setTitleBarWidget(new DockTitle(*this, *dock));
    if (contents->layout() != nullptr && area == Qt::RightDockWidgetArea) {
        contents->layout()->setContentsMargins(6, 2, 6, 6);
    }
    const auto refreshTitles = [this] {
        for (const QDockWidget* other : findChildren<QDockWidget*>()) {
            static_cast<DockTitle*>(other->titleBarWidget())->refresh();
        }
    };
    // Queued, since the dock has not yet settled in its place.
    connect(dock, &QDockWidget::dockLocationChanged, dock, refreshTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::visibilityChanged, dock, refreshTitles, Qt::QueuedConnection);
    addDockWidget(area, dock);
    commands_->dockMenu()->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::addInspector() {
    auto* pages = new QStackedWidget;
    auto* properties = new PropertyTable(editor_);
    pages->addWidget(new InspectorDock(editor_));
    pages->addWidget(properties);
    auto* building = new QScrollArea;
    building->setWidget(new BuildingInspector(editor_));
    building->setWidgetResizable(true);
    building->setFrameShape(QFrame::NoFrame);
    pages->addWidget(building);
    QDockWidget* dock = addDock("inspector", tr("Inspector"), pages);
    editor_.follow(Change::Selection | Change::Inspection | Change::Mode, dock, [=, this] {
        const bool showsThing = properties->hasFields() && editor_.session().inspection().target() == Inspected();
        // A building of one block is shown as that block.
        const bool showsBuilding = !editor_.isSimulating() &&
                                   editor_.session().document().selection().blocks.size() > 1 &&
                                   selectedBuilding(editor_.session());
        pages->setCurrentIndex(showsBuilding ? 2 : static_cast<int>(showsThing));
        if (showsThing) {
            dock->raise();
        }
    });
    // A follower is copied for each call, so what it remembers must be shared.
    const auto last = std::make_shared<Inspected>(editor_.session().inspection().target());
    editor_.follow(Change::Inspection, dock, [=, this] {
        const Inspected& inspected = editor_.session().inspection().target();
        if (std::exchange(*last, inspected) != inspected && editor_.isSimulating() && inspected != Inspected() &&
            !inspected.action && !inspected.joint) {
            dock->raise();
        }
    });
}

void MainWindow::addDocks() {
    addDock("build", tr("Build"), scrolling(new BuildDock(editor_, *commands_)));
    addDock("chisel", tr("Chisel"), scrolling(new ChiselDock(editor_)));
    addDock("events", tr("Events"), new EventsDock(editor_, *commands_));
    addDock("terrain", tr("Terrain"), scrolling(new TerrainDock(editor_, *commands_)));
    addDock("world", tr("World"), scrolling(new WorldDock(editor_)));
    addDock("conditions", tr("Conditions"), new ConditionsDock(editor_));
    addDock("materials", tr("Materials"), new MaterialsDock(editor_));
    addDock("library", tr("Library"), new LibraryDock(editor_, *commands_, files_));
    addDock("things", tr("Things"), new ThingsDock(editor_));
    addDock("buildings", tr("Outliner"), new OutlinerDock(editor_, *commands_));
    addDock("support", tr("Support"), new SupportDock(editor_));
    addInspector();
    addDock("scenarios", tr("Scenarios"), new ScenariosDock(editor_));
    addDock("challenge", tr("Challenge"), scrolling(new ChallengeDock(editor_, *commands_)), Qt::LeftDockWidgetArea);
    addDock("simulation", tr("Timeline"), new SimulationDock(editor_, *commands_), Qt::BottomDockWidgetArea);
    arrangeDocks();
    raiseDocksOnDemand();
}

void MainWindow::arrangeDocks() {
    const auto dock = [this](const char* name) { return findChild<QDockWidget*>(name + QString("-dock")); };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const std::vector<const char*>& group :
         {std::vector{"build", "chisel", "events", "terrain", "world", "conditions"},
          std::vector{"materials", "library", "things"},
          std::vector{"buildings", "support", "inspector", "scenarios"}}) {
        for (std::size_t index = 1; index < group.size(); ++index) {
            tabifyDockWidget(dock(group[index - 1]), dock(group[index]));
        }
    }
    resizeDocks({dock("build"), dock("challenge")}, {316, 316}, Qt::Horizontal);
    resizeDocks({dock("build"), dock("materials"), dock("buildings"), dock("simulation")}, {280, 225, 305, 130},
                Qt::Vertical);
    layouts_.adoptDocks();
}

void MainWindow::showDock(const QString& name) {
    auto* dock = findChild<QDockWidget*>(name + "-dock");
    dock->setVisible(editor_.player() == nullptr);
    dock->raise();
}

void MainWindow::raiseDocksOnDemand() {
    for (const char* tool : {"blocks", "paint"}) {
        connect(commands_->action(tool), &QAction::triggered, findChild<QDockWidget*>("materials-dock"),
                &QWidget::raise);
    }
    // The settings of what the Form tool picks are in one of two docks.
    editor_.follow(Change::Selection, commands_.get(), [this] {
        if (const Selection& selection = editor_.session().document().selection(); selection.form || selection.path) {
            showDock(selection.path ? "terrain" : "build");
        }
    });
    for (const ToolKind kind : allTools()) {
        if (const ToolInfo& tool = infoOf(kind); tool.dock != nullptr) {
            connect(commands_->action(tool.name), &QAction::triggered, commands_.get(), [this, kind, name = tool.dock] {
                // While simulating, blocks are broken and not shaped.
                if (!editor_.isSimulating() || kind != ToolKind::Blocks) {
                    showDock(name);
                }
            });
        }
    }
    connect(&editor_, &Editor::conditionsWanted, commands_.get(), [this] { showDock("conditions"); });
    connect(commands_.get(), &Commands::dockWanted, this, &MainWindow::showDock);
}

QString MainWindow::toolHelp() {
    const ToolInfo& tool = infoOf(editor_.brush().tool);
    const ToolInfo::Use& use = tool.useIn(editor_.session().mode().kind());
    QString help = QString::fromStdString(use.help != nullptr ? use.help() : tool.editing.help());
    for (const char* command : tool.helpKeys) {
        help = help.arg(commands_->keyOf(command));
    }
    return help;
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Corbel").arg(files_.levelName().replace("[*]", "[*][*]")));
    setWindowModified(editor_.session().document().isModified());
}

void MainWindow::showCounts() {
    const QString blocks = tr("%Ln block(s)", nullptr, static_cast<int>(editor_.session().world().standing.size()));
    const bool selects = !editor_.session().document().selection().blocks.empty() && !editor_.isSimulating();
    counts_->setText(
        selects ? tr("%1, %L2 selected").arg(blocks).arg(editor_.session().document().selection().blocks.size())
                : blocks);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
    if (event->isAccepted()) {
        QSettings().setValue("geometry", saveGeometry());
        layouts_.store();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const int key = keyForShortcuts(*event);
    for (QAction* action : key != event->key() ? commands_->findChildren<QAction*>() : QList<QAction*>()) {
        if (action->isEnabled() &&
            action->shortcuts().contains(QKeyCombination(event->modifiers(), static_cast<Qt::Key>(key)))) {
            action->trigger();
            return;
        }
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that it was dragged from does not wait on our questions.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (QuakeDialog::isRecord(path) && canStartForcing(editor_)) {
            askForQuake(editor_, this, path);
        } else {
            files_.open(path);
        }
    });
}

} // namespace corbel
