#pragma once

#include "editor/document/analysis/background_job.h"
#include "editor/ui/importing/import_form.h"
#include "editor/ui/importing/import_materials.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTimer>

namespace corbel {

/// Imports a file of any kind, and again after each change of an option, and shows what comes of it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& path, const FileFormat& format, QWidget* parent);

    /// Only once it is accepted.
    [[nodiscard]] const Level& level() const { return preview_->imported.level; }
    /// Into the open level, and not as a new one.
    [[nodiscard]] bool stamps() const { return stamps_; }

private:
    void noteChange();
    void poll();
    void showOutcome();

    std::filesystem::path path_;
    ImportForm* form_;
    ImportMaterials* materials_ = new ImportMaterials;
    QLabel* picture_ = new QLabel;
    ScaleStrip* scale_ = new ScaleStrip;
    QLabel* result_ = new QLabel;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QProgressBar* progress_ = new QProgressBar;
    QList<QPushButton*> accepters_;
    QTimer poller_;
    Result<ImportPreview> preview_;
    BackgroundJob<Result<ImportPreview>> job_;
    bool isStale_ = true;
    bool stamps_ = false;
};

} // namespace corbel
