#pragma once

#include "editor/ui/shell/editor.h"

#include <QButtonGroup>

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace corbel {

/// Chooses the brush's material and size, and adds and edits the level's own materials.
class MaterialsDock : public QWidget {
    Q_OBJECT

public:
    explicit MaterialsDock(Editor& editor);

private:
    void showState();
    void listMaterials();
    /// With no id it adds one, starting from the brush's.
    void editMaterial(std::optional<MaterialId> id);

    Editor& editor_;
    std::optional<MaterialTable> listed_;
    QListWidget* list_;
    QLabel* chosen_;
    QButtonGroup* sizes_;

    QPushButton* add_;
    QPushButton* edit_;
};

} // namespace corbel
