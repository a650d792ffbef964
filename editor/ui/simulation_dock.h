#pragma once

#include "editor/ui/commands.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace corbel {

/// Plays, steps and scrubs the simulation, chooses its scenario, and shows its counts.
class SimulationDock : public QWidget {
    Q_OBJECT

public:
    SimulationDock(Editor& editor, const Commands& commands);

private:
    QComboBox* makeSpeeds();
    void addReadout(QFormLayout* form, const QString& name, const QString& label,
                    const std::function<QString(const Playback&)>& text);
    void addReadouts(QFormLayout* form);
    void showState();

    Editor& editor_;
    QComboBox* scenarios_;
    std::optional<Shared<std::vector<Scenario>>> listed_;
    QSlider* timeline_;
};

} // namespace corbel
