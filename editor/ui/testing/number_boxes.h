#pragma once

#include "engine/math/vectors.h"

#include <QDoubleSpinBox>

#include <array>

namespace corbel {

QDoubleSpinBox* makeNumberBox(const QString& name, double least, double most, int decimals);

/// Three boxes in a row, called NAME-x, NAME-y and NAME-z.
class PointBoxes : public QWidget {
    Q_OBJECT

public:
    PointBoxes(const QString& name, const Vec3& point);

    /// A part that was not touched keeps all its digits.
    [[nodiscard]] const Vec3& point() const { return point_; }

Q_SIGNALS:
    void changed();

private:
    Vec3 point_;
};

} // namespace corbel
