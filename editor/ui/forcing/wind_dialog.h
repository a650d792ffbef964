#pragma once

#include "editor/ui/forcing/forcing_fields.h"
#include "engine/level/forcing/forcing_actions.h"

#include <QDialog>

namespace corbel {

class WindDialog : public QDialog {
    Q_OBJECT

public:
    WindDialog(const WindAction& wind, QWidget* parent);

    [[nodiscard]] WindAction wind() const;

private:
    WindAction original_;
    QDoubleSpinBox* speed_;
    HeadingBox* heading_;
    QDoubleSpinBox* seconds_;
    QDoubleSpinBox* gusts_;
};

} // namespace corbel
