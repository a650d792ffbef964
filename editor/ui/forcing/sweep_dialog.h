#pragma once

#include "editor/ui/shell/editor.h"
#include "engine/simulation/testing/sweep.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QTableWidget>

namespace corbel {

/// Runs a scenario at rising strengths, and plots how each building fares.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    SweepDialog(Editor& editor, Scenario scenario, QWidget* parent);

private:
    void run();
    void showSweep();
    void watch(int step);

    Editor& editor_;
    Scenario scenario_;
    StrengthSweep sweep_;
    QDoubleSpinBox* low_;
    QDoubleSpinBox* high_;
    QDoubleSpinBox* steps_;
    QTableWidget* plot_;
};

} // namespace corbel
