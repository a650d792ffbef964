#include "editor/ui/testing/spread_dialog.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/threads/jobs.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QThread>
#include <QVBoxLayout>

namespace corbel {

void SpreadDialog::runAndShow(Editor& editor, const Scenario& scenario, int runs, QWidget* parent) {
    const Level level = editor.level();
    std::vector<Findings> findings(runs);
    const auto runAll = [&](Progress& progress) {
        const auto runOne = [&](std::size_t index) {
            findings[index] =
                runScenario(level, varied(scenario, static_cast<int>(index) + 1), progress, Reporting::OnlyCancels)
                    .findings;
        };
        runJobs(runs, QThread::idealThreadCount(), runOne,
                [&](std::size_t index) { reportProgress(&progress, static_cast<double>(index + 1) / runs); });
    };
    if (runWithProgress(parent, tr("Running %L1 varied runs").arg(runs), runAll)) {
        (new SpreadDialog(editor, scenario, findings, parent))->show();
    }
}

SpreadDialog::SpreadDialog(Editor& editor, const Scenario& scenario, const std::vector<Findings>& runs, QWidget* parent)
    : QDialog(parent), table_(new QTreeWidget), spread_(new QTreeWidget) {
    setObjectName("spread");
    setWindowTitle(tr("Varied runs"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto passes = [](const Findings& run) { return std::ranges::all_of(run, &Finding::holds); };
    auto* summary = new QLabel(tr("%L1 of %L2 runs pass.").arg(std::ranges::count_if(runs, passes)).arg(runs.size()));
    summary->setObjectName("spread-summary");

    spread_->setAccessibleName(tr("Spread"));
    spread_->setHeaderLabels({tr("Condition"), tr("Expected"), tr("Spread"), tr("Runs that pass")});
    table_->setObjectName("varied-runs");
    table_->setAccessibleName(tr("Varied runs"));
    table_->setHeaderLabel(tr("Run"));
    for (std::size_t run = 0; run < runs.size(); ++run) {
        (new QTreeWidgetItem(table_, {locale().toString(run + 1)}))
            ->setIcon(0, themedIcon(passes(runs[run]) ? "passed" : "failed"));
    }
    for (std::size_t index = 0; index < scenario.conditions.size(); ++index) {
        for (const Measure measure : allMeasures) {
            addColumn(scenario.conditions[index], index, measure, runs);
        }
    }
    const auto firstFailure = std::ranges::find_if_not(runs, passes);
    table_->setCurrentItem(
        table_->topLevelItem(firstFailure != runs.end() ? static_cast<int>(firstFailure - runs.begin()) : 0));

    QDialogButtonBox* buttons = makeClosingButtons(*this, QDialogButtonBox::Close);
    QPushButton* open = buttons->addButton(tr("&Open this run"), QDialogButtonBox::ActionRole);
    open->setObjectName("open-run");
    const auto openRun = [=, this, &editor] {
        const int row = table_->currentIndex().row();
        const auto failed = std::ranges::find_if_not(runs[row], &Finding::holds);
        editor.simulateScenario(scenario.name, row + 1,
                                failed != runs[row].end()
                                    ? scenario.frameOf(scenario.conditions[failed - runs[row].begin()])
                                    : scenario.frames);
    };
    connect(open, &QPushButton::clicked, this, openRun);
    connect(table_, &QTreeWidget::activated, this, openRun);
    // Its figures are of the level as it was.
    editor.follow(Change::Level, this, [this] { close(); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary);
    for (const auto& [view, stretch] : {std::pair{spread_, 1}, {table_, 2}}) {
        view->setRootIsDecorated(false);
        view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        layout->addWidget(view, stretch);
    }
    layout->addWidget(buttons);
    resize(620, 480);
}

void SpreadDialog::addColumn(const Condition& condition, std::size_t index, Measure measure,
                             const std::vector<Findings>& runs) {
    const std::optional<Condition::Range>& expected = condition.ranges[measure];
    if (!expected) {
        return;
    }
    const QString title = tr("%1: %2").arg(Wording::subject(condition), Wording::measure(measure));
    const int column = table_->columnCount();
    table_->headerItem()->setText(column, title);
    std::vector<double> values;
    std::size_t passed = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const Finding& finding = runs[run][index];
        QTreeWidgetItem* item = table_->topLevelItem(static_cast<int>(run));
        item->setText(column, QString::fromStdString(valueText(finding.values[measure])));
        item->setIcon(column, finding.isUnmet[measure] ? themedIcon("failed") : QIcon());
        passed += finding.isUnmet[measure] ? 0 : 1;
        if (const std::optional<double>& value = finding.values[measure]) {
            values.push_back(*value);
        }
    }
    const std::string spread =
        values.empty() ? valueText(std::nullopt) : rangeText({std::ranges::min(values), std::ranges::max(values)});
    auto* item = new QTreeWidgetItem(spread_, {title, QString::fromStdString(rangeText(*expected)),
                                               QString::fromStdString(spread), locale().toString(passed)});
    item->setIcon(0, themedIcon(passed == runs.size() ? "passed" : "failed"));
}

} // namespace corbel
