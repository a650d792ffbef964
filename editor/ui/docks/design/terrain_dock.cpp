#include "editor/ui/docks/design/terrain_dock.h"

#include <QSpinBox>
#include <QStandardItemModel>

namespace corbel {

TerrainDock::TerrainDock(Editor& editor) : editor_(editor), form_(new QFormLayout(this)) {
    addBrushRows();
    addGroundRows();
    addSkyRows();
    addChoice(
        "terrain-mesher", tr("Mesher"), {tr("Surface nets"), tr("Marching cubes")},
        [this] { return static_cast<int>(editor_.view().mesher); },
        [this](int index) { editor_.view().mesher = static_cast<Mesher>(index); });
}

QComboBox* TerrainDock::addChoice(const QString& name, const QString& label, const QStringList& items,
                                  const std::function<int()>& current, const std::function<void(int)>& choose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    connect(box, &QComboBox::activated, this, [this, choose](int index) { editor_.change([&] { choose(index); }); });
    editor_.follow(Change::Brush | Change::View | Change::Level, box, [=] { box->setCurrentIndex(current()); });
    form_->addRow(label, box);
    return box;
}

void TerrainDock::addBrushRows() {
    Brush& brush = editor_.brush();
    addChoice(
        "terrain-op", tr("Brush"), {tr("Dig"), tr("Build"), tr("Flatten"), tr("Smooth")},
        [&brush] { return static_cast<int>(brush.terrainOp); },
        [&brush](int index) {
            brush.terrainOp = static_cast<EditOp>(index);
            brush.tool = ToolKind::Terrain;
        });
    addChoice(
        "brush-shape", tr("Shape"), {tr("Ball"), tr("Box")}, [&brush] { return brush.isBox ? 1 : 0; },
        [&brush](int index) { brush.isBox = index == 1; });

    auto* radius = new QDoubleSpinBox;
    radius->setRange(Brush::minRadius, Brush::maxRadius);
    radius->setSingleStep(0.5);
    radius->setDecimals(1);
    radius->setValue(brush.radius);
    radius->setKeyboardTracking(false);
    radius->setSuffix(tr(" m"));
    radius->setToolTip(tr("Of the terrain brush, and of blasts"));
    connect(radius, &QDoubleSpinBox::valueChanged, this, [this, &brush](double value) {
        brush.radius = value;
        editor_.announce();
    });
    editor_.follow(Change::Brush, radius, [radius, &brush] {
        // Setting it again would wipe out what is being typed.
        if (radius->value() != brush.radius) {
            radius->setValue(brush.radius);
        }
    });
    form_->addRow(tr("Radius"), radius);
}

void TerrainDock::addGroundRows() {
    const auto settings = [this] { return editor_.level().terrain.settings(); };
    QComboBox* generator = addChoice(
        "generator", tr("Ground"), {tr("Flat"), tr("Hills"), tr("Heightmap")},
        [=] { return static_cast<int>(settings().kind); },
        [=, this](int index) { regenerate(static_cast<GeneratorKind>(index), settings().seed); });
    // A heightmap needs a file, so it comes by importing one.
    qobject_cast<QStandardItemModel*>(generator->model())
        ->item(static_cast<int>(GeneratorKind::Heightmap))
        ->setEnabled(false);

    auto* seed = new QSpinBox;
    seed->setRange(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    seed->setKeyboardTracking(false);
    connect(seed, &QSpinBox::valueChanged, this,
            [=, this](int value) { editor_.change([&] { regenerate(settings().kind, value); }); });
    editor_.follow(Change::Level | Change::Mode, seed, [=, this] {
        const QSignalBlocker quiet(seed);
        if (seed->value() != settings().seed) {
            seed->setValue(
                static_cast<int>(std::clamp<std::int64_t>(settings().seed, seed->minimum(), seed->maximum())));
        }
        generator->setEnabled(!editor_.isSimulating());
        seed->setEnabled(!editor_.isSimulating() && settings().kind == GeneratorKind::Hills);
    });
    form_->addRow(tr("Seed"), seed);
}

void TerrainDock::changeEnvironment(const Environment& environment) {
    if (Level level = editor_.level(); std::exchange(level.environment, environment) != environment) {
        editor_.session().document().apply(tr("Change the sky").toStdString(), level);
    }
}

void TerrainDock::addSkyRows() {
    addChoice(
        "sky", tr("Sky"), {tr("Dusk"), tr("Day"), tr("Overcast"), tr("Night")},
        [this] { return static_cast<int>(editor_.level().environment.sky); },
        [this](int index) {
            Environment environment = editor_.level().environment;
            environment.sky = static_cast<Sky>(index);
            changeEnvironment(environment);
        });
    const auto makeBox = [this](const QString& name, const QString& unit, double most, double scale,
                                double& (*figure)(Environment&)) {
        auto* box = new QSpinBox;
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSuffix(unit);
        box->setRange(0, static_cast<int>(most * scale));
        box->setSingleStep(5);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [=, this](int value) {
            Environment environment = editor_.level().environment;
            figure(environment) = value / scale;
            editor_.change([&] { changeEnvironment(environment); });
        });
        editor_.follow(Change::Level, box, [=, this] {
            const QSignalBlocker quiet(box);
            Environment environment = editor_.level().environment;
            box->setValue(qRound(figure(environment) * scale));
        });
        return box;
    };
    auto* sun = new QHBoxLayout;
    sun->addWidget(makeBox(tr("The sun's direction, clockwise from north"), tr("°"), 360, 1,
                           [](Environment& own) -> double& { return own.sun.azimuth; }));
    sun->addWidget(
        makeBox(tr("The sun's height"), tr("°"), 90, 1, [](Environment& own) -> double& { return own.sun.elevation; }));
    form_->addRow(tr("Sun"), sun);
    form_->addRow(tr("Fog"), makeBox(tr("Fog"), tr(" %"), 1, 100, [](Environment& own) -> double& { return own.fog; }));
}

void TerrainDock::regenerate(GeneratorKind kind, std::int64_t seed) {
    Level level = editor_.level();
    if (kind != level.terrain.settings().kind || seed != level.terrain.settings().seed) {
        level.terrain = level.terrain.regenerated({kind, seed});
        editor_.session().document().apply(tr("Change the ground").toStdString(), level);
    }
}

} // namespace corbel
