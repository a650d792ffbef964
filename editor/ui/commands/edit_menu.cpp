#include "editor/ui/commands/commands.h"

#include "editor/document/selection_commands.h"
#include "editor/ui/commands/shortcuts.h"
#include "editor/ui/shell/preferences_dialog.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/building_sizes.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/native_file.h"
#include "engine/simulation/standing/make_stand.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenuBar>

namespace corbel {
namespace {

/// The level direction of the grid that is nearest to `direction`.
Face sideToward(const Vec3& direction) {
    const int axis = std::abs(direction.x) >= std::abs(direction.z) ? 0 : 2;
    return {axis, direction[axis] < 0 ? -1 : 1};
}

} // namespace

Face Commands::rightIn(const Frame& frame) const {
    return sideToward(conjugate(frame.pose().rotation) * viewport_.activePane().camera.right());
}

QAction* Commands::addForSelection(QMenu* menu, const QString& name, const QString& text,
                                   const QList<QKeySequence>& keys, const std::function<void(Session&)>& run) {
    QAction* made = add(menu, name, text, keys, [this, run] { editor_.change([&] { run(editor_.session()); }); });
    enableWhileEditing(made, [this] { return editor_.hasSelection(); });
    return made;
}

void Commands::addUndoing(QMenu* menu) {
    QAction* undo = add(menu, "undo", tr("&Undo"), {QKeySequence::Undo}, [this] { editor_.undo(); });
    QAction* redo = add(menu, "redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, [this] { editor_.redo(); });
    editor_.follow(Change::Level | Change::Mode, this, [=, this] {
        const Document& document = editor_.session().document();
        const auto show = [&](QAction* action, const std::optional<std::string>& step, bool canTake,
                              const QString& bare, const QString& named) {
            action->setEnabled(canTake);
            if (const QString text = step ? named.arg(QString::fromStdString(*step).replace("&", "&&")) : bare;
                text != action->text()) {
                setTextAndTip(action, text);
            }
        };
        show(undo, document.undoName(), editor_.session().canUndo(), tr("&Undo"), tr("&Undo: %1"));
        show(redo, document.redoName(), editor_.session().canRedo(), tr("&Redo"), tr("&Redo: %1"));
    });
}

bool Commands::copySelection() {
    const Level level = editor_.level();
    const Selection selection = editor_.session().document().selection();
    std::string text;
    const bool finished = runWithProgress(&window_, tr("Copying"),
                                          [&](Progress&) { text = buildingText(blueprintOf(selection, level)); });
    if (finished) {
        QApplication::clipboard()->setText(QString::fromStdString(text));
    }
    return finished;
}

void Commands::paste() {
    const std::string text = QApplication::clipboard()->text().toStdString();
    Result<LoadedLevel> read;
    if (!runWithProgress(&window_, tr("Pasting"),
                         [&](Progress& progress) { read = parseBuilding(text, "", &progress); })) {
        return;
    }
    if (read) {
        editor_.stamp(read->level, true);
    } else if (declaredFormatOf(text) != buildingFormatName) {
        Q_EMIT editor_.noticed(tr("The clipboard holds no blocks"));
    } else {
        Q_EMIT editor_.noticed(
            tr("The clipboard's blocks are damaged: %1").arg(QString::fromStdString(read.error().text())));
    }
}

void Commands::addEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    addUndoing(menu);
    enableWhileEditing(add(menu, "repeat", tr("Repeat the &last step"), {tr("Ctrl+R")},
                           [this] { editor_.change([this] { repeatStep(editor_.session()); }); }),
                       [this] { return editor_.hasSelection() && editor_.session().lastStep().step; });
    menu->addSeparator();
    addForSelection(menu, "cut", tr("Cu&t"), {tr("Ctrl+X")}, [this](Session& session) {
        if (copySelection()) {
            eraseSelection(session, tr("Cut").toStdString());
        }
    });
    addForSelection(menu, "copy", tr("&Copy"), {tr("Ctrl+C")}, [this](Session&) { copySelection(); });
    enableWhileEditing(add(menu, "paste", tr("&Paste"), {tr("Ctrl+V")}, [this] { paste(); }));
    addForSelection(menu, "duplicate", tr("&Duplicate"), {tr("Ctrl+D")},
                    [this](Session& session) { duplicateSelection(session, rightIn(session.selectionFrame())); });
    enableWhileEditing(
        add(menu, "delete", tr("D&elete"), {tr("Del"), tr("Backspace")},
            [this] { editor_.change([this] { eraseSelection(editor_.session(), tr("Delete").toStdString()); }); }),
        [this] { return !editor_.session().document().selection().empty(); });
    menu->addSeparator();
    add(menu, "preferences", tr("Pre&ferences…"), {tr("Ctrl+,")}, [this] {
        PreferencesDialog(findChildren<QAction*>(Qt::FindDirectChildrenOnly), &window_).exec();
        // Texts all over the window name keys.
        editor_.announce(allChanges);
    });
}

void Commands::reorient(const GridMove& turn) {
    Brush& brush = editor_.brush();
    if (brush.tool == ToolKind::Stamp) {
        // Mirroring across z is mirroring across x and half a turn.
        GridMove& held = brush.stamp.turn;
        held.quarterTurns =
            (turn.mirrorAxis ? *turn.mirrorAxis + 4 - held.quarterTurns : held.quarterTurns + turn.quarterTurns) % 4;
        held.mirrorAxis = held.mirrorAxis.has_value() != turn.mirrorAxis.has_value() ? std::optional(0) : std::nullopt;
    } else if (brush.tool == ToolKind::Lay) {
        brush.layingTurns = (brush.layingTurns + turn.quarterTurns) % 4;
    } else if (editor_.hasSelection() && brush.tool == ToolKind::Select) {
        applyStep(editor_.session(), {SelectionStep::Kind::Turn, turn});
    } else if (const FormRecord* shape = editor_.toolbox().adjuster().shape();
               shape != nullptr && hasHeading(shape->spec.form)) {
        FormRecord turned = *shape;
        turned.spec.heading = turn(turned.spec.heading);
        editor_.session().notify(editor_.toolbox().adjuster().reshape(turned).value_or(""));
    } else {
        brush.kind.shape = turn(brush.kind.shape);
    }
}

void Commands::askForTurn() {
    QDialog dialog(&window_);
    dialog.setWindowTitle(tr("Turn and tilt"));
    auto* form = new QFormLayout(&dialog);
    const auto addAngle = [&](const QString& name, const QString& label) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setRange(-360, 360);
        box->setSingleStep(15);
        box->setSuffix("°");
        form->addRow(label, box);
        return box;
    };
    const std::array angles{addAngle("yaw", tr("Turn about y")), addAngle("pitch", tr("Tilt about x")),
                            addAngle("roll", tr("Tilt about z"))};
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    angles[0]->selectAll();
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (const Frame turn{Vec3(0), angles[0]->value(), angles[1]->value(), angles[2]->value()}; !turn.isWorld()) {
        editor_.change([&] { applyStep(editor_.session(), {SelectionStep::Kind::Turn, {.frame = turn}}); });
    }
}

