#pragma once

#include "editor/ui/shell/editor.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace corbel {

/// The conditions of the chosen scenario, with what is expected beside what the shown frame has.
class ConditionsDock : public QWidget {
    Q_OBJECT

public:
    explicit ConditionsDock(Editor& editor);

private:
    QPushButton* makeButton(const QString& name, const QString& text, void (ConditionsDock::*run)());
    [[nodiscard]] std::optional<std::size_t> chosen() const;
    void listConditions(const Scenario& scenario);
    void showVerdicts();
    void showState();
    /// Opens the dialog for the condition at `index`, or for a new one.
    void edit(const Condition& condition, std::optional<std::size_t> index);
    void add();
    void editChosen();
    void removeChosen();
    void vary();

    Editor& editor_;
    QLabel* summary_;
    QTreeWidget* list_;
    QSpinBox* runs_;
    QPushButton* edit_;
    QPushButton* remove_;
    QPushButton* vary_;
    std::vector<Condition> listed_;
};

} // namespace corbel
