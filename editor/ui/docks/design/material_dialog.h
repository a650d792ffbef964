#pragma once

#include "engine/blocks/material.h"

#include <QDialog>
#include <QDoubleSpinBox>

class QFormLayout;

namespace corbel {

/// Edits one of a level's own materials, or makes a new one that starts as a copy of another.
class MaterialDialog : public QDialog {
    Q_OBJECT

public:
    MaterialDialog(const MaterialTable& materials, MaterialId start, bool isNew, QWidget* parent);

    [[nodiscard]] const Material& material() const { return material_; }

private:
    void addLookRows(QFormLayout* form);
    void addTextureRow(QFormLayout* form);
    void showLook();
    QDoubleSpinBox* addFigureRow(QFormLayout* form, const QString& label, const QString& unit, double& figure,
                                 double least, double most);

    Material material_;
    QPushButton* swatch_ = nullptr;
};

} // namespace corbel
