#include "editor/ui/play/play_controls.h"

#include "editor/ui/platform/keyboard_layout.h"

namespace corbel {

PlayControls::PlayControls(Editor& editor, Viewport& viewport)
    : editor_(editor), viewport_(viewport), hud_(new PlayHud(editor, viewport)), plans_(editor, &viewport) {
    viewport.installEventFilter(this);
    connect(&editor, &Editor::pictureChanged, this, &PlayControls::followGame);
}

void PlayControls::followGame() {
    const bool plays = editor_.player() != nullptr;
    const bool hadEnded = std::exchange(hasEnded_, editor_.session().mode().ending() != nullptr);
    const bool isSameLevel = std::exchange(document_, editor_.session().documentNumber()) == document_;
    const auto usesTool = [](const Action& action) { return gearSpentBy(action.operation).has_value(); };
    if ((!plays || hasEnded_) && capture_) {
        letGo();
    } else if (plays && hadEnded && !hasEnded_ && isSameLevel &&
               std::ranges::none_of(editor_.session().playback()->actions(), usesTool)) {
        // Another try begins at once, unless there is a plan to change first.
        capture();
    }
    if (!plays && std::exchange(showsLoads_, false)) {
        editor_.view().overlay = Overlay::None;
        editor_.announce();
    }
}

void PlayControls::capture() {
    viewport_.setFocus();
    hud_->setCaptured(true);
    capture_.emplace(viewport_, [this](const QPointF& by) {
        const QPointF turn = CameraControls::turnFor(by) * 0.6;
        editor_.player()->turn(turn.x(), turn.y());
    });
}

void PlayControls::letGo() {
    capture_.reset();
    moves_.clear();
    hud_->setCaptured(false);
    if (Player* player = editor_.player()) {
        player->letGo();
    }
    editor_.toolbox().firstPersonTools().release();
}

void PlayControls::click(const QMouseEvent& event) {
    FirstPersonTools& tools = editor_.toolbox().firstPersonTools();
    if (!capture_) {
        capture();
    } else if (event.button() == Qt::MiddleButton) {
        tools.pick();
    } else {
        tools.press(event.button() == Qt::LeftButton ? FirstPersonTools::Button::Left
                                                     : FirstPersonTools::Button::Right);
    }
    editor_.announce();
}

void PlayControls::takeNextTool() {
    if (editor_.brush().gear) {
        editor_.toolbox().firstPersonTools().gear().takeNext(1);
    } else {
        editor_.brush().tool = playTools[(hud_->toolIndex() + 1) % playTools.size()];
    }
}

void PlayControls::swapKits() {
    if (editor_.session().mode().challenge() != nullptr) {
        editor_.session().notify(tr("A challenge gives you only these tools").toStdString());
    } else {
        editor_.brush().gear = editor_.brush().gear ? std::nullopt : std::optional(Gear::Sledgehammer);
    }
}

bool PlayControls::handleCommandKey(int key, bool acts) {
    const auto fly = [this] {
        if (editor_.session().mode().challenge() != nullptr) {
            editor_.session().notify(tr("There is no flying in a challenge").toStdString());
        } else {
            editor_.player()->toggleFlying();
        }
    };
    const auto showLoads = [this] {
        showsLoads_ = editor_.view().overlay != Overlay::Utilisation;
        editor_.view().overlay = showsLoads_ ? Overlay::Utilisation : Overlay::None;
    };
    // On some layouts a letter here, or a tool's, lies on a movement key. So each has a second key that never does.
    std::vector<std::pair<QList<int>, std::function<void()>>> commands{
        {{Qt::Key_Tab}, [this] { takeNextTool(); }},
        {{Qt::Key_G, Qt::Key_F6}, [this] { swapKits(); }},
        {{Qt::Key_V, Qt::Key_F2}, showLoads},
        {{Qt::Key_F, Qt::Key_F4}, fly},
        {{Qt::Key_F3}, [this] { hud_->toggleReadout(); }},
        {{Qt::Key_H, Qt::Key_F8}, [this] { plans_.hint(); }},
        {{Qt::Key_Z, Qt::Key_F7}, [this] { plans_.rewind(); }},
        {{Qt::Key_Backspace}, [this] { editor_.reset(); }},
        {{Qt::Key_Escape}, [this] { letGo(); }},
        {{Qt::Key_Comma, Qt::Key_PageDown}, [this] { resizeBrush(editor_.brush(), -1); }},
        {{Qt::Key_Period, Qt::Key_PageUp}, [this] { resizeBrush(editor_.brush(), 1); }}};
    if (editor_.brush().gear) {
        int digit = Qt::Key_1;
        for (const Gear gear : editor_.toolbox().firstPersonTools().gear().kit()) {
            commands.push_back({{digit++}, [this, gear] { editor_.brush().gear = gear; }});
        }
    }
    const auto found =
        std::ranges::find_if(commands, [key](const auto& command) { return command.first.contains(key); });
    if (found != commands.end() && acts) {
        found->second();
        editor_.announce();
    }
    return found != commands.end();
}

bool PlayControls::handleKey(const QKeyEvent& event) {
    if (const bool copies = event.matches(QKeySequence::Copy); copies || event.matches(QKeySequence::Paste)) {
        if (event.type() == QEvent::KeyPress) {
            std::invoke(copies ? &PlanCommands::copy : &PlanCommands::paste, plans_);
        }
        return true;
    }
    const int key = keyForShortcuts(event);
    const bool isPlain = !event.modifiers().testFlag(Qt::ControlModifier);
    const bool isCommand = isPlain && !HeldMoves::isMoveKey(event) && handleCommandKey(key, false);
    const bool isOwn =
        isCommand || HeldMoves::isMoveKey(event) || (isPlain && (key == Qt::Key_Space || key == Qt::Key_Shift));
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat()) {
        return isOwn;
    }
    Player& player = *editor_.player();
    const bool isDown = event.type() == QEvent::KeyPress;
    moves_.track(event);
    player.steer(moves_.sum(), event.key() == Qt::Key_Shift ? isDown : event.modifiers().testFlag(Qt::ShiftModifier));
    if (event.key() == Qt::Key_Space) {
        player.setJumping(isDown);
    }
    if (isDown && isCommand) {
        handleCommandKey(key, true);
    }
    return isOwn;
}

bool PlayControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (editor_.player() == nullptr) {
        return false;
    }
    if (hasEnded_) {
        // The result screen has the keys, and the view does nothing.
        return event->isPointerEvent() || event->type() == QEvent::KeyPress;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        click(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        editor_.toolbox().firstPersonTools().release();
        return true;
    case QEvent::MouseMove:
        if (capture_) {
            capture_->track(static_cast<QMouseEvent*>(event)->globalPosition());
        }
        return true;
    case QEvent::Wheel:
        editor_.toolbox().firstPersonTools().scroll(takeNotches(*static_cast<QWheelEvent*>(event), wheelRemainder_));
        editor_.announce();
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        event->setAccepted(handleKey(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::FocusOut:
        letGo();
        return false;
    default:
        return false;
    }
}

} // namespace corbel
