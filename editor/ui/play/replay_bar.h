#pragma once

#include "editor/ui/shell/editor.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QPushButton>

namespace corbel {

/// The controls of a player's replay.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    ReplayBar(Editor& editor, QWidget* view);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& run);
    /// A button for one of the window's commands.
    void addCommand(const QString& command, const QString& text);
    void addPosition();
    void addSpeeds();

    Editor& editor_;
    QHBoxLayout* row_;
};

} // namespace corbel
