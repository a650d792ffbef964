#pragma once

#include "editor/ui/commands/commands.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace corbel {

/// Where a designer makes the level's challenge. It comes into being with its first goal.
class ChallengeDock : public QWidget {
    Q_OBJECT

public:
    ChallengeDock(Editor& editor, Commands& commands);

private:
    using GoalList = std::vector<Challenge::Goal> Challenge::*;

    [[nodiscard]] Challenge challenge() const;
    void change(const std::function<void(Challenge&)>& edit);

    QLayout* makeGoalButtons();
    void addText(const QString& name, const QString& label, std::string Challenge::* member);
    QSpinBox* makeNumber(const QString& name, const QString& label, int least, int most,
                         const std::function<int(const Challenge&)>& get,
                         const std::function<void(Challenge&, int)>& set);
    void addHints();
    void addTools();
    void addStars();

    /// Without an index it is a new one.
    void editGoal(GoalList list, std::optional<std::size_t> index);
    void withChosen(const std::function<void(GoalList, std::size_t)>& run);
    void showState();

    Editor& editor_;
    QLabel* summary_;
    QTreeWidget* goals_;
    QWidget* details_;
    QFormLayout* form_;
};

} // namespace corbel
