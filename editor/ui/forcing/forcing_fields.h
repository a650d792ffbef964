#pragma once

#include "engine/math/vectors.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace corbel {

/// The steps of a familiar scale, which set a number and follow it.
class ScaleChoice : public QComboBox {
    Q_OBJECT

public:
    /// Each step has its name and its usual value, in rising order.
    ScaleChoice(const QString& name, std::initializer_list<std::pair<QString, double>> steps, QDoubleSpinBox* value);
};

/// A level direction, in degrees clockwise from north, which is -z.
class HeadingBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit HeadingBox(const Vec3& direction);

    /// Of unit length. One that was not touched keeps its slope.
    [[nodiscard]] Vec3 direction() const { return direction_; }

private:
    Vec3 direction_;
};

} // namespace corbel
