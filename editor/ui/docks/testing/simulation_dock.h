#pragma once

#include "editor/ui/commands/commands.h"
#include "editor/ui/docks/testing/timeline.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace corbel {

/// Plays, steps and scrubs the simulation, and shows its counts.
class SimulationDock : public QWidget {
    Q_OBJECT

public:
    SimulationDock(Editor& editor, const Commands& commands);

private:
    QComboBox* makeSpeeds();
    QComboBox* makePauseChoice();
    QWidget* makeSwaySlider();
    void addReadout(QBoxLayout* row, const QString& name, const QString& label, const QString& widest,
                    const std::function<QString(const Playback&)>& text);
    QLayout* makeReadouts();
    void showState();
    void connectActions();
    /// Puts `changed` in the place of the run's action, or without it deletes that.
    void replaceAction(std::size_t index, const std::optional<Action>& changed);

    Editor& editor_;
    QSpinBox* frame_;
    Timeline* timeline_;
};

} // namespace corbel
