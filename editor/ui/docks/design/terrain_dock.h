#pragma once

#include "editor/ui/shell/editor.h"

#include <QComboBox>
#include <QFormLayout>

namespace corbel {

/// Chooses the level's ground, and the brush that shapes it.
class TerrainDock : public QWidget {
    Q_OBJECT

public:
    explicit TerrainDock(Editor& editor);

private:
    /// A row that always shows `current`, and calls `choose` when the user picks another.
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& items,
                         const std::function<int()>& current, const std::function<void(int)>& choose);
    void addBrushRows();
    void addGroundRows();
    void addSkyRows();
    void changeEnvironment(const Environment& environment);
    void regenerate(GeneratorKind kind, std::int64_t seed);

    Editor& editor_;
    QFormLayout* form_;
};

} // namespace corbel
