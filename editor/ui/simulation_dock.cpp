#include "editor/ui/simulation_dock.h"

#include "engine/physics/constants.h"

#include <QToolButton>

namespace corbel {
namespace {

QLayout* makeButtonRow(const Commands& commands, const QStringList& names) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const QString& name : names) {
        auto* button = new QToolButton;
        button->setObjectName(name + "-button");
        button->setDefaultAction(commands.action(name));
        button->setIconSize({22, 22});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

} // namespace

SimulationDock::SimulationDock(Editor& editor, const Commands& commands)
    : editor_(editor), scenarios_(new QComboBox), timeline_(new QSlider(Qt::Horizontal)) {
    scenarios_->setObjectName("scenarios");
    scenarios_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(scenarios_, &QComboBox::activated, this, [this](int index) {
        editor_.session().chooseScenario(index > 0 ? std::optional(index - 1) : std::nullopt);
        editor_.isSimulating() ? editor_.reset() : editor_.announce();
    });
    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(tr("Timeline"));
    timeline_->setPageStep(framesPerSecond);
    connect(timeline_, &QSlider::valueChanged, &editor, &Editor::seek);

    auto* form = new QFormLayout(this);
    form->addRow(makeButtonRow(commands, {"reset", "step-back", "play", "step", "stop"}));
    form->addRow(timeline_);
    form->addRow(tr("Scenario"), scenarios_);
    form->addRow(tr("Speed"), makeSpeeds());
    addReadouts(form);
    form->addRow(makeButtonRow(commands, {"keep", "save-scenario"}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&editor, &Editor::changed, this, &SimulationDock::showState);
}

QComboBox* SimulationDock::makeSpeeds() {
    auto* speeds = new QComboBox;
    speeds->setObjectName("speed");
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        speeds->addItem(tr("%L1×").arg(speed), speed);
    }
    speeds->setCurrentIndex(speeds->findData(1.0));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [=, this] { editor_.setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

void SimulationDock::addReadout(QFormLayout* form, const QString& name, const QString& label,
                                const std::function<QString(const Playback&)>& text) {
    auto* value = new QLabel;
    value->setObjectName(name);
    value->setAlignment(Qt::AlignRight);
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form->addRow(label, value);
    connect(&editor_, &Editor::changed, value,
            [=, this] { value->setText(editor_.isSimulating() ? text(*editor_.session().playback()) : tr("–")); });
}

void SimulationDock::addReadouts(QFormLayout* form) {
    addReadout(form, "frame-number", tr("Frame"), [](const Playback& playback) {
        const SimulationState& state = playback.state();
        return (state.frame > 0 && state.count(Count::RestFrame) ? tr("at rest, %L1") : tr("%L1")).arg(state.frame);
    });
    for (const auto& [count, label] : {std::pair{Count::Standing, tr("Standing")},
                                       {Count::Falling, tr("Falling")},
                                       {Count::Rubble, tr("Rubble")},
                                       {Count::Broken, tr("Broken")},
                                       {Count::Lost, tr("Lost")}}) {
        addReadout(form, QString::fromUtf8(countNames[static_cast<std::size_t>(count)]), label,
                   [which = count](const Playback& playback) {
                       return tr("%L1").arg(playback.state().count(which).value_or(0));
                   });
    }
    addReadout(form, "step-time", tr("Step"),
               [](const Playback& playback) { return tr("%L1 ms").arg(playback.stepMilliseconds(), 0, 'f', 2); });
    addReadout(form, "hash", tr("Hash"), [](const Playback& playback) {
        return playback.isPlaying() ? tr("–") : QString::fromStdString(playback.state().hash());
    });
}

void SimulationDock::showState() {
    const auto& scenarios = editor_.level().scenarios;
    if (!listed_ || !listed_->sameAs(scenarios)) {
        listed_ = scenarios;
        scenarios_->clear();
        scenarios_->addItem(tr("None"));
        for (const Scenario& scenario : *scenarios) {
            scenarios_->addItem(QString::fromStdString(scenario.name));
        }
    }
    const std::optional<std::size_t> chosen = editor_.session().scenario();
    scenarios_->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);

    const QSignalBlocker quiet(timeline_);
    const Playback* playback = editor_.session().playback();
    timeline_->setEnabled(playback != nullptr);
    timeline_->setMaximum(playback != nullptr ? playback->history().furthest().frame : 0);
    timeline_->setValue(playback != nullptr ? playback->state().frame : 0);
}

} // namespace corbel
