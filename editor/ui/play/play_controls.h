#pragma once

#include "editor/ui/platform/mouse_capture.h"
#include "editor/ui/play/play_hud.h"
#include "editor/ui/shell/editor.h"

#include <QKeyEvent>

namespace corbel {

/// In Play mode, takes the viewport's mouse and keys for the player.
class PlayControls : public QObject {
    Q_OBJECT

public:
    PlayControls(Editor& editor, Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void capture();
    void letGo();
    void followGame();
    void click(const QMouseEvent& event);
    /// Returns whether it is one of the player's keys. For a shortcut's query it only answers.
    bool handleKey(const QKeyEvent& event);

    /// Returns whether the key is one that does something once, when it goes down. With `acts` it does that.
    bool handleCommandKey(int key, bool acts);
    void takeNextTool();
    void swapKits();

    Editor& editor_;
    Viewport& viewport_;
    PlayHud* hud_;
    PlanCommands plans_;
    std::optional<MouseCapture> capture_;
    HeldMoves moves_;
    int wheelRemainder_ = 0;
    bool hasEnded_ = false;
    int document_ = 0;
    bool showsLoads_ = false; ///< by the player's key, so that it ends with Play mode
};

} // namespace corbel
