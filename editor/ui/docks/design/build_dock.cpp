#include "editor/ui/docks/design/build_dock.h"

namespace corbel {

BuildDock::BuildDock(Editor& editor, const Commands& commands) : SettingsForm(editor) {
    addForms(commands);
    addOptions();
    addAids(commands);
}

void BuildDock::addForms(const Commands& commands) {
    constexpr int columns = 7;
    auto* forms = new QGridLayout;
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
    form().addRow(forms);
    form().addRow(chosen);
}

void BuildDock::applyOptions() {
    Adjuster& adjuster = editor().toolbox().adjuster();
    if (const Sketch* last = adjuster.lastShape(); last != nullptr && last->spec.form == editor().brush().form) {
        Sketch changed = *last;
        changed.spec.options = editor().brush().formOptions;
        editor().session().notify(adjuster.reshape(changed).value_or(""));
    }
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
        [&brush] { return isRoof(brush.form); });
    const auto setArches = [this, &brush](double count) {
        brush.formOptions.arches = qRound(count);
        applyOptions();
    };
    QDoubleSpinBox* arches = addNumber(
        "arches", tr("Arches"), {0, FormOptions::maxArches, 1}, [&brush] { return brush.formOptions.arches; },
        setArches);
    arches->setSpecialValueText(tr("By its length"));
    showWhen(arches, [&brush] { return brush.form == Form::Bridge; });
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
