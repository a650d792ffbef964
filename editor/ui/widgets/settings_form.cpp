#include "editor/ui/widgets/settings_form.h"

namespace corbel {
namespace {

constexpr Changes settingChanges = Change::Brush | Change::View | Change::Level | Change::Selection;

} // namespace

SettingsForm::SettingsForm(Editor& editor) : editor_(editor), form_(new QFormLayout(this)) {
    form_->setContentsMargins(8, 2, 8, 4);
    form_->setVerticalSpacing(4);
}

QComboBox* SettingsForm::addChoice(const QString& name, const QString& label, const QStringList& items,
                                   const std::function<int()>& current, const std::function<void(int)>& choose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    connect(box, &QComboBox::activated, this, [this, choose](int index) { editor_.change([&] { choose(index); }); });
    editor_.follow(settingChanges, box, [=] { box->setCurrentIndex(current()); });
    form_->addRow(label, box);
    return box;
}

QDoubleSpinBox* SettingsForm::makeNumber(const QString& name, const QString& label, const Range& range,
                                         const std::function<double()>& current,
                                         const std::function<void(double)>& set) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setToolTip(label);
    box->setDecimals(range.step < 1 ? 2 : 0);
    box->setRange(range.least, range.most);
    box->setSingleStep(range.step);
    box->setSuffix(range.unit);
    box->setKeyboardTracking(false);
    const auto showValue = [=] {
        // Setting it again would wipe out what is being typed.
        if (const QSignalBlocker quiet(box); std::abs(box->value() - current() * range.scale) > 1e-9) {
            box->setValue(current() * range.scale);
        }
    };
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        editor_.change([&] { set(value / range.scale); });
        // What was typed may have been rounded to the value that it had.
        showValue();
    });
    connect(box, &QDoubleSpinBox::editingFinished, this, [=, this] {
        if (box->hasFocus()) {
            Q_EMIT editor_.viewWanted();
        }
    });
    editor_.follow(settingChanges, box, showValue);
    return box;
}

QDoubleSpinBox* SettingsForm::addNumber(const QString& name, const QString& label, const Range& range,
                                        const std::function<double()>& current,
                                        const std::function<void(double)>& set) {
    QDoubleSpinBox* box = makeNumber(name, label, range, current, set);
    form_->addRow(label, box);
    return box;
}

void SettingsForm::showWhen(QWidget* field, const std::function<bool()>& isWanted) {
    editor_.follow(Change::Brush, field, [=, this] { form_->setRowVisible(field, isWanted()); });
}

} // namespace corbel
