#include "editor/ui/testing/condition_dialog.h"

#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"

#include <QFormLayout>
#include <QPushButton>

namespace corbel {
namespace {

/// What the frame's box holds for the scenario's last.
constexpr double atTheEnd = -1;

/// A collapse never repeats exactly, so what it leaves gets some room. What it has not touched gets none.
Condition::Range proposalFor(Measure measure, const Finding& finding) {
    const double value = finding.values[measure].value_or(0);
    if (measure == Measure::Top) {
        return {std::floor(value - std::max(3.0, std::abs(value) / 4)), std::ceil(value + 2)};
    }
    const bool isWhole = finding.values[Measure::Falling] == 0 && finding.values[Measure::Rubble] == 0 &&
                         finding.values[Measure::Broken] == 0;
    const double room = value == 0 || isWhole ? 0 : std::ceil(value / 4);
    return {value - room, value + room};
}

} // namespace

ConditionDialog::ConditionDialog(const Condition& condition, const Level& level, SimulationState state, QWidget* parent)
    : QDialog(parent), comments_(condition.comments), buildings_(level.buildings), state_(std::move(state)),
      building_(new QComboBox), namedZone_(new QComboBox), zone_(new QGroupBox(tr("Only in this &zone"))),
      corners_{new PointBoxes("from", condition.box.value_or(Box::around(Vec3(0), Vec3(10))).min),
               new PointBoxes("to", condition.box.value_or(Box::around(Vec3(0), Vec3(10))).max)},
      frame_(makeNumberBox("frame", atTheEnd, limits::frames, 0)), note_(new QLabel) {
    const bool isNew = condition.ranges == Condition().ranges;
    setWindowTitle(isNew ? tr("Add condition") : tr("Edit condition"));
    building_->setObjectName("building");
    building_->addItem(tr("All blocks"));
    const std::vector<BuildingId> named =
        condition.building ? buildings_.idsNamed(*condition.building) : std::vector<BuildingId>();
    for (const BuildingId id : buildings_.ids()) {
        building_->addItem(Wording::building(id, level), id);
    }
    building_->setCurrentIndex(named.empty() ? 0 : building_->findData(named[0]));
    namedZone_->setObjectName("named-zone");
    namedZone_->addItem(tr("Anywhere"));
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() == EntityKind::Zone && !trimmed(entity.name).empty() &&
            level.entities.findNamed(EntityKind::Zone, entity.name) == &entity) {
            namedZones_.push_back({entity.name, entity.zoneBox()});
            namedZone_->addItem(QString::fromStdString(entity.name));
            if (condition.zone && foldName(condition.zone->name) == foldName(entity.name)) {
                namedZone_->setCurrentIndex(namedZone_->count() - 1);
            }
        }
    });
    zone_->setObjectName("zone");
    zone_->setCheckable(true);
    zone_->setChecked(condition.box.has_value());
    auto* corners = new QFormLayout(zone_);
    corners->addRow(tr("From"), corners_[0]);
    corners->addRow(tr("To"), corners_[1]);
    frame_->setSpecialValueText(tr("the last"));
    frame_->setValue(condition.frame ? *condition.frame : atTheEnd);

    auto* grid = new QGridLayout;
    int column = 0;
    for (const QString& title : {tr("At least"), tr("At most"), tr("At frame %L1").arg(state_.frame)}) {
        grid->addWidget(new QLabel(title), 0, ++column, Qt::AlignRight);
    }
    for (const Measure measure : allMeasures) {
        addRow(grid, measure, condition.ranges[measure]);
    }
    QDialogButtonBox* buttons = makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Building"), building_);
    form->addRow(tr("&Named zone"), namedZone_);
    form->setRowVisible(namedZone_, !namedZones_.empty());
    form->addRow(zone_);
    form->addRow(tr("&Frame"), frame_);
    form->addRow(grid);
    form->addRow(note_);
    form->addRow(buttons);

    connect(building_, &QComboBox::currentIndexChanged, this, &ConditionDialog::showFinding);
    connect(namedZone_, &QComboBox::currentIndexChanged, this, &ConditionDialog::showFinding);
    connect(zone_, &QGroupBox::toggled, this, &ConditionDialog::showFinding);
    for (const PointBoxes* corner : corners_) {
        connect(corner, &PointBoxes::changed, this, &ConditionDialog::showFinding);
    }
    if (isNew) {
        rows_[condition.box ? Measure::Rubble : Measure::Standing].checked->setChecked(true);
    }
    showFinding();
}

