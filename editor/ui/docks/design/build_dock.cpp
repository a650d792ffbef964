#include "editor/ui/docks/design/build_dock.h"

namespace corbel {

BuildDock::BuildDock(Editor& editor, const Commands& commands) : SettingsForm(editor) {
    addForms(commands);
    addOptions();
    addLeaves();
    addBeamForms();
    addSections();
    addAids(commands);
}

void BuildDock::addForms(const Commands& commands) {
    constexpr int columns = 7;
    auto* panel = new QWidget;
    auto* forms = new QGridLayout(panel);
    forms->setContentsMargins(0, 0, 0, 0);
    forms->setSpacing(0);
    auto* chosen = new QLabel;
    chosen->setAlignment(Qt::AlignCenter);
    for (int index = 0; index < std::ssize(formNames); ++index) {
        QToolButton* button = commands.makeButton("form-" + QString::fromUtf8(formNames[index]));
        button->setIconSize({34, 34});
        button->setFixedSize(40, 40);
        button->setAutoRaise(true);
        forms->addWidget(button, index / columns, index % columns);
        editor().follow(Change::Brush, chosen, [=, this] {
            if (editor().brush().form == static_cast<Form>(index)) {
                chosen->setText(button->text());
            }
        });
    }
    for (QWidget* row : {panel, static_cast<QWidget*>(chosen)}) {
        form().addRow(row);
        showWhen(row, [this] { return isFor(ToolKind::Blocks) && !editor().brush().picked; });
    }
}

void BuildDock::applyOptions() {
    Adjuster& adjuster = editor().toolbox().adjuster();
    const Brush& brush = editor().brush();
    if (const FormRecord* last = adjuster.shape(); last != nullptr && !brush.picked && last->spec.form == brush.form) {
        FormRecord changed = *last;
        changed.spec = withOptions(last->spec, brush.formOptions);
        editor().session().notify(adjuster.reshape(changed).value_or(""));
    }
}

bool BuildDock::isFor(ToolKind tool) const {
    using enum ToolKind;
    const Brush& brush = editor().brush();
    if (brush.picked) {
        return tool == std::array{Blocks, Blocks, Opening, Opening, Beam}[static_cast<std::size_t>(*brush.picked)];
    }
    const bool hasOwn = brush.tool == Wall || brush.tool == Beam || brush.tool == Opening;
    return tool == (hasOwn ? brush.tool : Blocks);
}

void BuildDock::addLeaves() {
    Brush& brush = editor().brush();
    const auto add = [&](const QString& name, const QString& label, const QStringList& choices, bool& hangs,
                         FormRecord::Purpose purpose) {
        QComboBox* box = addChoice(
            name, label, choices, [&hangs] { return hangs ? 1 : 0; }, [&hangs](int index) { hangs = index == 1; });
        showWhen(box,
                 [=, this, &brush] { return isFor(ToolKind::Opening) && brush.picked.value_or(purpose) == purpose; });
    };
    add("doors", tr("Doorways"), {tr("Open"), tr("With doors")}, brush.hangsDoors, FormRecord::Purpose::Door);
    add("shutters", tr("Windows"), {tr("Bare"), tr("With shutters")}, brush.hangsShutters, FormRecord::Purpose::Window);
    constexpr double highestWall = 64;
    showWhen(addNumber(
                 "wall-height", tr("Height"), {cellSize, highestWall, cellSize, tr(" m")},
                 [&brush] { return brush.wallHeight; },
                 [&brush](double metres) { brush.wallHeight = std::round(metres / fineCellSize) * fineCellSize; }),
             [this] { return isFor(ToolKind::Wall); });
}

void BuildDock::addOptions() {
    Brush& brush = editor().brush();
    QStringList pitches;
    for (const auto& [rise, run] : roofPitches) {
        pitches += tr("%1° (%2 in %3)").arg(qRound(glm::degrees(std::atan2(rise, run)))).arg(rise).arg(run);
    }
    const auto setPitch = [this, &brush](int index) {
        brush.formOptions.pitch = index;
        applyOptions();
    };
    showWhen(
        addChoice(
            "pitch", tr("Pitch"), pitches, [&brush] { return static_cast<int>(brush.formOptions.pitch); }, setPitch),
        [this, &brush] { return isRoof(brush.form) && isFor(ToolKind::Blocks); });
    const auto setThickness = [this, &brush](double metres) {
        brush.formOptions.thickness = std::round(metres / fineCellSize) * fineCellSize;
        applyOptions();
    };
    QDoubleSpinBox* thickness = addNumber(
        "thickness", tr("Thickness"), {0, FormOptions::maxThickness, fineCellSize, tr(" m")},
        [&brush] { return brush.formOptions.thickness; }, setThickness);
    thickness->setDecimals(3);
    thickness->setSpecialValueText(tr("One block"));
    showWhen(thickness, [this, &brush] {
        return (takesThickness(brush.form) && isFor(ToolKind::Blocks)) || isFor(ToolKind::Wall);
    });
    const auto setArches = [this, &brush](double count) {
        brush.formOptions.arches = qRound(count);
        applyOptions();
    };
    QDoubleSpinBox* arches = addNumber(
        "arches", tr("Arches"), {0, FormOptions::maxArches, 1}, [&brush] { return brush.formOptions.arches; },
        setArches);
    arches->setSpecialValueText(tr("By its length"));
    showWhen(arches, [this, &brush] { return brush.form == Form::Bridge && isFor(ToolKind::Blocks); });
}

void BuildDock::addBeamForms() {
    using enum BeamForm;
    BeamOptions& beams = editor().brush().beams;
    const QStringList forms{tr("One beam"),     tr("Row of joists"),    tr("Roof truss"),
                            tr("Bridge truss"), tr("Bays and storeys"), tr("Timber frame")};
    const auto choose = [&beams](int index) {
        beams = {static_cast<BeamForm>(index), beams.section, 0, 0, beams.storeys};
    };
    showWhen(addChoice(
                 "beam-form", tr("Form"), forms, [&beams] { return static_cast<int>(beams.form); }, choose),
             [this] { return isForBeams(); });
    const auto addMeasure = [&](const QString& name, const QString& label, double& value,
                                const std::vector<BeamForm>& users) {
        QDoubleSpinBox* box = addNumber(
            name, label, {0, 50, 0.25, tr(" m")}, [&value] { return value; },
            [&value](double metres) { value = metres; });
        box->setSpecialValueText(tr("Usual"));
        showWhen(box, [=, this, &beams] { return isForBeams() && std::ranges::count(users, beams.form) > 0; });
    };
    addMeasure("beam-spacing", tr("Spacing"), beams.spacing, {Joists, BridgeTruss, Bays, TimberFrame});
    addMeasure("beam-height", tr("Height"), beams.height, {RoofTruss, BridgeTruss, Bays, TimberFrame});
    showWhen(addNumber(
                 "storeys", tr("Storeys"), {1, BeamOptions::maxStoreys, 1}, [&beams] { return beams.storeys; },
                 [&beams](double count) { beams.storeys = qRound(count); }),
             [this, &beams] { return isForBeams() && (beams.form == Bays || beams.form == TimberFrame); });
}

void BuildDock::addSections() {
    struct Stock {
        BeamSection section;
        MaterialId material;
    };
    static constexpr auto stocks = std::to_array<Stock>({{{0.05, 0.15}, Planks},
                                                         {{0.1, 0.2}, Planks},
                                                         {{0.2, 0.2}, Logs},
                                                         {{0.25, 0.25, Profile::Round}, Logs},
                                                         {{0.1, 0.2, Profile::I, 0.007}, Steel},
                                                         {{0.3, 0.3, Profile::I, 0.016}, Steel},
                                                         {{0.15, 0.15, Profile::Tube, 0.008}, Steel}});
    const QStringList names{tr("Rafter, 50 × 150"),
                            tr("Joist, 100 × 200"),
                            tr("Post, 200 × 200"),
                            tr("Pole, 250"),
                            "IPE 200",
                            "HEB 300",
                            "SHS 150",
                            tr("Typed")};
    Brush& brush = editor().brush();
    BeamSection& section = brush.beams.section;
    const auto current = [&section] {
        return static_cast<int>(std::ranges::find(stocks, section, &Stock::section) - stocks.begin());
    };
    const auto choose = [&brush](int index) {
        if (index < std::ssize(stocks)) {
            brush.beams.section = stocks[index].section;
            brush.kind.material = stocks[index].material;
        }
    };
    showWhen(addChoice("beam-section", tr("Section"), names, current, choose), [this] { return isForBeams(); });

    auto* typed = new QWidget;
    auto* row = new QHBoxLayout(typed);
    row->setContentsMargins(0, 0, 0, 0);
    const auto addSize = [&](const QString& name, const QString& label, double least, double& value) {
        QDoubleSpinBox* box = makeNumber(
            name, label, {1000 * least, 1000 * limits::maxSection, 1, "", 1000}, [&value] { return value; },
            [&value](double metres) { value = metres; });
        box->setToolTip(label);
        row->addWidget(box);
        return box;
    };
    addSize("beam-width", tr("Width in mm"), limits::minSection, section.width);
    addSize("beam-depth", tr("Depth in mm"), limits::minSection, section.depth);
    QWidget* wall = addSize("beam-wall", tr("Wall in mm"), limits::minWall, section.wall);
    editor().follow(Change::Brush, wall, [wall, &section] { wall->setVisible(section.hasWall()); });
    form().addRow(tr("In mm"), typed);
    showWhen(typed, [this] { return isForBeams(); });
}

void BuildDock::addAids(const Commands& commands) {
    auto* aids = new QGridLayout;
    aids->setSpacing(3);
    const auto addButton = [&](const char* name, int row, int columns) {
        QToolButton* button = commands.makeButton(name);
        button->setIconSize({16, 16});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        aids->addWidget(button, row, 0, 1, columns);
    };
    addButton("mirror-plane", 0, 1);
    std::optional<MirrorPlane>& mirror = editor().brush().mirror;
    auto* axis = new QComboBox;
    axis->setAccessibleName(tr("Axis of the mirror plane"));
    axis->addItems({"x", "z"});
    connect(axis, &QComboBox::activated, this,
            [this, &mirror](int index) { editor().change([&] { mirror->axis = 2 * index; }); });
    editor().follow(Change::Brush, axis, [axis, &mirror] {
        axis->setEnabled(mirror.has_value());
        axis->setCurrentIndex(mirror ? mirror->axis / 2 : 0);
    });
    aids->addWidget(axis, 0, 1);
    aids->addWidget(makeLength(
                        "mirror-place", tr("Place of the mirror plane"), MirrorPlane::step,
                        [&mirror] { return mirror ? std::optional(mirror->pane().min[mirror->axis]) : std::nullopt; },
                        [&mirror](double place) { mirror->through[mirror->axis] = place; }),
                    0, 2);
    addButton("slice", 1, 2);
    EditMode& editing = editor().session().editing();
    aids->addWidget(
        makeLength(
            "slice-height", tr("Height of the slice"), cellSize,
            [&editing] { return editing.slice() ? std::optional(*editing.slice() * cellSize) : std::nullopt; },
            [&editing](double height) { editing.setSlice(floorToInt(height / cellSize + 0.5)); }),
        1, 2);
    addButton("foundations", 2, 3);
    form().addRow(aids);
}

QWidget* BuildDock::makeLength(const QString& name, const QString& label, double step,
                               const std::function<std::optional<double>()>& value,
                               const std::function<void(double)>& set) {
    QWidget* box = makeNumber(
        name, label, {-limits::worldRadius, limits::worldRadius, step, tr(" m")},
        [value] { return value().value_or(0); },
        [=](double metres) {
            if (value()) {
                set(metres);
            }
        });
    box->setMinimumWidth(80);
    editor().follow(Change::Brush | Change::View, box, [=] { box->setEnabled(value().has_value()); });
    return box;
}

} // namespace corbel
