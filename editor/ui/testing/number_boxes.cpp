#include "editor/ui/testing/number_boxes.h"

#include "engine/math/box.h"

#include <QHBoxLayout>

namespace corbel {

QDoubleSpinBox* makeNumberBox(const QString& name, double least, double most, int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setAlignment(Qt::AlignRight);
    return box;
}

PointBoxes::PointBoxes(const QString& name, const Vec3& point) : point_(point) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('x' + axis);
        QDoubleSpinBox* box = makeNumberBox(name + "-" + letter, worldBounds.min[axis], worldBounds.max[axis], 2);
        box->setAccessibleName(letter);
        box->setValue(point[axis]);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double value) {
            point_[axis] = value;
            Q_EMIT changed();
        });
        row->addWidget(box);
    }
}

} // namespace corbel
