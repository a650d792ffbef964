#pragma once

#include "editor/ui/shell/editor.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace corbel {

/// A form whose rows always show the editor's state, and change it when the user picks or types another value.
class SettingsForm : public QWidget {
public:
    /// What a number box takes. Its value is `scale` times the setting.
    struct Range {
        double least;
        double most;
        double step;
        QString unit;
        double scale = 1;
    };

    explicit SettingsForm(Editor& editor);

    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& items,
                         const std::function<int()>& current, const std::function<void(int)>& choose);
    QDoubleSpinBox* makeNumber(const QString& name, const QString& label, const Range& range,
                               const std::function<double()>& current, const std::function<void(double)>& set);
    QDoubleSpinBox* addNumber(const QString& name, const QString& label, const Range& range,
                              const std::function<double()>& current, const std::function<void(double)>& set);
    /// The field's row is there only while `isWanted`, which is asked whenever the brush changes.
    void showWhen(QWidget* field, const std::function<bool()>& isWanted);

protected:
    [[nodiscard]] Editor& editor() const { return editor_; }
    [[nodiscard]] QFormLayout& form() const { return *form_; }

private:
    Editor& editor_;
    QFormLayout* form_;
};

} // namespace corbel
