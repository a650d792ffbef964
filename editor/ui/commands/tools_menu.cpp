#include "editor/ui/commands/commands.h"

#include "editor/ui/widgets/swatches.h"

#include <QMenuBar>

namespace corbel {

void Commands::changeBrushSize(int by) {
    resizeBrush(editor_.brush(), by);
    editor_.announce();
}

void Commands::addForms(QMenu* menu) {
    const std::array labels{tr("Box"),    tr("Line"),          tr("Walls"),       tr("Shell"),    tr("Round tower"),
                            tr("Stairs"), tr("Arch"),          tr("Gable roof"),  tr("Hip roof"), tr("Dome"),
                            tr("Cone"),   tr("Spiral stairs"), tr("Battlements"), tr("Bridge")};
    for (std::size_t index = 0; index < formNames.size(); ++index) {
        const auto form = static_cast<Form>(index);
        QAction* made = addChoice(
            menu, "form-" + QString::fromUtf8(formNames[index]), labels[index],
            index < 10 ? QList<QKeySequence>{tr("Ctrl+%1").arg((index + 1) % 10)} : QList<QKeySequence>(),
            [=, this] { return editor_.brush().form == form; },
            [=, this] {
                editor_.brush().form = form;
                editor_.brush().tool = ToolKind::Blocks;
                Q_EMIT dockWanted("build");
            });
        made->setIcon(formSwatch(form));
        enableWhileEditing(made);
    }
}

std::optional<RayHit> Commands::aim() const {
    const Camera camera = viewport_.activePane().camera;
    const std::optional<RayHit> pointed = editor_.toolbox().aimed();
    return pointed ? pointed : editor_.toolbox().aim({camera.eye, camera.forward()});
}

Box Commands::subject() const {
    if (editor_.hasSelection()) {
        return editor_.session().selectionBounds();
    }
    const Camera& camera = viewport_.camera();
    const std::optional<RayHit> hit = aim();
    if (hit && hit->isStanding()) {
        return hit->block->bounds();
    }
    return Box::around(round(hit ? hit->point : camera.eye + camera.forward() * 20.0), Vec3(0));
}

Frame Commands::subjectFrame() const {
    if (editor_.hasSelection()) {
        return editor_.session().selectionFrame();
    }
    const std::optional<RayHit> hit = aim();
    return hit && hit->isStanding() ? hit->block->kind.part->frame : viewport_.activePane().camera.grid;
}

Vec3 Commands::placeForMirror() const {
    const std::optional<RayHit> hit = editor_.hasSelection() ? std::nullopt : aim();
    return hit && hit->isStanding() ? middleOfStorey(*hit->block, editor_.level().blocks)
                                    : subjectFrame().pose().toLocal(subject().centre());
}

void Commands::addAids(QMenu* menu) {
    std::optional<MirrorPlane>& mirror = editor_.brush().mirror;
    enableWhileEditing(addChoice(
        menu, "mirror-plane", tr("&Mirror plane"), {tr("N")}, [&mirror] { return mirror.has_value(); },
        [this, &mirror] {
            const Frame frame = subjectFrame();
            mirror = mirror ? std::nullopt : std::optional(MirrorPlane{rightIn(frame).axis, placeForMirror(), frame});
        }));
    Session& session = editor_.session();
    const auto isSliced = [&session] { return session.editing().slice().has_value(); };
    enableWhileEditing(addChoice(menu, "slice", tr("Sl&ice"), {tr("H")}, isSliced, [=, this, &session] {
        const Box box = subject();
        const double height = box.size().y > 0 ? box.centre().y + cellSize : box.max.y + 2;
        session.editing().setSlice(isSliced() ? std::nullopt : std::optional(floorToInt(height / cellSize)));
    }));
    const auto addShift = [&](const QString& name, const QString& text, const QString& key, int cells) {
        enableWhileEditing(add(menu, name, text, {key},
                               [=, this, &session] {
                                   editor_.change(
                                       [&] { session.editing().setSlice(*session.editing().slice() + cells); });
                               }),
                           isSliced);
    };
    addShift("slice-down", tr("Lower the slice"), tr("["), -2);
    addShift("slice-up", tr("Raise the slice"), tr("]"), 2);
}

void Commands::addToolsMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Tools"));
    for (const ToolKind kind : allTools()) {
        const ToolInfo& tool = infoOf(kind);
        if (tool.label == nullptr) {
            continue;
        }
        QAction* made = addChoice(
            menu, tool.name, QString::fromStdString(tool.label()), {QKeySequence(tool.key)},
            [=, this] { return editor_.brush().tool == kind; },
            [=, this] {
                editor_.brush().tool = kind;
                // In free play, it takes the place of the tools of demolition.
                if (editor_.session().mode().challenge() == nullptr) {
                    editor_.brush().gear.reset();
                }
            });
        if (tool.simulating.make == nullptr && !tool.playing) {
            enableWhileEditing(made);
        }
    }
    menu->addSeparator();
    addForms(menu->addMenu(tr("&Drag shape")));
    QMenu* materials = menu->addMenu(tr("M&aterial"));
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        addChoice(
            materials, "material-" + QString::number(id), materialLabel(editor_.level().materials, id),
            id < 9 ? QList<QKeySequence>{QString::number(id + 1)} : QList<QKeySequence>(),
            [=, this] { return editor_.brush().kind.material == id; },
            [=, this] { editor_.brush().kind.material = id; });
    }
    // While simulating, these two keys step instead.
    enableWhileEditing(add(menu, "smaller", tr("&Smaller"), {tr(",")}, [this] { changeBrushSize(-1); }));
    enableWhileEditing(add(menu, "larger", tr("La&rger"), {tr(".")}, [this] { changeBrushSize(1); }));
    enableWhileEditing(
        add(menu, "type-size", tr("T&ype a size"), {}, [this] { viewport_.measures().startTyping(false, 0); }));
    menu->addSeparator();
    addAids(menu);
}

} // namespace corbel
