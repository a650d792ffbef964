#include "editor/ui/docks/testing/scenarios_dock.h"

#include "editor/ui/docks/testing/scenario_dialog.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/simulation/runs/run_warnings.h"

#include <QBoxLayout>

namespace corbel {

ScenariosDock::ScenariosDock(Editor& editor)
    : editor_(editor), list_(new QListWidget), runAll_(new QPushButton(tr("Run all"))),
      edit_(new QPushButton(tr("Edit…"))), remove_(new QPushButton(tr("Delete"))) {
    list_->setObjectName("scenarios");
    list_->setAccessibleName(tr("Scenarios"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        editor_.session().chooseScenario(row > 0 ? std::optional(row - 1) : std::nullopt);
        if (editor_.isSimulating()) {
            editor_.reset();
        } else {
            editor_.announce();
        }
    });
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { showFailure(index.row()); });
    connect(list_, &QListWidget::doubleClicked, this, &ScenariosDock::editChosen);
    runAll_->setObjectName("run-all");
    edit_->setObjectName("edit-scenario");
    connect(runAll_, &QPushButton::clicked, this, &ScenariosDock::runAll);
    connect(edit_, &QPushButton::clicked, this, &ScenariosDock::editChosen);
    connect(remove_, &QPushButton::clicked, this,
            [this] { editor_.change([&] { editor_.session().removeScenario(*editor_.session().scenario()); }); });

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {runAll_, edit_, remove_}) {
        button->setMinimumWidth(50);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_, 1);
    layout->addLayout(buttons);
    editor.follow(Change::Level | Change::Scenario, this, [this] { showState(); });
}

void ScenariosDock::listScenarios() {
    const std::vector<Scenario>& scenarios = *listed_.emplace(editor_.level().scenarios);
    const std::vector<ScenarioRun>& ends = editor_.dockMemory().scenarioEnds;
    listsResults_ = !ends.empty();
    list_->clear();
    list_->addItem(tr("No scenario"));
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        QStringList lines{QString::fromStdString(scenarios[i].name)};
        QString icon = "untested";
        if (i < ends.size()) {
            const std::vector<UnmetExpectation> unmet = ends[i].unmet(scenarios[i]);
            icon = unmet.empty() ? "passed" : "failed";
            lines += unmet.empty() ? tr("Passed") : tr("Failed");
            std::ranges::transform(unmet, std::back_inserter(lines), Wording::unmet);
        }
        for (const Problem& warning : warningsOfRun(scenarios[i], i < ends.size() ? ends[i].end : SimulationState())) {
            lines += tr("Warning: %1").arg(QString::fromStdString(warning.text()));
        }
        (new QListWidgetItem(themedIcon(icon), lines.join("\n"), list_))->setToolTip(plainTip(lines.join("\n")));
    }
}

void ScenariosDock::showState() {
    const QSignalBlocker quiet(list_);
    if ((listsResults_ && editor_.dockMemory().scenarioEnds.empty()) || !listed_ ||
        !listed_->sameAs(editor_.level().scenarios)) {
        listScenarios();
    }
    const std::optional<std::size_t> chosen = editor_.session().scenario();
    if (const int row = chosen ? static_cast<int>(*chosen) + 1 : 0; row != list_->currentRow()) {
        list_->setCurrentRow(row);
    }
    runAll_->setEnabled(!editor_.level().scenarios->empty());
    edit_->setEnabled(chosen.has_value());
    remove_->setEnabled(chosen.has_value());
}

void ScenariosDock::runAll() {
    editor_.pause();
    const Level level = editor_.level();
    std::vector<ScenarioRun> ends;
    for (const Scenario& scenario : *level.scenarios) {
        ScenarioRun end;
        if (!runWithProgress(this, tr("Running %1").arg(QString::fromStdString(scenario.name)),
                             [&](Progress& progress) { end = runScenario(level, scenario, progress); })) {
            break;
        }
        ends.push_back(std::move(end));
    }
    editor_.dockMemory().scenarioEnds = std::move(ends);
    listed_.reset();
    showState();
}

void ScenariosDock::showFailure(int row) {
    const std::vector<ScenarioRun>& ends = editor_.dockMemory().scenarioEnds;
    if (row > 0 && row <= std::ssize(ends) && !ends[row - 1].unmetConditions.empty()) {
        editor_.simulateScenario((*editor_.level().scenarios)[row - 1].name, std::nullopt,
                                 ends[row - 1].unmetConditions[0].frame);
    }
}

void ScenariosDock::editChosen() {
    const std::optional<std::size_t> chosen = editor_.session().scenario();
    if (!chosen) {
        return;
    }
    editor_.pause();
    const Scenario before = (*editor_.level().scenarios)[*chosen];
    ScenarioDialog dialog(editor_.level(), before, chosen, this);
    if (dialog.exec() == QDialog::Accepted) {
        editor_.change([&] { editor_.session().saveScenario(dialog.scenario(), chosen); });
        if (editor_.isSimulating() && dialog.scenario().actions != before.actions) {
            editor_.reset();
        }
    }
}

} // namespace corbel
