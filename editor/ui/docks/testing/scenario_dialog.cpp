#include "editor/ui/docks/testing/scenario_dialog.h"

#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/core/text.h"
#include "engine/simulation/testing/scenario_run.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>

namespace corbel {
namespace {

/// What a rest frame's boxes hold for a run that never comes to rest.
constexpr int never = -1;

QSpinBox* makeCountBox(const QString& name, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, most);
    box->setAlignment(Qt::AlignRight);
    return box;
}

} // namespace

ScenarioDialog::ScenarioDialog(Level level, Scenario scenario, std::optional<std::size_t> index, QWidget* parent)
    : QDialog(parent), level_(std::move(level)), original_(std::move(scenario)), index_(index),
      name_(new QLineEdit(QString::fromStdString(original_.name))), frames_(makeCountBox("frames", limits::frames)),
      actions_(new QTableWidget(0, 2)), hashChecked_(new QCheckBox(tr("Hash"))), hash_(new QLabel), note_(new QLabel) {
    setWindowTitle(index ? tr("Edit scenario") : tr("Save as scenario"));
    name_->setObjectName("name");
    name_->selectAll();
    frames_->setValue(original_.frames);
    note_->setTextFormat(Qt::PlainText);
    hash_->setTextFormat(Qt::PlainText);
    auto* buttons = makeClosingButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    save_ = buttons->button(QDialogButtonBox::Save);
    connect(name_, &QLineEdit::textChanged, this, &ScenarioDialog::validate);
    connect(frames_, &QSpinBox::valueChanged, this, &ScenarioDialog::validate);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Frames"), frames_);
    form->addRow(makeActions());
    form->addRow(makeExpectations());
    form->addRow(note_);
    form->addRow(buttons);
    setMinimumWidth(460);
    showExpectations(original_);
}

QWidget* ScenarioDialog::makeActions() {
    actions_->setAccessibleName(tr("Actions"));
    actions_->setHorizontalHeaderLabels({tr("Frame"), tr("Action")});
    actions_->horizontalHeader()->setStretchLastSection(true);
    actions_->verticalHeader()->hide();
    actions_->setTabKeyNavigation(false);
    actions_->setFixedHeight(130);
    actions_->setRowCount(std::ssize(original_.actions));
    for (int row = 0; row < actions_->rowCount(); ++row) {
        auto* frame = new QTableWidgetItem;
        frame->setData(Qt::EditRole, static_cast<uint>(original_.actions[row].frame));
        auto* operation = new QTableWidgetItem(Wording::operation(original_.actions[row].operation));
        operation->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        operation->setCheckState(Qt::Checked);
        actions_->setItem(row, 0, frame);
        actions_->setItem(row, 1, operation);
    }
    auto* group = new QGroupBox(tr("Actions to keep"));
    (new QVBoxLayout(group))->addWidget(actions_);
    return group;
}

QWidget* ScenarioDialog::makeExpectations() {
    auto* group = new QGroupBox(tr("Expected at the end, from least to most"));
    auto* grid = new QGridLayout(group);
    for (const Count count :
         {Count::RestFrame, Count::Standing, Count::Falling, Count::Rubble, Count::Broken, Count::Lost}) {
        const QString name = QString::fromUtf8(countNames[static_cast<std::size_t>(count)]);
        constexpr int largest = std::numeric_limits<int>::max();
        const ExpectationRow row{count, new QCheckBox(Wording::count(count)), makeCountBox(name + "-least", largest),
                                 makeCountBox(name + "-most", largest)};
        row.checked->setObjectName(name + "-checked");
        row.least->setAccessibleName(tr("%1, at least").arg(row.checked->text()));
        row.most->setAccessibleName(tr("%1, at most").arg(row.checked->text()));
        grid->addWidget(row.checked, std::ssize(rows_), 0);
        for (QSpinBox* box : {row.least, row.most}) {
            box->setMinimum(count == Count::RestFrame ? never : 0);
            box->setSpecialValueText(count == Count::RestFrame ? tr("never") : QString());
            grid->addWidget(box, std::ssize(rows_), box == row.least ? 1 : 2);
            connect(box, &QSpinBox::valueChanged, this, [this] {
                // A run that ends with other counts cannot end with this hash.
                hashChecked_->setChecked(false);
                validate();
            });
        }
        connect(row.checked, &QCheckBox::toggled, this, &ScenarioDialog::validate);
        rows_.push_back(row);
    }
    hashChecked_->setObjectName("hash-checked");
    hashChecked_->setToolTip(tr("Fails on any difference at all, however small"));
    auto* fill = new QPushButton(tr("&Run it and fill in what comes"));
    fill->setObjectName("fill-in");
    fill->setAutoDefault(false);
    connect(fill, &QPushButton::clicked, this, &ScenarioDialog::fillInFromRun);
    grid->addWidget(hashChecked_, std::ssize(rows_), 0);
    grid->addWidget(hash_, std::ssize(rows_), 1, 1, 2);
    grid->addWidget(fill, std::ssize(rows_) + 1, 1, 1, 2);
    return group;
}

