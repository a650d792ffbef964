#pragma once

#include "editor/export/export.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace corbel {

/// Asks what to export, and in which format.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Level& level, QWidget* parent);

    [[nodiscard]] bool isVox() const { return format_->currentIndex() == 1; }
    [[nodiscard]] ExportOptions options() const;

private:
    Shared<std::vector<Scenario>> scenarios_;
    QComboBox* format_;
    QComboBox* scenario_;
    QSpinBox* terrain_;
    QComboBox* mesher_;
};

} // namespace corbel
