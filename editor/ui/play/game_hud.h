#pragma once

#include "editor/ui/viewport/viewport.h"

namespace corbel {

/// The goals, the clock, the tools for demolition and the key to the engineer's view. Each is painted again only when
/// what it says has changed.
class GameHud : public QObject {
    Q_OBJECT

public:
    GameHud(Editor& editor, Viewport& viewport);

private:
    struct Row {
        QString mark;
        QRgb color;
        QString text;
    };

    void showState();
    [[nodiscard]] std::vector<Row> goalRows(const Challenge& challenge) const;
    void showGoals(const Challenge& challenge);
    [[nodiscard]] QString gearHelp(Gear gear) const;
    void showGear(Gear held);
    void showLoadKey();

    Editor& editor_;
    Viewport& viewport_;
    QLabel* goals_;
    QLabel* clock_;
    QLabel* gear_;
    QLabel* loadKey_;
};

/// `x` and `y` go from 0 to 1 across the room that the label's parent has.
void placeOverlay(QLabel* label, double x, double y);

} // namespace corbel
