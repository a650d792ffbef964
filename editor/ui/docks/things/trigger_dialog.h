#pragma once

#include "engine/level/level.h"

#include <QDialog>

class QListWidget;

namespace corbel {

/// Chooses a trigger's actions: among those that it has, the detonation of any charge, and those of any scenario.
class TriggerDialog : public QDialog {
    Q_OBJECT

public:
    TriggerDialog(const Entity& trigger, const Level& level, QWidget* parent);

    [[nodiscard]] std::vector<Action> chosenActions() const;

private:
    void offer(const Action& action, const QString& text, bool isChosen);

    QListWidget* list_;
    std::vector<Action> offered_;
};

} // namespace corbel