void Commands::addMoves(QMenu* menu) {
    const auto addTurn = [&](const QString& name, const QString& text, const QString& key,
                             const std::function<GridMove()>& turn) {
        enableWhileEditing(add(menu, name, text, {key}, [=, this] { editor_.change([&] { reorient(turn()); }); }));
    };
    addTurn("turn", tr("&Turn left"), tr("R"), [] { return GridMove{.quarterTurns = 1}; });
    addTurn("turn-back", tr("Turn &right"), tr("Shift+R"), [] { return GridMove{.quarterTurns = 3}; });
    enableWhileEditing(add(menu, "turn-by", tr("Turn and tilt…"), {tr("Ctrl+T")}, [this] { askForTurn(); }),
                       [this] { return !editor_.session().document().selection().blocks.empty(); });
    addForSelection(menu, "lay-along", tr("Lay along a path or a face"), {tr("Ctrl+Shift+T")}, [this](Session&) {
        editor_.brush().tool = ToolKind::Lay;
        editor_.brush().layingTurns = 0;
    });
    addTurn("mirror", tr("M&irror"), tr("Ctrl+F"), [this] {
        return GridMove{
            .mirrorAxis =
                rightIn(editor_.brush().tool == ToolKind::Select ? editor_.session().selectionFrame() : Frame()).axis};
    });

    QMenu* moves = menu->addMenu(tr("Mo&ve"));
    const auto addMove = [&](const QString& name, const QString& text, const QString& key, const Vec3& way) {
        QAction* made = add(moves, "move-" + name, text, {key}, [=, this] {
            editor_.change([&] {
                const Frame frame = editor_.session().selectionFrame();
                const Int3 right = rightIn(frame).step();
                const Int3 step = Int3(Mat3(right, upward, cross(upward, Vec3(right))) * way);
                if (editor_.brush().tool == ToolKind::Stamp) {
                    editor_.brush().stamp.lift += step.y;
                } else {
                    applyStep(
                        editor_.session(),
                        {SelectionStep::Kind::Move,
                         shiftWithin(frame, toMetres(step * strideOf(editor_.session().document().selection())))});
                }
            });
        });
        enableWhileEditing(made, [this] { return editor_.hasSelection() || editor_.brush().tool == ToolKind::Stamp; });
        // Lists need these keys too.
        made->setShortcutContext(Qt::WidgetShortcut);
        viewport_.addAction(made);
    };
    addMove("left", tr("Move left"), tr("Left"), {-1, 0, 0});
    addMove("right", tr("Move right"), tr("Right"), {1, 0, 0});
    addMove("away", tr("Move away"), tr("Up"), {0, 0, 1});
    addMove("closer", tr("Move closer"), tr("Down"), {0, 0, -1});
    addMove("up", tr("Move up"), tr("PgUp"), upward);
    addMove("down", tr("Move down"), tr("PgDown"), -upward);
}

