#include "editor/ui/commands.h"

#include "editor/ui/application.h"
#include "editor/ui/dialogs.h"

#include "editor/ui/swatches.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

namespace corbel {
void Commands::setTextAndTip(QAction* action, const QString& text) {
    action->setText(text);
    action->setToolTip({});
    if (!action->shortcut().isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
}

Commands::Commands(QMainWindow& window, Editor& editor, FileCommands& files, Viewport& viewport)
    : QObject(&window), window_(window), editor_(editor), files_(files), viewport_(viewport) {
    addFileMenu();
    addEditMenu();
    addToolsMenu();
    addSimulationMenu();
    addViewMenu();
    addHelpMenu();
    addToolBar();
}

QAction* Commands::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& run) {
    auto* made = new QAction(this);
    made->setObjectName(name);
    made->setIcon(themedIcon(name));
    made->setShortcuts(keys);
    setTextAndTip(made, text);
    connect(made, &QAction::triggered, this, run);
    menu->addAction(made);
    return made;
}

QToolButton* Commands::makeButton(const QString& name) const {
    auto* button = new QToolButton;
    button->setObjectName(name + "-button");
    button->setDefaultAction(action(name));
    button->setIconSize({20, 20});
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    return button;
}

QAction* Commands::addChoice(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<bool()>& isOn, const std::function<void()>& run) {
    QAction* made = add(menu, name, text, keys, [this, run] { editor_.change(run); });
    made->setCheckable(true);
    connect(&editor_, &Editor::changed, made, [=] { made->setChecked(isOn()); });
    return made;
}

void Commands::enableWhen(QAction* action, const std::function<bool()>& isEnabled) {
    connect(&editor_, &Editor::changed, action, [=] { action->setEnabled(isEnabled()); });
}

void Commands::addFileMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), {QKeySequence::New}, [this] { files_.newLevel(); });
    add(menu, "open", tr("&Open…"), {QKeySequence::Open}, [this] { files_.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles()) {
            recent->addAction(QString(path).replace("&", "&&"), this, [this, path] { files_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "example", tr("Open the &example"), {}, [this] { files_.openExample(); });
    add(menu, "import", tr("&Import…"), {tr("Ctrl+I")}, [this] { files_.chooseAndImport(); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {QKeySequence::Save}, [this] { files_.save(); });
    add(menu, "save-as", tr("Save &as…"), {tr("Ctrl+Shift+S")}, [this] { files_.saveAs(); });
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { window_.close(); });
}

void Commands::addEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = add(menu, "undo", {}, {QKeySequence::Undo}, [this] { editor_.undo(); });
    QAction* redo = add(menu, "redo", {}, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, [this] { editor_.redo(); });
    connect(&editor_, &Editor::changed, this, [=, this] {
        const Document& document = editor_.session().document();
        const auto show = [&](QAction* action, const std::optional<std::string>& step, const QString& bare,
                              const QString& named) {
            action->setEnabled(step && !editor_.isSimulating());
            if (const QString text = step ? named.arg(QString::fromStdString(*step)) : bare; text != action->text()) {
                setTextAndTip(action, text);
            }
        };
        show(undo, document.undoName(), tr("&Undo"), tr("&Undo: %1"));
        show(redo, document.redoName(), tr("&Redo"), tr("&Redo: %1"));
    });
}

void Commands::resizeBrush(int by) {
    Brush& brush = editor_.brush();
    if (brush.tool == ToolKind::Terrain || brush.tool == ToolKind::Blast) {
        brush.radius = std::clamp(brush.radius + 0.5 * by, Brush::leastRadius, Brush::mostRadius);
    } else {
        brush.kind.side =
            std::clamp<int>(by > 0 ? brush.kind.side * 2 : brush.kind.side / 2, blockSides.front(), blockSides.back());
    }
    editor_.announce();
}

void Commands::addToolsMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Tools"));
    const auto addTool = [&](const QString& name, const QString& text, const QString& key, ToolKind tool) {
        addChoice(
            menu, name, text, {key}, [=, this] { return editor_.brush().tool == tool; },
            [=, this] { editor_.brush().tool = tool; });
    };
    addTool("select", tr("S&elect"), tr("V"), ToolKind::Select);
    addTool("blocks", tr("&Blocks"), tr("B"), ToolKind::Blocks);
    addTool("terrain", tr("&Terrain"), tr("T"), ToolKind::Terrain);
    addTool("chisel", tr("&Chisel"), tr("C"), ToolKind::Chisel);
    addTool("blast", tr("B&last"), tr("X"), ToolKind::Blast);
    addTool("throw", tr("T&hrow"), tr("G"), ToolKind::Throw);
    menu->addSeparator();
    // While simulating, these two keys step instead.
    const auto editing = [this] { return !editor_.isSimulating(); };
    enableWhen(add(menu, "smaller", tr("&Smaller"), {tr(",")}, [this] { resizeBrush(-1); }), editing);
    enableWhen(add(menu, "larger", tr("La&rger"), {tr(".")}, [this] { resizeBrush(1); }), editing);
    menu->addSeparator();
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        addChoice(
            menu, "material-" + QString::number(id), materialLabel(editor_.level().materials, id),
            {QString::number(id + 1)}, [=, this] { return editor_.brush().kind.material == id; },
            [=, this] { editor_.brush().kind.material = id; });
    }
}

void Commands::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    add(menu, "frame", tr("&Frame the level"), {tr("F")}, [this] { viewport_.frameLevel(); });
    const auto marching = [this] { return editor_.view().mesher == Mesher::MarchingCubes; };
    addChoice(menu, "mesher", tr("&Marching cubes"), {tr("M")}, marching,
              [=, this] { editor_.view().mesher = marching() ? Mesher::SurfaceNets : Mesher::MarchingCubes; });
    add(menu, "wireframe", tr("&Wireframe"), {tr("L")}, [this] {
        viewport_.setWireframe(action("wireframe")->isChecked());
    })->setCheckable(true);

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
    dockMenu_ = menu->addMenu(tr("&Docks"));
    add(menu, "reset-layout", tr("&Reset layout"), {}, [this] { Q_EMIT layoutResetWanted(); });
}

void Commands::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, "controls", tr("&Controls"), {QKeySequence::HelpContents}, [this] {
        showMessage(
            &window_, QMessageBox::NoIcon,
            tr("Right button: look around, with W, A, S, D, Q and E to fly and Shift to hurry\n"
               "Middle button: pan\nAlt or Ctrl + right button: orbit\nWheel: zoom toward the cursor"),
            tr("Left button: use the tool, and drag for more\nShift + left button: the opposite, such as erase or dig\n"
               "Alt + left button: pick up material, size and shape\nEsc: cancel a drag\n\nThe menus show all other "
               "keys."));
    });
}

void Commands::addToolBar() {
    QToolBar* bar = window_.addToolBar(tr("Tool bar"));
    bar->setObjectName("tool-bar");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const QStringList& group : {QStringList{"new", "open", "import", "save"},
                                     {"undo", "redo"},
                                     {"select", "blocks", "terrain", "chisel"},
                                     {"blast", "throw"},
                                     {"play", "stop"}}) {
        for (const QString& name : group) {
            action(name)->setPriority(bar->actions().size() < 7 ? QAction::LowPriority : QAction::NormalPriority);
            bar->addAction(action(name));
        }
        bar->addSeparator();
    }
}

} // namespace corbel