void ScenarioDialog::showExpectations(const Scenario& scenario) {
    for (const ExpectationRow& row : rows_) {
        const auto found = std::ranges::find(scenario.expectations, row.count, &Expectation::count);
        row.checked->setChecked(found != scenario.expectations.end());
        if (row.checked->isChecked()) {
            row.least->setValue(found->range ? static_cast<int>(found->range->least) : never);
            row.most->setValue(found->range ? static_cast<int>(found->range->most) : never);
        }
    }
    hash_->setText(QString::fromStdString(scenario.expectedHash.value_or("")));
    hashChecked_->setChecked(scenario.expectedHash.has_value());
    hashChecked_->setEnabled(scenario.expectedHash.has_value());
    validate();
}

Scenario ScenarioDialog::scenario() const {
    Scenario edited{name_->text().trimmed().toStdString(), frames_->value()};
    edited.unknownFields = original_.unknownFields;
    edited.misspeltExpect = original_.misspeltExpect;
    edited.conditions = original_.conditions;
    for (int row = 0; row < actions_->rowCount(); ++row) {
        if (actions_->item(row, 1)->checkState() == Qt::Checked) {
            edited.actions.push_back(original_.actions[row]);
            edited.actions.back().frame =
                std::min<uint>(actions_->item(row, 0)->data(Qt::EditRole).toUInt(), limits::frames);
        }
    }
    // An expected number of frames has no row, and holds only while the length stays.
    std::ranges::copy_if(original_.expectations, std::back_inserter(edited.expectations), [&](const Expectation& kept) {
        return kept.count == Count::Frames && edited.frames == original_.frames;
    });
    for (const auto& [count, checked, least, most] : rows_) {
        if (checked->isChecked()) {
            const Expectation::Range range{std::max(0, least->value()), most->value()};
            edited.expectations.push_back({count, most->value() == never ? std::nullopt : std::optional(range)});
        }
    }
    edited.expectedHash = hashChecked_->isChecked() ? std::optional(hash_->text().toStdString()) : std::nullopt;
    return edited;
}

std::optional<std::size_t> ScenarioDialog::index() const {
    const Scenario* namesake = level_.findScenario(name_->text().trimmed().toStdString());
    return index_ || namesake == nullptr ? index_ : std::optional<std::size_t>(namesake - level_.scenarios->data());
}

void ScenarioDialog::fillInFromRun() {
    Scenario run = scenario();
    run.expectations.clear();
    run.expectedHash.reset();
    run.conditions.clear();
    SimulationState end;
    if (runWithProgress(this, tr("Running the scenario"),
                        [&](Progress& progress) { end = runScenario(level_, run, progress).end; })) {
        showExpectations(expecting(run, end));
    }
}

void ScenarioDialog::validate() {
    const std::string name = name_->text().trimmed().toStdString();
    const Scenario* namesake = level_.findScenario(name);
    QString fault = name.empty() ? tr("A scenario needs a name.") : QString();
    if (namesake != nullptr && index_ && name != original_.name && namesake != &(*level_.scenarios)[*index_]) {
        fault = tr("Another scenario has this name.");
    }
    for (const auto& [count, checked, least, most] : rows_) {
        least->setEnabled(checked->isChecked());
        most->setEnabled(checked->isChecked());
        if (checked->isChecked() && least->value() > most->value()) {
            fault = tr("%1: the least is above the most.").arg(checked->text());
        }
    }
    for (const Condition& condition : original_.conditions) {
        if (condition.frame > frames_->value()) {
            fault = tr("A condition is for frame %L1, so it must last that long.").arg(*condition.frame);
        }
    }
    save_->setEnabled(fault.isEmpty());
    note_->setText(fault.isEmpty() && namesake != nullptr && !index_ ? tr("This replaces the scenario of that name.")
                                                                     : fault);
}

} // namespace corbel