void Commands::chooseBuildingForSelection() {
    const Level level = editor_.level();
    const BuildingSizes sizes(level.blocks);
    QStringList names;
    std::vector<BuildingId> buildings;
    for (const BuildingId id : level.buildings.ids()) {
        if (sizes[id] > 0 && !level.buildings[id].isLocked) {
            buildings.push_back(id);
            // The number tells apart two of one name.
            names += tr("%1. %2").arg(buildings.size()).arg(QString::fromStdString(level.buildings[id].name));
        }
    }
    bool chosen = false;
    const QString name =
        QInputDialog::getItem(&window_, tr("Regroup"), tr("Move the selected blocks into:"), names, 0, false, &chosen);
    if (chosen && !names.isEmpty()) {
        regroupSelection(editor_.session(), buildings[names.indexOf(name)]);
    }
}

void Commands::extendFoundationsOfSubject() {
    Session& session = editor_.session();
    const Level& level = editor_.level();
    BlockGrid blocks = session.document().selection().blocks;
    if (blocks.empty()) {
        const std::optional<RayHit> aim = editor_.toolbox().aimed();
        const std::optional<BuildingId> building =
            aim && aim->isStanding() ? aim->block->kind.building : session.lastBuilding();
        blocks = level.blocks.ofKinds([&](const BlockKind& kind) {
            return kind.building == building && !level.buildings[kind.building].isLocked;
        });
    }
    if (blocks.empty()) {
        session.notify(tr("Select a building first, or point at one").toStdString());
    } else {
        session.apply(tr("Extend foundations").toStdString(),
                      extendFoundations(level, blocks, session.ground(), session.world().pieces));
    }
}

void Commands::makeSubjectStand() {
    Session& session = editor_.session();
    Level level = editor_.level();
    std::set<BuildingId> selected;
    session.document().selection().blocks.forEach([&](const Block& block) { selected.insert(block.kind.building); });
    const auto isChosen = [&, buildings = level.buildings](BuildingId id) {
        return buildings.isEditable(id) && (selected.empty() || selected.contains(id));
    };
    const QString title = tr("Make it stand");
    const auto report = runOrExplain<StandReport>(&window_, title, {}, [&](Progress& progress) {
        return catchReadError("", [&] { return makeStand(level, isChosen, &progress); });
    });
    if (!report) {
        return;
    }
    if (report->dropped + report->added > 0 || !report->strengthened.empty()) {
        editor_.change([&] { session.document().apply(title.toStdString(), level); });
    }
    constexpr std::size_t mostLines = 20;
    std::vector<std::string> sentences = report->sentences();
    if (sentences.size() > mostLines) {
        sentences.resize(mostLines);
        sentences.emplace_back("…");
    }
    const std::vector<std::string> warnings = report->warnings();
    sentences.insert(sentences.begin(), warnings.begin(), warnings.end());
    showMessage(&window_, report->stands() && warnings.empty() ? QMessageBox::Information : QMessageBox::Warning, title,
                linesOf(sentences));
}

