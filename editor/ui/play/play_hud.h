#pragma once

#include "editor/ui/planning/plan_bar.h"
#include "editor/ui/viewport/viewport.h"

#include <QLabel>

namespace corbel {

/// What Play mode shows over the view. Each part is a small widget, so that little is composed each frame.
class PlayHud : public QObject {
    Q_OBJECT

public:
    PlayHud(Editor& editor, Viewport& viewport);

    [[nodiscard]] int toolIndex() const;
    void setCaptured(bool captured);
    void toggleReadout() { showsReadout_ = !showsReadout_; }

private:
    QLabel* addLabel(const QString& name);
    void showState();
    void paintHotbar();
    [[nodiscard]] QStringList toolNames() const;
    [[nodiscard]] QString toolHelp() const;
    [[nodiscard]] QString readout() const;
    [[nodiscard]] QString briefing() const;

    Editor& editor_;
    Viewport& viewport_;
    QLabel* crosshair_;
    QLabel* hotbar_;
    QLabel* counts_;
    QLabel* readout_;
    QLabel* help_;
    PlanBar* planBar_;
    std::optional<std::tuple<int, BlockKind, QString, double>> painted_;
    bool isCaptured_ = false;
    bool showsReadout_ = false;
};

} // namespace corbel
