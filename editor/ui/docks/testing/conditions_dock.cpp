#include "editor/ui/docks/testing/conditions_dock.h"

#include "editor/document/testing/scenario_edits.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/testing/condition_dialog.h"
#include "editor/ui/testing/spread_dialog.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace corbel {

ConditionsDock::ConditionsDock(Editor& editor)
    : editor_(editor), summary_(new QLabel), list_(new QTreeWidget), runs_(new QSpinBox),
      edit_(makeButton("edit-condition", tr("Edit…"), &ConditionsDock::editChosen)),
      remove_(makeButton("remove-condition", tr("Delete"), &ConditionsDock::removeChosen)),
      vary_(makeButton("vary", tr("Run varied"), &ConditionsDock::vary)) {
    summary_->setObjectName("conditions-summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    list_->setObjectName("conditions");
    list_->setAccessibleName(tr("Conditions"));
    list_->setHeaderLabels({tr("Condition"), tr("Expected"), tr("Now")});
    list_->setRootIsDecorated(false);
    list_->setItemsExpandable(false);
    list_->setIndentation(20);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        editor_.session().conditions().choose(chosen());
        editor_.announce(Change::Zone);
    });
    connect(list_, &QTreeWidget::itemClicked, this, [this] {
        if (const std::optional<std::size_t> index = chosen()) {
            editor_.seek(editor_.session().chosenScenario().frameOf(listed_[*index]));
        }
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &ConditionsDock::editChosen);
    runs_->setObjectName("varied-count");
    runs_->setAccessibleName(tr("Varied runs"));
    runs_->setRange(1, limits::variedRuns);
    runs_->setValue(20);
    vary_->setToolTip(tr("Runs the scenario this often with its actions slightly changed, so that a pass is no fluke"));

    auto* buttons = new QGridLayout;
    buttons->addWidget(makeButton("add-condition", tr("Add…"), &ConditionsDock::add), 0, 0);
    buttons->addWidget(edit_, 0, 1);
    buttons->addWidget(remove_, 0, 2);
    buttons->addWidget(vary_, 1, 0, 1, 2);
    buttons->addWidget(runs_, 1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary_);
    layout->addWidget(list_, 1);
    layout->addLayout(buttons);
    editor.follow(worldChanges | Change::Scenario | Change::Zone, this, [this] { showState(); });
}

QPushButton* ConditionsDock::makeButton(const QString& name, const QString& text, void (ConditionsDock::*run)()) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setMinimumWidth(50);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

std::optional<std::size_t> ConditionsDock::chosen() const {
    QTreeWidgetItem* item = list_->selectedItems().value(0);
    return item != nullptr ? std::optional<std::size_t>(
                                 list_->indexOfTopLevelItem(item->parent() != nullptr ? item->parent() : item))
                           : std::nullopt;
}

void ConditionsDock::listConditions(const Scenario& scenario) {
    const QSignalBlocker quiet(list_);
    listed_ = scenario.conditions;
    list_->clear();
    editor_.session().conditions().choose(std::nullopt);
    for (const Condition& condition : listed_) {
        const QString subject = Wording::subject(condition);
        auto* item = new QTreeWidgetItem(
            list_, {condition.frame ? tr("%2, at frame %L1").arg(*condition.frame).arg(subject) : subject});
        item->setFirstColumnSpanned(true);
        if (condition.box) {
            item->setToolTip(
                0, tr("From %1 to %2").arg(Wording::place(condition.box->min), Wording::place(condition.box->max)));
        }
        for (const Measure measure : allMeasures) {
            if (const std::optional<Condition::Range>& range = condition.ranges[measure]) {
                (new QTreeWidgetItem(item, {Wording::measure(measure), QString::fromStdString(rangeText(*range))}))
                    ->setData(0, Qt::UserRole, static_cast<int>(measure));
            }
        }
    }
    list_->expandAll();
}