void Commands::addPrefabCommands(QMenu* menu) {
    addForSelection(menu, "make-prefab", tr("Mak&e a prefab…"), {tr("Ctrl+L")}, [this](Session& session) {
        const std::vector<BuildingId> whole = wholeBuildingsIn(session.document().selection().blocks, editor_.level());
        bool isNamed = false;
        const QString name = QInputDialog::getText(
            &window_, tr("Make a prefab"), tr("Its copies will all follow an edit to any of them. Name:"),
            QLineEdit::Normal,
            whole.size() == 1 ? QString::fromStdString(editor_.level().buildings[whole[0]].name) : tr("Prefab"),
            &isNamed);
        if (isNamed) {
            makePrefabOfSelection(session, name.trimmed().toStdString());
        }
    });
    enableWhileEditing(add(menu, "unlink", tr("&Unlink from its prefab"), {tr("Ctrl+Shift+L")},
                           [this] { editor_.change([this] { unlinkSelection(editor_.session()); }); }),
                       [this] { return !selectedCopies(editor_.session()).empty(); });
}

void Commands::addSelectionMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("Se&lection"));
    enableWhileEditing(add(menu, "select-all", tr("Select &all"), {tr("Ctrl+A")}, [this] {
        editor_.change([this] {
            std::set<ObjectRef> entities;
            editor_.level().entities.forEach(
                [&](EntityId id, const Entity&) { entities.insert({ObjectRef::Kind::Entity, id}); });
            select(editor_.session(), editor_.session().world().shown,
                   editor_.session().world().slice ? std::set<ObjectRef>() : entities);
            editor_.brush().tool = ToolKind::Select;
        });
    }));
    addForSelection(menu, "select-none", tr("Select &none"), {tr("Ctrl+Shift+A")},
                    [](Session& session) { select(session, {}); });
    const auto addGrowth = [&](const QString& name, const QString& text, const QString& key, Kinship kinship) {
        addForSelection(menu, "select-" + name, text, {key},
                        [=](Session& session) { growSelection(session, kinship); });
    };
    addGrowth("building", tr("Select the whole &building"), tr("Ctrl+B"), Kinship::Building);
    enableWhileEditing(
        add(menu, "enter-group", tr("Enter the building"), {tr("Ctrl+Shift+G")},
            [this] {
                editor_.change([this] { enterGroup(editor_.session(), selectedBuilding(editor_.session()).value()); });
            }),
        [this] { return selectedBuilding(editor_.session()).has_value(); });
    addGrowth("material", tr("Select the same &material"), tr("Ctrl+M"), Kinship::Material);
    addGrowth("joined", tr("Select all that is &joined"), tr("Ctrl+J"), Kinship::Joined);
    menu->addSeparator();
    addMoves(menu);
    const auto restyle = [this](SelectionStep::Kind kind) {
        return [this, kind](Session& session) { applyStep(session, {.kind = kind, .brush = editor_.brush().kind}); };
    };
    addForSelection(menu, "repaint", tr("Re&paint in the chosen material"), {tr("Ctrl+K")},
                    restyle(SelectionStep::Kind::Repaint));
    addForSelection(menu, "rechisel", tr("Re&chisel to the chosen shape"), {tr("Ctrl+Shift+K")},
                    restyle(SelectionStep::Kind::Rechisel));
    menu->addSeparator();
    addForSelection(menu, "group", tr("Make a new buildin&g"), {tr("Ctrl+G")},
                    [](Session& session) { regroupSelection(session, std::nullopt); });
    addForSelection(menu, "regroup", tr("Move int&o a building…"), {},
                    [this](Session&) { chooseBuildingForSelection(); });
    addPrefabCommands(menu);
    enableWhileEditing(add(menu, "foundations", tr("Extend &foundations"), {tr("Ctrl+E")},
                           [this] { editor_.change([this] { extendFoundationsOfSubject(); }); }));
    enableWhileEditing(add(menu, "make-stand", tr("Make it stan&d"), {}, [this] {
        editor_.change([] {});
        makeSubjectStand();
    }));
    addForSelection(menu, "save-building", tr("&Save to the library…"), {},
                    [this](Session&) { files_.saveBuilding(); });
}

} // namespace corbel
