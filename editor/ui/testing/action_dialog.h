#pragma once

#include "editor/ui/testing/number_boxes.h"
#include "engine/level/scenario.h"

#include <QDialog>

namespace corbel {

/// Moves an action in time and in space.
class ActionDialog : public QDialog {
    Q_OBJECT

public:
    ActionDialog(const Action& action, QWidget* parent);

    [[nodiscard]] Action action() const;

private:
    Action original_;
    QDoubleSpinBox* frame_;
    PointBoxes* offset_;
};

} // namespace corbel
