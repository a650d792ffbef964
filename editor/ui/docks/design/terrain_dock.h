#pragma once

#include "editor/ui/commands/commands.h"
#include "editor/ui/widgets/settings_form.h"

namespace corbel {

/// The four tools that work on the ground, and the settings of the chosen one.
class TerrainDock : public SettingsForm {
    Q_OBJECT

public:
    TerrainDock(Editor& editor, const Commands& commands);

private:
    void addChoices();
    void addNumbers();
    /// With any other tool, the settings of the Terrain tool show.
    void showWith(QWidget* field, const std::set<ToolKind>& tools);
};

} // namespace corbel
