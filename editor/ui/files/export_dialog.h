#pragma once

#include "editor/document/files/exporting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace corbel {

/// Asks what to export, and in which format.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts at the format with this extension, if there is one.
    ExportDialog(const Level& level, Selection selection, std::string_view extension, QWidget* parent);

    [[nodiscard]] const FileFormat& format() const { return formats_[format_->currentIndex()]; }
    [[nodiscard]] ExportOptions options() const;

private:
    std::vector<FileFormat> formats_ = writableFormats();
    Shared<std::vector<Scenario>> scenarios_;
    Selection selection_;
    QComboBox* format_;
    QComboBox* scenario_;
    QSpinBox* terrain_;
    QComboBox* mesher_;
    QCheckBox* colliders_ = new QCheckBox(tr("Add &colliders"));
    QCheckBox* selectionOnly_ = new QCheckBox(tr("Only the se&lection"));
};

} // namespace corbel
