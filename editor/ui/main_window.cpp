#include "editor/ui/main_window.h"

#include "editor/ui/chisel_dock.h"
#include "editor/ui/materials_dock.h"
#include "editor/ui/simulation_dock.h"
#include "editor/ui/support_dock.h"
#include "editor/ui/terrain_dock.h"

#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace corbel {

MainWindow::MainWindow()
    : viewport_(new Viewport(editor_, this)), commands_(*this, editor_, files_, *viewport_), help_(new QLabel),
      counts_(new QLabel), mode_(new QLabel) {
    setCentralWidget(viewport_);
    setAcceptDrops(true);
    addDock("materials", tr("Materials"), new MaterialsDock(editor_), Qt::LeftDockWidgetArea);
    addDock("chisel", tr("Chisel"), new ChiselDock(editor_), Qt::LeftDockWidgetArea);
    addDock("simulation", tr("Simulation"), new SimulationDock(editor_, commands_), Qt::RightDockWidgetArea);
    addDock("support", tr("Support"), new SupportDock(editor_), Qt::RightDockWidgetArea);
    addDock("terrain", tr("Terrain"), new TerrainDock(editor_), Qt::LeftDockWidgetArea);
    shareDockPlace();
    resizeDocks(findChildren<QDockWidget*>(), {236, 236, 250, 250, 250}, Qt::Horizontal);

    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(help_, 1);
    for (QLabel* label : {counts_, mode_}) {
        label->setContentsMargins(8, 0, 8, 0);
        statusBar()->addPermanentWidget(label);
    }
    connect(&editor_, &Editor::changed, this, &MainWindow::showState);
    connect(&files_, &FileCommands::saved, this,
            [this](const QString& path) { statusBar()->showMessage(tr("Saved %1").arg(path), 4000); });
    connect(&commands_, &Commands::layoutResetWanted, this, [this, fresh = saveState()] { restoreState(fresh); });

    resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());
    viewport_->setFocus();
    editor_.announce();
}

MainWindow::~MainWindow() {
    // They refer to the editor, which would go before them.
    editor_.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete viewport_;
}

void MainWindow::addDock(const QString& name, const QString& title, QWidget* contents, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name + "-dock");
    dock->setWidget(contents);
    addDockWidget(area, dock);
    commands_.dockMenu()->addAction(dock->toggleViewAction());
}

/// The Chisel and Terrain docks are tabs of one place, and choosing a tool brings up its own.
void MainWindow::shareDockPlace() {
    auto* chisel = findChild<QDockWidget*>("chisel-dock");
    auto* terrain = findChild<QDockWidget*>("terrain-dock");
    tabifyDockWidget(chisel, terrain);
    chisel->raise();
    connect(commands_.action("terrain"), &QAction::triggered, terrain, &QWidget::raise);
    for (const char* tool : {"blocks", "chisel"}) {
        connect(commands_.action(tool), &QAction::triggered, chisel, &QWidget::raise);
    }
}

QString MainWindow::toolHelp() {
    const bool simulating = editor_.isSimulating();
    switch (editor_.brush().tool) {
    case ToolKind::Blocks:
        return simulating ? tr("Click or drag to break blocks, with Shift to place them.")
                          : tr("Click or drag to place blocks, with Shift to erase. Space plays; the right button "
                               "looks around.");
    case ToolKind::Terrain:
        return tr("Drag to shape the ground. Shift swaps digging with building, and flattening with smoothing.");
    case ToolKind::Chisel:
        return tr("Click near an edge to cut it. Ctrl gives the block the chosen shape, and Shift makes it a cube.");
    default:
        return tr("This acts on a copy of the level. Shift+F5 gives the level back.");
    }
}

void MainWindow::showState() {
    setWindowTitle(tr("%1[*] – Corbel").arg(files_.levelName().replace("[*]", "[*][*]")));
    setWindowModified(editor_.session().document().isModified());
    help_->setText(toolHelp());
    counts_->setText(tr("%Ln block(s)", nullptr, static_cast<int>(editor_.session().world().standing.size())));
    mode_->setText(editor_.isSimulating() ? tr("Simulate mode") : tr("Edit mode"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
    if (event->isAccepted()) {
        QSettings().setValue("geometry", saveGeometry());
        QSettings().setValue("layout", saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that it was dragged from does not wait on our questions.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { files_.open(path); });
}

} // namespace corbel
