#pragma once

#include "editor/ui/commands/commands.h"
#include "editor/ui/widgets/settings_form.h"

namespace corbel {

/// Chooses what a drag builds of blocks or of beams, and sets the mirror plane and the slice.
class BuildDock : public SettingsForm {
    Q_OBJECT

public:
    BuildDock(Editor& editor, const Commands& commands);

private:
    void addForms(const Commands& commands);
    void addOptions();
    void addBeamForms();
    void addSections();
    void addLeaves();
    /// Whether it has the settings of a tool, or of a picked form that such a tool makes.
    [[nodiscard]] bool isFor(ToolKind tool) const;
    [[nodiscard]] bool isForBeams() const { return isFor(ToolKind::Beam); }
    void addAids(const Commands& commands);
    /// Gives the brush's options to the last shape too.
    void applyOptions();
    /// A length that is greyed out while it has no value.
    QWidget* makeLength(const QString& name, const QString& label, double step,
                        const std::function<std::optional<double>()>& value, const std::function<void(double)>& set);
};

} // namespace corbel
