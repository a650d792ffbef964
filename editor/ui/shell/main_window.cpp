#include "editor/ui/shell/main_window.h"

#include "editor/ui/docks/design/build_dock.h"
#include "editor/ui/docks/design/buildings_dock.h"
#include "editor/ui/docks/design/chisel_dock.h"
#include "editor/ui/docks/design/materials_dock.h"
#include "editor/ui/docks/design/support_dock.h"
#include "editor/ui/docks/design/terrain_dock.h"
#include "editor/ui/docks/testing/conditions_dock.h"
#include "editor/ui/docks/testing/events_dock.h"
#include "editor/ui/docks/testing/inspector_dock.h"
#include "editor/ui/docks/testing/scenarios_dock.h"
#include "editor/ui/docks/testing/simulation_dock.h"
#include "editor/ui/docks/things/property_table.h"
#include "editor/ui/docks/things/things_dock.h"
#include "editor/ui/platform/keyboard_layout.h"
#include "editor/ui/shell/preferences.h"

#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace corbel {
namespace {

/// A stored layout of another number is ignored, as it lacks some of the docks.
constexpr int layoutVersion = 5;

} // namespace

MainWindow::MainWindow()
    : viewport_(new Viewport(editor_, this)), help_(new QLabel), counts_(new QLabel), mode_(new QLabel) {
    setCentralWidget(viewport_);
    setAcceptDrops(true);
    addControls();
    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(help_, 1);
    for (QLabel* label : {counts_, mode_}) {
        label->setContentsMargins(8, 0, 8, 0);
        statusBar()->addPermanentWidget(label);
    }
    editor_.follow(Change::File, this, [this] { showTitle(); });
    editor_.follow(Change::Brush | Change::Mode, this, [this] { help_->setText(toolHelp()); });
    editor_.follow(worldChanges | Change::Selection, this, [this] { showCounts(); });
    editor_.follow(Change::Mode, this, [this] { followPlayMode(); });
    connect(&files_, &FileCommands::saved, this,
            [this](const QString& path) { statusBar()->showMessage(tr("Saved %1").arg(path), 4000); });

    resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray(), layoutVersion);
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
    addDocks();
    viewport_->setAccessibleName(tr("Level view"));
    connect(commands_.get(), &Commands::layoutResetWanted, this,
            [this, fresh = saveState(layoutVersion)] { restoreState(fresh, layoutVersion); });
    // Queued, since the menu that asks for it is among what goes.
    connect(
        commands_.get(), &Commands::languageChanged, this,
        [this] {
            const QByteArray layout = saveState(layoutVersion);
            removeControls();
            addControls();
            restoreState(layout, layoutVersion);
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
    addDockWidget(area, dock);
    commands_->dockMenu()->addAction(dock->toggleViewAction());
    return dock;
}

QDockWidget* MainWindow::addInspector() {
    auto* pages = new QStackedWidget;
    auto* properties = new PropertyTable(editor_);
    pages->addWidget(new InspectorDock(editor_));
    pages->addWidget(properties);
    QDockWidget* dock = addDock("inspector", tr("Inspector"), pages, Qt::RightDockWidgetArea);
    editor_.follow(Change::Selection | Change::Inspection, dock, [=, this] {
        const bool showsThing = properties->hasFields() && editor_.session().inspection().target() == Inspected();
        pages->setCurrentIndex(showsThing ? 1 : 0);
        if (showsThing) {
            dock->raise();
        }
    });
    return dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* materials = addDock("materials", tr("Materials"), new MaterialsDock(editor_), Qt::LeftDockWidgetArea);
    auto* things = addDock("things", tr("Things"), new ThingsDock(editor_), Qt::LeftDockWidgetArea);
    auto* build = addDock("build", tr("Build"), new BuildDock(editor_, *commands_), Qt::LeftDockWidgetArea);
    auto* chisel = addDock("chisel", tr("Chisel"), new ChiselDock(editor_), Qt::LeftDockWidgetArea);
    auto* terrain = addDock("terrain", tr("Terrain"), new TerrainDock(editor_), Qt::LeftDockWidgetArea);
    auto* buildings =
        addDock("buildings", tr("Buildings"), new BuildingsDock(editor_, *commands_, files_), Qt::RightDockWidgetArea);
    auto* support = addDock("support", tr("Support"), new SupportDock(editor_), Qt::RightDockWidgetArea);
    QDockWidget* inspector = addInspector();
    auto* events = addDock("events", tr("Events"), new EventsDock(editor_, *commands_), Qt::RightDockWidgetArea);
    auto* scenarios = addDock("scenarios", tr("Scenarios"), new ScenariosDock(editor_), Qt::RightDockWidgetArea);
    auto* conditions = addDock("conditions", tr("Conditions"), new ConditionsDock(editor_), Qt::RightDockWidgetArea);
    connect(&editor_, &Editor::conditionsWanted, conditions, [conditions] {
        conditions->show();
        conditions->raise();
    });
    auto* simulation =
        addDock("simulation", tr("Simulation"), new SimulationDock(editor_, *commands_), Qt::BottomDockWidgetArea);
    for (const auto& [first, second] : {std::pair{build, chisel},
                                        {chisel, terrain},
                                        {materials, things},
                                        {buildings, events},
                                        {events, conditions},
                                        {support, inspector},
                                        {inspector, scenarios}}) {
        tabifyDockWidget(first, second);
    }
    for (QDockWidget* front : {materials, build, buildings, support}) {
        front->raise();
    }
    resizeDocks({materials, buildings}, {236, 290}, Qt::Horizontal);
    resizeDocks({materials, build, buildings, support, simulation}, {400, 340, 430, 310, 140}, Qt::Vertical);

    // Docks that share a place come to the front when they are of use.
    for (const char* tool : {"blocks", "paint"}) {
        connect(commands_->action(tool), &QAction::triggered, materials, &QWidget::raise);
    }
    for (const ToolKind kind : allTools()) {
        if (const ToolInfo& tool = infoOf(kind); tool.dock != nullptr) {
            connect(commands_->action(tool.name), &QAction::triggered,
                    findChild<QDockWidget*>(tool.dock + QString("-dock")), &QWidget::raise);
        }
    }
    connect(commands_.get(), &Commands::dockWanted, this, [this](const QString& name) {
        auto* dock = findChild<QDockWidget*>(name + "-dock");
        dock->show();
        dock->raise();
    });
    // A follower is copied for each call, so what it remembers must be shared.
    const auto last =
        std::make_shared<std::pair<bool, Inspected>>(editor_.isSimulating(), editor_.session().inspection().target());
    editor_.follow(Change::Mode | Change::Inspection, inspector, [=, this] {
        const auto [wasSimulating, wasInspected] =
            std::exchange(*last, {editor_.isSimulating(), editor_.session().inspection().target()});
        const auto& [isSimulating, inspected] = *last;
        if (wasSimulating != isSimulating) {
            raiseDocksOfMode();
        }
        if (isSimulating && inspected != wasInspected && inspected != Inspected() && !inspected.action) {
            inspector->raise();
        }
    });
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

void MainWindow::followPlayMode() {
    if ((editor_.player() != nullptr) == !layoutBeforePlay_.isEmpty()) {
        return;
    }
    statusBar()->setVisible(editor_.player() == nullptr);
    if (editor_.player() == nullptr) {
        restoreState(std::exchange(layoutBeforePlay_, {}), layoutVersion);
        raiseDocksOfMode();
        return;
    }
    layoutBeforePlay_ = saveState(layoutVersion);
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->hide();
    }
    findChild<QToolBar*>()->hide();
}

void MainWindow::raiseDocksOfMode() {
    for (const char* name : editor_.isSimulating() ? std::array{"events-dock", "scenarios-dock"}
                                                   : std::array{"buildings-dock", "support-dock"}) {
        findChild<QDockWidget*>(name)->raise();
    }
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
    mode_->setText(editor_.isSimulating() ? tr("Simulate mode") : tr("Edit mode"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
    if (event->isAccepted()) {
        QSettings().setValue("geometry", saveGeometry());
        QSettings().setValue("layout", layoutBeforePlay_.isEmpty() ? saveState(layoutVersion) : layoutBeforePlay_);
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
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { files_.open(path); });
}

} // namespace corbel
