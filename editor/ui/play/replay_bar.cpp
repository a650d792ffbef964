#include "editor/ui/play/replay_bar.h"

#include "editor/ui/play/game_style.h"

#include <QAction>
#include <QLabel>
#include <QSlider>

namespace corbel {

ReplayBar::ReplayBar(Editor& editor, QWidget* view) : QFrame(view), editor_(editor), row_(new QHBoxLayout) {
    setObjectName("replay-bar");
    setStyleSheet(game_style::sheet);
    auto* help = new QLabel(tr("Hold the right button to look around, and fly with W, A, S and D."));
    help->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row_);
    layout->addWidget(help);

    QPushButton* play = addButton("replay-play", tr("Pause"), [this] {
        const Playback& playback = *editor_.session().playback();
        if (!editor_.isPlaying() && playback.isOver()) {
            editor_.seek(playback.record().frameBeforeClimax());
        }
        editor_.playOrPause();
    });
    editor.follow(Change::Transport, play, [=, this] { play->setText(editor_.isPlaying() ? tr("Pause") : tr("Run")); });
    addPosition();
    addSpeeds();
    addCommand("film", tr("Save as film…"));
    addCommand("walk", tr("Try again"));
    addCommand("challenges", tr("Challenges"));
    addCommand("simulate", tr("Step through"));
    adjustSize();
    show();
}

QPushButton* ReplayBar::addButton(const QString& name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    // The keys stay with the camera.
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this, run);
    row_->addWidget(button);
    return button;
}

void ReplayBar::addCommand(const QString& command, const QString& text) {
    addButton("replay-" + command, text,
              [this, command] { QTimer::singleShot(0, window()->findChild<QAction*>(command), &QAction::trigger); });
}

void ReplayBar::addPosition() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("replay-position");
    slider->setAccessibleName(tr("Frame"));
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setMinimumWidth(220);
    slider->setPageStep(framesPerSecond);
    const int first = editor_.session().playback()->record().frameBeforeClimax();
    connect(slider, &QSlider::actionTriggered, this, [=, this] { editor_.seek(slider->sliderPosition()); });
    editor_.follow(Change::Frame, slider, [=, this] {
        if (const Playback* playback = editor_.session().playback(); playback != nullptr && !slider->isSliderDown()) {
            slider->setRange(first, std::max(first, playback->record().lastFrame()));
            slider->setValue(playback->frame());
        }
    });
    row_->addWidget(slider, 1);
}

void ReplayBar::addSpeeds() {
    for (const auto& [speed, label] : {std::pair{0.125, "⅛×"}, {0.25, "¼×"}, {0.5, "½×"}, {1.0, "1×"}}) {
        QPushButton* button = addButton(QString("replay-speed-%1").arg(1 / speed), label,
                                        [this, chosen = speed] { editor_.playbackChoices().speed = chosen; });
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(editor_.playbackChoices().speed == speed);
    }
}

} // namespace corbel
