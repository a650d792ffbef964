#pragma once

#include "editor/ui/forcing/forcing_fields.h"
#include "engine/level/forcing/forcing_actions.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>

namespace corbel {

/// Chooses a quake by its intensity, or takes a record that is dropped on it.
class QuakeDialog : public QDialog {
    Q_OBJECT

public:
    QuakeDialog(const QuakeAction& quake, QWidget* parent);

    /// Whether a file's name is that of a record.
    static bool isRecord(const QString& path);
    /// If it cannot be read, a message says why and it returns false.
    bool takeRecord(const QString& path);
    [[nodiscard]] QuakeAction quake() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showQuake();
    void showMotion();

    QuakeAction quake_; ///< as it was last shown, with the record
    QFormLayout* form_;
    QComboBox* wave_;
    QDoubleSpinBox* peak_;
    QDoubleSpinBox* seconds_;
    QDoubleSpinBox* hertz_;
    QDoubleSpinBox* seed_;
    HeadingBox* heading_;
    QLabel* motion_;
};

} // namespace corbel
