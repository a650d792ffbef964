#include "editor/ui/docks/testing/simulation_dock.h"

#include "editor/document/testing/scenario_edits.h"
#include "editor/ui/forcing/forcing_commands.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/testing/action_dialog.h"

#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace corbel {

SimulationDock::SimulationDock(Editor& editor, const Commands& commands)
    : editor_(editor), frame_(new QSpinBox), timeline_(new Timeline) {
    timeline_->setObjectName("timeline");
    connect(timeline_, &Timeline::valueChanged, &editor, &Editor::seek);
    connectActions();

    frame_->setObjectName("frame-box");
    frame_->setAccessibleName(tr("Frame"));
    frame_->setToolTip(tr("Type a frame to jump to it"));
    frame_->setRange(0, limits::frames);
    frame_->setButtonSymbols(QSpinBox::NoButtons);
    frame_->setAlignment(Qt::AlignRight);
    frame_->setKeyboardTracking(false);
    connect(frame_, &QSpinBox::valueChanged, &editor, &Editor::seek);
    connect(frame_, &QSpinBox::editingFinished, &editor, [this] {
        if (frame_->hasFocus()) {
            Q_EMIT editor_.viewWanted();
        }
    });

    auto* overlays = new QToolButton;
    overlays->setText(tr("Overlays"));
    overlays->setMenu(commands.overlayMenu());
    overlays->setPopupMode(QToolButton::InstantPopup);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(3);
    for (const char* name : {"reset", "step-back", "play", "step", "stop"}) {
        controls->addWidget(commands.makeButton(name));
    }
    for (QWidget* widget :
         std::initializer_list<QWidget*>{frame_, makeSpeeds(), makePauseChoice(), overlays, makeSwaySlider()}) {
        controls->addWidget(widget);
    }
    controls->addStretch();
    controls->addWidget(commands.makeButton("keep"));
    controls->addWidget(commands.makeButton("save-scenario"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->setSpacing(3);
    layout->addLayout(controls);
    layout->addWidget(timeline_, 1);
    layout->addLayout(makeReadouts());
    editor.follow(worldChanges | Change::Scenario | Change::Inspection, this, [this] { showState(); });
}

void SimulationDock::connectActions() {
    const auto actionOf = [this](std::size_t index) {
        return (*editor_.session().playback()->record().actions)[index];
    };
    connect(timeline_, &Timeline::actionChosen, this, [this](std::size_t index) {
        editor_.change([&] { editor_.session().inspection().set({.action = index}); });
    });
    connect(timeline_, &Timeline::actionDeleted, this,
            [this](std::size_t index) { replaceAction(index, std::nullopt); });
    connect(timeline_, &Timeline::actionRetimed, this, [=, this](std::size_t index, int frame) {
        Action action = actionOf(index);
        action.frame = frame;
        replaceAction(index, action);
    });
    connect(timeline_, &Timeline::actionOpened, this, [=, this](std::size_t index) {
        editor_.pause();
        if (isForcing(actionOf(index).operation)) {
            if (const std::optional<Action> changed = askToChangeForcing(actionOf(index), this)) {
                replaceAction(index, changed);
            }
        } else if (ActionDialog dialog(actionOf(index), this); dialog.exec() == QDialog::Accepted) {
            replaceAction(index, dialog.action());
        }
    });
}

void SimulationDock::replaceAction(std::size_t index, const std::optional<Action>& changed) {
    std::vector<Action> actions = *editor_.session().playback()->record().actions;
    if (changed) {
        actions[index] = *changed;
    } else {
        actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(index));
    }
    editor_.change([&] { setActions(editor_.session(), std::move(actions)); });
    Q_EMIT editor_.viewWanted();
}

QComboBox* SimulationDock::makeSpeeds() {
    auto* speeds = new QComboBox;
    speeds->setObjectName("speed");
    speeds->setAccessibleName(tr("Speed"));
    speeds->setToolTip(tr("Speed"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        speeds->addItem(tr("%L1×").arg(speed), speed);
    }
    speeds->setCurrentIndex(speeds->findData(editor_.playbackChoices().speed));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [=, this] { editor_.playbackChoices().speed = speeds->currentData().toDouble(); });
    connect(speeds, &QComboBox::activated, &editor_, &Editor::viewWanted);
    return speeds;
}

/// It is there once the run has a quake or a wind.
QWidget* SimulationDock::makeSwaySlider() {
    constexpr std::array scales{1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0};
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("sway-scale");
    slider->setAccessibleName(tr("Exaggerate the sway"));
    slider->setToolTip(slider->accessibleName());
    slider->setRange(0, scales.size() - 1);
    slider->setPageStep(1);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setMaximumWidth(90);
    slider->setValue(static_cast<int>(std::ranges::lower_bound(scales, editor_.view().swayScale) - scales.begin()));
    connect(slider, &QSlider::valueChanged, this, [=, this](int step) {
        editor_.view().swayScale = scales[step];
        editor_.announce();
    });
    auto* label = new QLabel;
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(slider);
    row->addWidget(label);
    both->hide();
    editor_.follow(Change::Mode | Change::Frame | Change::View, both, [=, this] {
        const Playback* playback = editor_.session().playback();
        both->setVisible(playback != nullptr && !Aftermath::of(playback->state()).loads.entries().empty());
        label->setText(tr("Sway %L1×").arg(editor_.view().swayScale));
    });
    return both;
}

QComboBox* SimulationDock::makePauseChoice() {
    auto* choice = new QComboBox;
    choice->setObjectName("pause-on");
    choice->setAccessibleName(tr("Pause on an event"));
    choice->addItem(tr("Pause at rest"));
    for (std::size_t type = 0; type < eventTypeNames.size(); ++type) {
        choice->addItem(tr("Pause on: %1").arg(Wording::eventType(static_cast<EventType>(type))));
    }
    std::optional<EventType>& pauseOn = editor_.playbackChoices().pauseOn;
    choice->setCurrentIndex(pauseOn ? static_cast<int>(*pauseOn) + 1 : 0);
    connect(choice, &QComboBox::currentIndexChanged, this, [&pauseOn](int index) {
        pauseOn = index > 0 ? std::optional(static_cast<EventType>(index - 1)) : std::nullopt;
    });
    connect(choice, &QComboBox::activated, &editor_, &Editor::viewWanted);
    return choice;
}

/// Each keeps the width of `widest`, so that the row does not jitter as the numbers run.
void SimulationDock::addReadout(QBoxLayout* row, const QString& name, const QString& label, const QString& widest,
                                const std::function<QString(const Playback&)>& text) {
    auto* title = new QLabel(label);
    title->setForegroundRole(QPalette::PlaceholderText);
    auto* value = new QLabel;
    value->setObjectName(name);
    value->setAccessibleName(label);
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(title);
    row->addWidget(value, fontMetrics().horizontalAdvance(widest));
    editor_.follow(Change::Mode | Change::Frame | Change::Transport, value, [=, this] {
        const Playback* playback = editor_.session().playback();
        value->setText(playback != nullptr ? text(*playback) : tr("–"));
    });
}

QLayout* SimulationDock::makeReadouts() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const Count count : {Count::Standing, Count::Falling, Count::Rubble, Count::Broken, Count::Lost}) {
        addReadout(row, QString::fromUtf8(countNames[static_cast<std::size_t>(count)]), Wording::count(count),
                   count == Count::Standing ? "0,000,000" : "00,000", [count](const Playback& playback) {
                       return tr("%L1").arg(playback.state().count(count).value_or(0));
                   });
    }
    addReadout(row, "step-time", tr("Step"), "00.00 ms",
               [](const Playback& playback) { return tr("%L1 ms").arg(playback.stepMilliseconds(), 0, 'f', 2); });
    addReadout(row, "hash", tr("Hash"), "0000000000000000", [](const Playback& playback) {
        if (playback.isWaiting()) {
            return tr("simulating…");
        }
        return playback.isPlaying() ? tr("–") : QString::fromStdString(playback.state().hash());
    });
    return row;
}

void SimulationDock::showState() {
    const Playback* playback = editor_.session().playback();
    const std::optional<std::size_t> chosen = editor_.session().scenario();
    const int frame = playback != nullptr ? playback->frame() : 0;
    timeline_->showRun(playback != nullptr ? playback->record() : RunRecord(), frame,
                       chosen ? (*editor_.level().scenarios)[*chosen].frames : Scenario::defaultFrames);
    const Inspection& inspection = editor_.session().inspection();
    timeline_->showChosenAction(inspection.action() != nullptr ? inspection.target().action : std::nullopt);
    if (frame_->value() != frame) {
        const QSignalBlocker quiet(frame_);
        frame_->setValue(frame);
    }
}

} // namespace corbel
