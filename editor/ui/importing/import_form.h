#pragma once

#include "editor/ui/importing/import_preview.h"
#include "engine/io/formats/file_format.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace corbel {

/// The options that apply to one kind of file.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(const FileFormat& format);

    [[nodiscard]] const ImportChoices& choices() const { return choices_; }
    /// Fills the fields that the user has left to the file.
    void showOutcome(const ImportPreview& preview);

Q_SIGNALS:
    void changed();

private:
    void addSizeRow(Contents contents);
    void addLikeRow(Contents contents);
    void addModelRows(Contents contents);
    void addHeightmapRows();
    void addRawRows();
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& items, int current,
                         const std::function<void(int)>& set);
    void addSwitch(const QString& name, const QString& label, bool& target);
    QDoubleSpinBox* addMetres(const QString& name, const QString& label, double least, double most,
                              const std::function<void(double)>& set);

    ImportChoices choices_;
    QFormLayout* form_;
    QPushButton* turn_ = nullptr;
    UpAxis shownUp_ = UpAxis::Y;
    QDoubleSpinBox* height_ = nullptr;
    QDoubleSpinBox* spacing_ = nullptr;
    std::array<QDoubleSpinBox*, 2> heights_{};
};

} // namespace corbel
