#pragma once

#include "editor/ui/shell/editor.h"

#include <QDialog>
#include <QTreeWidget>

namespace corbel {

/// Shows how a scenario's conditions fared in its varied runs, and opens any one of them.
class SpreadDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs them with progress, and shows the dialog unless that is cancelled.
    static void runAndShow(Editor& editor, const Scenario& scenario, int runs, QWidget* parent);

private:
    using Findings = std::vector<Finding>; ///< of one run

    SpreadDialog(Editor& editor, const Scenario& scenario, const std::vector<Findings>& runs, QWidget* parent);

    void addColumn(const Condition& condition, std::size_t index, Measure measure, const std::vector<Findings>& runs);

    QTreeWidget* table_;
    QTreeWidget* spread_;
};

} // namespace corbel
