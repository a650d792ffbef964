#include "editor/ui/docks/design/terrain_dock.h"

namespace corbel {
namespace {

constexpr std::array groundTools{ToolKind::Terrain, ToolKind::Ground, ToolKind::Path, ToolKind::Scatter};

} // namespace

TerrainDock::TerrainDock(Editor& editor, const Commands& commands) : SettingsForm(editor) {
    auto* tools = new QGridLayout;
    tools->setSpacing(3);
    for (int index = 0; index < std::ssize(groundTools); ++index) {
        QToolButton* button = commands.makeButton(infoOf(groundTools[index]).name);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        tools->addWidget(button, index / 2, index % 2);
    }
    form().addRow(tools);
    addChoices();
    addNumbers();
}

void TerrainDock::showWith(QWidget* field, const std::set<ToolKind>& tools) {
    showWhen(field, [this, tools] {
        const ToolKind tool = editor().brush().hasPickedPath ? ToolKind::Path : editor().brush().tool;
        return tools.contains(std::ranges::count(groundTools, tool) > 0 ? tool : ToolKind::Terrain);
    });
}

void TerrainDock::addChoices() {
    using enum ToolKind;
    Brush& brush = editor().brush();
    showWith(addChoice(
                 "terrain-op", tr("Brush"), {tr("Dig"), tr("Build"), tr("Flatten"), tr("Smooth")},
                 [&brush] { return static_cast<int>(brush.terrainOp); },
                 [&brush](int index) {
                     brush.terrainOp = static_cast<EditOp>(index);
                     brush.tool = Terrain;
                 }),
             {Terrain});
    QComboBox* grounds = addChoice(
        "ground-type", tr("Ground"),
        {tr("Grass"), tr("Soil"), tr("Rock"), tr("Sand"), tr("Gravel"), tr("Paving"), tr("Snow")},
        [&brush] { return static_cast<int>(brush.ground); },
        [&brush](int index) { brush.ground = static_cast<GroundType>(index); });
    constexpr std::array<QRgb, groundTypeNames.size()> chips{0x6a8f53, 0x705c47, 0x818287, 0xccb88a,
                                                             0xa89c87, 0x99948f, 0xedf2fc};
    for (int index = 0; index < grounds->count(); ++index) {
        grounds->setItemData(index, QColor(chips[index]), Qt::DecorationRole);
    }
    showWith(grounds, {Ground, Path});
    showWith(addChoice(
                 "scatter-type", tr("Scatter"), {tr("Grass"), tr("Flowers"), tr("Stones"), tr("Trees")},
                 [&brush] { return static_cast<int>(brush.scatter); },
                 [&brush](int index) { brush.scatter = static_cast<ScatterType>(index); }),
             {Scatter});
    showWith(addChoice(
                 "brush-shape", tr("Shape"), {tr("Ball"), tr("Box")}, [&brush] { return brush.isBox ? 1 : 0; },
                 [&brush](int index) { brush.isBox = index == 1; }),
             {Terrain, Ground});
}

void TerrainDock::addNumbers() {
    using enum ToolKind;
    const auto addSetting = [this](const QString& name, const QString& label, const Range& range,
                                   double Brush::* setting) {
        Brush& brush = editor().brush();
        return addNumber(
            name, label, range, [&brush, setting] { return brush.*setting; },
            [&brush, setting](double value) { brush.*setting = value; });
    };
    addSetting("brush-radius", tr("Radius"), {Brush::minRadius, Brush::maxRadius, 0.5, tr(" m")}, &Brush::radius)
        ->setToolTip(tr("Of the brush, and half of a path's width"));
    showWhen(addSetting("blast-radius", tr("Blast radius"), {Brush::minRadius, Brush::maxRadius, 0.5, tr(" m")},
                        &Brush::blastRadius),
             [this] { return editor().brush().tool == Blast; });
    showWith(addSetting("brush-strength", tr("Strength"), {5, 100, 5, tr(" %"), 100}, &Brush::strength),
             {Terrain, Ground});
    showWith(addSetting("brush-falloff", tr("Falloff"), {0, 100, 5, tr(" %"), 100}, &Brush::falloff),
             {Terrain, Ground, Path});
    showWith(addSetting("path-depth", tr("Depth"), {-32, 32, 0.5, tr(" m")}, &Brush::pathDepth), {Path});
    showWith(addSetting("scatter-density", tr("Density"), {5, 100, 5, tr(" %"), 100}, &Brush::density), {Scatter});
}

} // namespace corbel