void ConditionsDock::showVerdicts() {
    const std::vector<ConditionWatch::Verdict>& verdicts = editor_.session().conditions().verdicts();
    const std::array icons{themedIcon("untested"), themedIcon("failed"), themedIcon("passed")};
    for (std::size_t index = 0; index < listed_.size(); ++index) {
        QTreeWidgetItem* item = list_->topLevelItem(static_cast<int>(index));
        const Finding* finding = index < verdicts.size() ? &verdicts[index].finding : nullptr;
        // In any other frame, what a condition finds is no verdict.
        const bool isDue = finding != nullptr && verdicts[index].isDue;
        item->setIcon(0, icons[isDue ? 1 + static_cast<int>(finding->holds()) : 0]);
        for (int row = 0; row < item->childCount(); ++row) {
            QTreeWidgetItem* child = item->child(row);
            const Measure measure = allMeasures[child->data(0, Qt::UserRole).toInt()];
            QFont emphasis = font();
            emphasis.setBold(isDue && finding->isUnmet[measure]);
            child->setText(2, finding != nullptr ? QString::fromStdString(valueText(finding->values[measure]))
                                                 : QString());
            child->setFont(2, emphasis);
        }
    }
    const auto due = std::ranges::count(verdicts, true, &ConditionWatch::Verdict::isDue);
    const auto held = std::ranges::count_if(
        verdicts, [](const ConditionWatch::Verdict& verdict) { return verdict.isDue && verdict.finding.holds(); });
    if (editor_.session().conditions().drawnZone()) {
        summary_->setText(tr("A zone is drawn. Add a condition about it."));
    } else if (listed_.empty()) {
        summary_->setText(tr("Go to a frame, click a building or draw a zone, and add a condition."));
    } else if (verdicts.empty()) {
        summary_->setText(tr("Simulate to see which hold."));
    } else {
        summary_->setText(due == 0 ? tr("None is for this frame. Click one to go to its frame.")
                                   : tr("%L1 of %L2 hold in this frame.").arg(held).arg(due));
    }
}

void ConditionsDock::showState() {
    if (const Scenario scenario = editor_.session().chosenScenario(); scenario.conditions != listed_) {
        listConditions(scenario);
    }
    showVerdicts();
    edit_->setEnabled(chosen().has_value());
    remove_->setEnabled(chosen().has_value());
    vary_->setEnabled(!listed_.empty());
}

void ConditionsDock::edit(const Condition& condition, std::optional<std::size_t> index) {
    Session& session = editor_.session();
    ConditionDialog dialog(condition, editor_.level(),
                           session.playback() != nullptr ? session.playback()->state() : unhashedStart(editor_.level()),
                           this);
    if (dialog.exec() == QDialog::Accepted) {
        std::vector<Condition> conditions = listed_;
        (index ? conditions[*index] : conditions.emplace_back()) = dialog.condition();
        editor_.change([&] {
            session.conditions().setDrawnZone(std::nullopt);
            setConditions(session, std::move(conditions));
        });
    }
    Q_EMIT editor_.viewWanted();
}

void ConditionsDock::add() {
    editor_.pause();
    Session& session = editor_.session();
    Condition condition{.box = session.conditions().drawnZone()};
    if (const std::optional<Block> block = session.inspection().block();
        block && editor_.level().buildings.contains(block->kind.building)) {
        condition.building = editor_.level().buildings[block->kind.building].name;
    }
    if (const Playback* playback = session.playback();
        playback != nullptr && playback->state().frame > 0 && !playback->isOver()) {
        condition.frame = playback->state().frame;
    }
    edit(condition, std::nullopt);
}

void ConditionsDock::editChosen() {
    editor_.pause();
    if (const std::optional<std::size_t> index = chosen()) {
        edit(listed_[*index], index);
    }
}

void ConditionsDock::removeChosen() {
    if (const std::optional<std::size_t> index = chosen()) {
        std::vector<Condition> conditions = listed_;
        conditions.erase(conditions.begin() + static_cast<std::ptrdiff_t>(*index));
        editor_.change([&] { setConditions(editor_.session(), std::move(conditions)); });
    }
}

void ConditionsDock::vary() {
    editor_.pause();
    SpreadDialog::runAndShow(editor_, editor_.session().chosenScenario(), runs_->value(), window());
}

} // namespace corbel
