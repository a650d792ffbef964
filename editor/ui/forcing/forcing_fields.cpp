#include "editor/ui/forcing/forcing_fields.h"

namespace corbel {

ScaleChoice::ScaleChoice(const QString& name, std::initializer_list<std::pair<QString, double>> steps,
                         QDoubleSpinBox* value) {
    setObjectName(name);
    for (const auto& [text, usual] : steps) {
        addItem(text, usual);
    }
    const auto showNearest = [=, this] {
        int step = 0;
        while (step + 1 < count() &&
               value->value() * value->value() > itemData(step).toDouble() * itemData(step + 1).toDouble()) {
            ++step;
        }
        setCurrentIndex(step);
    };
    connect(this, &QComboBox::activated, value, [=, this] { value->setValue(currentData().toDouble()); });
    connect(value, &QDoubleSpinBox::valueChanged, this, showNearest);
    showNearest();
}

HeadingBox::HeadingBox(const Vec3& direction) : direction_(directionOr(direction, Vec3(1, 0, 0))) {
    setObjectName("heading");
    setRange(0, 359);
    setDecimals(0);
    setSingleStep(15);
    setWrapping(true);
    setAlignment(Qt::AlignRight);
    setSuffix("°");
    setToolTip(tr("Clockwise from north, which is -z. 90° is +x."));
    setValue(std::fmod(std::round(glm::degrees(std::atan2(direction_.x, -direction_.z))) + 360, 360));
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double degrees) {
        direction_ =
            round(Vec3(std::sin(glm::radians(degrees)), 0, -std::cos(glm::radians(degrees))) * 1e4) / 1e4 + 0.0;
    });
}

} // namespace corbel
