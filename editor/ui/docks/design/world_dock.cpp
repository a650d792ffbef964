#include "editor/ui/docks/design/world_dock.h"

#include <QCheckBox>
#include <QStandardItemModel>

namespace corbel {

WorldDock::WorldDock(Editor& editor) : SettingsForm(editor) {
    addSkyRows();
    addWaterRow();
    addGroundRows();
    addChoice(
        "terrain-mesher", tr("Mesher"), {tr("Surface nets"), tr("Marching cubes")},
        [&editor] { return static_cast<int>(editor.view().mesher); },
        [&editor](int index) { editor.view().mesher = static_cast<Mesher>(index); });
}

void WorldDock::addGroundRows() {
    const auto settings = [this] { return editor().level().terrain.settings(); };
    QComboBox* generator = addChoice(
        "generator", tr("Ground"), {tr("Flat"), tr("Hills"), tr("Heightmap")},
        [=] { return static_cast<int>(settings().kind); },
        [=, this](int index) { regenerate(static_cast<GeneratorKind>(index), settings().seed); });
    // A heightmap needs a file, so it comes by importing one.
    qobject_cast<QStandardItemModel*>(generator->model())
        ->item(static_cast<int>(GeneratorKind::Heightmap))
        ->setEnabled(false);
    QWidget* seed = addNumber(
        "seed", tr("Seed"), {std::numeric_limits<int>::min(), std::numeric_limits<int>::max(), 1},
        [=] { return static_cast<double>(settings().seed); },
        [=, this](double value) { regenerate(settings().kind, std::llround(value)); });
    editor().follow(Change::Level | Change::Mode, seed, [=, this] {
        generator->setEnabled(!editor().isSimulating());
        seed->setEnabled(!editor().isSimulating() && settings().kind == GeneratorKind::Hills);
    });
}

void WorldDock::regenerate(GeneratorKind kind, std::int64_t seed) {
    Level level = editor().level();
    if (kind != level.terrain.settings().kind || seed != level.terrain.settings().seed) {
        level.terrain = level.terrain.regenerated({kind, seed});
        editor().session().document().apply(tr("Change the ground").toStdString(), level);
    }
}

void WorldDock::addWaterRow() {
    const auto water = [this] { return editor().level().terrain.water(); };
    // Just under the ground at the origin, it fills what has been dug and floods nothing else.
    const auto usualHeight = [this] {
        return std::round(editor().level().terrain.generator().column(0, 0).height) - 1.0;
    };
    auto* hasWater = new QCheckBox(tr("Water"));
    hasWater->setObjectName("has-water");
    connect(hasWater, &QCheckBox::clicked, this, [=, this](bool isOn) {
        editor().change([&] { setWater(isOn ? std::optional(usualHeight()) : std::nullopt); });
    });
    QWidget* height = makeNumber(
        "water", tr("Height of the water"), {limits::worldBottom, limits::worldTop, 0.25, tr(" m")},
        [=] { return water().value_or(usualHeight()); }, [this](double value) { setWater(value); });
    editor().follow(Change::Level | Change::Mode, height, [=, this] {
        hasWater->setChecked(water().has_value());
        hasWater->setEnabled(!editor().isSimulating());
        height->setEnabled(!editor().isSimulating() && water());
    });
    form().addRow(hasWater, height);
}

void WorldDock::setWater(std::optional<double> height) {
    if (Level level = editor().level(); level.terrain.water() != height) {
        level.terrain.setWater(height);
        editor().session().document().apply(tr("Change the water").toStdString(), level);
    }
}

void WorldDock::changeEnvironment(const std::function<void(Environment&)>& change) {
    Level level = editor().level();
    change(level.environment);
    if (level.environment != editor().level().environment) {
        editor().session().document().apply(tr("Change the sky").toStdString(), level);
    }
}

void WorldDock::addSkyRows() {
    addChoice(
        "sky", tr("Sky"), {tr("Dusk"), tr("Day"), tr("Overcast"), tr("Night")},
        [this] { return static_cast<int>(editor().level().environment.sky); },
        [this](int index) { changeEnvironment([&](Environment& own) { own.sky = static_cast<Sky>(index); }); });
    const auto makeBox = [this](const QString& name, const QString& label, const Range& range,
                                double& (*figure)(Environment&)) {
        const auto current = [=, this] {
            Environment environment = editor().level().environment;
            return figure(environment);
        };
        return makeNumber(name, label, range, current, [=, this](double value) {
            changeEnvironment([&](Environment& own) { figure(own) = value; });
        });
    };
    auto* sun = new QHBoxLayout;
    sun->addWidget(makeBox("azimuth", tr("The sun's direction, clockwise from north"), {0, 360, 5, tr("°")},
                           [](Environment& own) -> double& { return own.sun.azimuth; }));
    sun->addWidget(makeBox("elevation", tr("The sun's height"), {0, 90, 5, tr("°")},
                           [](Environment& own) -> double& { return own.sun.elevation; }));
    form().addRow(tr("Sun"), sun);
    form().addRow(tr("Fog"), makeBox("fog", tr("Fog"), {0, 100, 5, tr(" %"), 100},
                                     [](Environment& own) -> double& { return own.fog; }));
}

} // namespace corbel
