#pragma once

#include "editor/ui/widgets/settings_form.h"

namespace corbel {

/// The level's ground, water, sky, sun and fog. Each change is an undo step.
class WorldDock : public SettingsForm {
    Q_OBJECT

public:
    explicit WorldDock(Editor& editor);

private:
    void addGroundRows();
    void addWaterRow();
    void addSkyRows();
    void regenerate(GeneratorKind kind, std::int64_t seed);
    void setWater(std::optional<double> height);
    void changeEnvironment(const std::function<void(Environment&)>& change);
};

} // namespace corbel
