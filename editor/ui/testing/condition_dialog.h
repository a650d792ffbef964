#pragma once

#include "editor/ui/testing/number_boxes.h"
#include "engine/simulation/conditions/conditions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace corbel {

/// Edits a condition beside what it finds in one frame. Ranges that the user has not typed follow what it finds.
class ConditionDialog : public QDialog {
    Q_OBJECT

public:
    /// One without any range is new.
    ConditionDialog(const Condition& condition, const Level& level, SimulationState state, QWidget* parent);

    [[nodiscard]] Condition condition() const;
    /// Adds a field for the words in which a challenge tells it to the player.
    QLineEdit* addText(const QString& text);

private:
    struct Row {
        QCheckBox* checked = nullptr;
        QDoubleSpinBox* least = nullptr;
        QDoubleSpinBox* most = nullptr;
        QLabel* now = nullptr;
        bool isTyped = false;
    };

    void addRow(QGridLayout* grid, Measure measure, const std::optional<Condition::Range>& range);
    void showFinding();
    void validate();

    std::string comments_;
    BuildingList buildings_;
    SimulationState state_;
    QComboBox* building_;
    std::vector<Condition::Zone> namedZones_;
    QComboBox* namedZone_;
    QGroupBox* zone_;
    std::array<PointBoxes*, 2> corners_;
    QDoubleSpinBox* frame_;
    ByMeasure<Row> rows_;
    QLabel* note_;
    QPushButton* ok_ = nullptr;
};

} // namespace corbel
