#pragma once

#include "editor/ui/planning/plan_commands.h"
#include "editor/ui/planning/time_strip.h"

#include <QFrame>
#include <QPushButton>

namespace corbel {

/// The strip of time, and while the mouse is free the buttons for the plan. It lies above the tools.
class PlanBar : public QFrame {
    Q_OBJECT

public:
    PlanBar(Editor& editor, QWidget* view);

    void showState(bool isWanted, bool isMouseFree);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    QPushButton* addButton(const QString& name, const QString& text, void (PlanCommands::*command)());

    Editor& editor_;
    PlanCommands commands_;
    TimeStrip* strip_;
    QWidget* buttons_;
    QPushButton* hint_;
    QPushButton* fire_;
};

} // namespace corbel