QLineEdit* ConditionDialog::addText(const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName("goal-text");
    static_cast<QFormLayout*>(layout())->insertRow(0, tr("&Text"), field);
    field->setFocus();
    return field;
}

void ConditionDialog::addRow(QGridLayout* grid, Measure measure, const std::optional<Condition::Range>& range) {
    const QString name = QString::fromUtf8(measureNames[static_cast<std::size_t>(measure)]);
    const auto makeBox = [&](const char* end) {
        return measure == Measure::Top ? makeNumberBox(name + end, -limits::maxFigure, limits::maxFigure, 2)
                                       : makeNumberBox(name + end, 0, std::numeric_limits<std::int32_t>::max(), 0);
    };
    Row& row = rows_[measure] = {new QCheckBox(Wording::measure(measure)), makeBox("-least"), makeBox("-most"),
                                 new QLabel, range.has_value()};
    row.checked->setObjectName(name + "-checked");
    row.checked->setChecked(range.has_value());
    row.least->setValue(range ? range->least : 0);
    row.most->setValue(range ? range->most : 0);
    row.least->setAccessibleName(tr("%1, at least").arg(row.checked->text()));
    row.most->setAccessibleName(tr("%1, at most").arg(row.checked->text()));
    row.now->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int line = grid->rowCount();
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{row.checked, row.least, row.most, row.now}) {
        grid->addWidget(part, line, column++);
    }
    connect(row.checked, &QCheckBox::toggled, this, &ConditionDialog::validate);
    for (const QDoubleSpinBox* box : {row.least, row.most}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, &row] {
            row.isTyped = true;
            validate();
        });
    }
}

Condition ConditionDialog::condition() const {
    Condition edited{.comments = comments_};
    if (building_->currentIndex() > 0) {
        edited.building = buildings_[building_->currentData().toUInt()].name;
    }
    if (namedZone_->currentIndex() > 0) {
        edited.zone = namedZones_[namedZone_->currentIndex() - 1];
    }
    if (zone_->isChecked()) {
        edited.box = {min(corners_[0]->point(), corners_[1]->point()), max(corners_[0]->point(), corners_[1]->point())};
    }
    if (frame_->value() != atTheEnd) {
        edited.frame = static_cast<int>(frame_->value());
    }
    for (const Measure measure : allMeasures) {
        if (const Row& row = rows_[measure]; row.checked->isChecked()) {
            edited.ranges[measure] = {row.least->value(), row.most->value()};
        }
    }
    return edited;
}

void ConditionDialog::showFinding() {
    const Finding finding = examine(condition(), state_, buildings_);
    for (const Measure measure : allMeasures) {
        const Row& row = rows_[measure];
        row.now->setText(QString::fromStdString(valueText(finding.values[measure])));
        if (!row.isTyped) {
            const QSignalBlocker quietLeast(row.least);
            const QSignalBlocker quietMost(row.most);
            row.least->setValue(proposalFor(measure, finding).least);
            row.most->setValue(proposalFor(measure, finding).most);
        }
    }
    validate();
}

void ConditionDialog::validate() {
    QString fault = condition().ranges == Condition().ranges ? tr("Tick at least one thing to check.") : QString();
    for (const Row& row : rows_.values) {
        row.least->setEnabled(row.checked->isChecked());
        row.most->setEnabled(row.checked->isChecked());
        if (row.checked->isChecked() && row.least->value() > row.most->value()) {
            fault = tr("%1: the least is above the most.").arg(row.checked->text());
        }
    }
    note_->setText(fault);
    ok_->setEnabled(fault.isEmpty());
}

} // namespace corbel
