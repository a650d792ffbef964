#include "editor/ui/commands/commands.h"

#include "editor/ui/widgets/swatches.h"

#include <QMenuBar>

namespace corbel {

void Commands::changeBrushSize(int by) {
    resizeBrush(editor_.brush(), by);
    editor_.announce();
}

void Commands::addForms(QMenu* menu) {
    const std::array labels{tr("Box"),    tr("Line"), tr("Walls"),      tr("Shell"),    tr("Round tower"),
                            tr("Stairs"), tr("Arch"), tr("Gable roof"), tr("Hip roof"), tr("Dome")};
    for (std::size_t index = 0; index < formNames.size(); ++index) {
        const auto form = static_cast<Form>(index);
        QAction* made = addChoice(
            menu, "form-" + QString::fromUtf8(formNames[index]), labels[index], {tr("Ctrl+%1").arg((index + 1) % 10)},
            [=, this] { return editor_.brush().form == form; },
            [=, this] {
                editor_.brush().form = form;
                editor_.brush().tool = ToolKind::Blocks;
            });
        made->setIcon(formSwatch(form));
        enableWhileEditing(made);
    }
}

Box Commands::subject() const {
    if (editor_.hasSelection()) {
        return editor_.session().selectionBounds();
    }
    const Camera& camera = viewport_.camera();
    std::optional<RayHit> aim = editor_.toolbox().aimed();
    aim = aim ? aim : editor_.toolbox().aim({camera.eye, camera.forward()});
    if (aim && aim->isStanding()) {
        return aim->block->bounds();
    }
    return Box::around(round(aim ? aim->point : camera.eye + camera.forward() * 20.0), Vec3(0));
}

void Commands::addAids(QMenu* menu) {
    std::optional<MirrorPlane>& mirror = editor_.brush().mirror;
    enableWhileEditing(addChoice(
        menu, "mirror-plane", tr("&Mirror plane"), {tr("N")}, [&mirror] { return mirror.has_value(); },
        [this, &mirror] {
            const Vec3 right = abs(viewport_.camera().right());
            mirror = mirror ? std::nullopt : std::optional(MirrorPlane{right.x >= right.z ? 0 : 2, subject().centre()});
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
            [=, this] { return editor_.brush().tool == kind; }, [=, this] { editor_.brush().tool = kind; });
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
    menu->addSeparator();
    addAids(menu);
}

} // namespace corbel
