#pragma once

#include "editor/ui/shell/editor.h"
#include "engine/simulation/testing/expectations.h"

#include <QListWidget>
#include <QPushButton>

namespace corbel {

/// The level's scenarios: to choose, edit and delete, and to run them all and see which pass.
class ScenariosDock : public QWidget {
    Q_OBJECT

public:
    explicit ScenariosDock(Editor& editor);

private:
    void showState();
    void listScenarios();
    void runAll(); /// Opens a scenario that has failed at the frame of its first unmet condition.
    void showFailure(int row);
    void editChosen();

    Editor& editor_;
    QListWidget* list_;
    QPushButton* runAll_;
    QPushButton* edit_;
    QPushButton* remove_;
    std::optional<Shared<std::vector<Scenario>>> listed_;
    bool listsResults_ = false;
};

} // namespace corbel
