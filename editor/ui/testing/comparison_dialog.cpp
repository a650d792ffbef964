#include "editor/ui/testing/comparison_dialog.h"

#include "editor/document/testing/scenario_edits.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/io/native/level_reader.h"
#include "engine/report/comparison_report.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace corbel {

void ComparisonDialog::chooseAndShow(Editor& editor, const QString& folder, QWidget* parent) {
    editor.pause();
    const QString path =
        QFileDialog::getOpenFileName(parent, tr("Compare with an older version"), folder, tr("Corbel levels (*.json)"));
    if (path.isEmpty()) {
        return;
    }
    std::array<Level, 2> levels{Level(), editor.level()};
    std::array<Scenario, 2> scenarios{Scenario(), scenarioOfRun(editor.session())};
    const auto comparison =
        runOrExplain<Comparison>(parent, tr("Comparing"), tr("The file could not be opened."), [&](Progress& progress) {
            return loadLevel(nativePath(path), &progress).map([&](const LoadedLevel& loaded) {
                levels[0] = loaded.level;
                const Scenario* namesake = levels[0].findScenario(scenarios[1].name);
                // Without one of that name, the old level gets the same actions, but for those that may bring materials
                // it lacks.
                scenarios[0] = namesake != nullptr ? *namesake : scenarios[1];
                if (namesake == nullptr && levels[0].materials.own() != levels[1].materials.own()) {
                    std::erase_if(scenarios[0].actions, [](const Action& action) {
                        return std::holds_alternative<BlockRun>(action.operation) ||
                               std::holds_alternative<ThrowAction>(action.operation);
                    });
                }
                return compare(levels, scenarios, progress);
            });
        });
    if (!comparison) {
        return;
    }
    for (ComparisonDialog* earlier : parent->findChildren<ComparisonDialog*>()) {
        earlier->close();
    }
    editor.simulate();
    editor.change([&] { editor.session().ghost().emplace(levels[0], scenarios[0]); });
    (new ComparisonDialog(editor, *comparison, parent))->show();
}

ComparisonDialog::ComparisonDialog(Editor& editor, const Comparison& comparison, QWidget* parent) : QDialog(parent) {
    setObjectName("comparison");
    setWindowTitle(tr("Comparison, old → new"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* summary = new QLabel(QString::fromStdString(comparisonSummary(comparison)) + "\n" +
                               tr("The old run shows as a blue ghost until you close this."));
    summary->setObjectName("comparison-summary");
    summary->setTextFormat(Qt::PlainText);
    summary->setWordWrap(true);

    QStringList titles{tr("Building")};
    std::ranges::transform(buildingCountKinds, std::back_inserter(titles), Wording::count);
    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Buildings"));
    table->setHeaderLabels(titles << tr("Blocks added, removed, changed"));
    table->setRootIsDecorated(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Comparison::Row& row : comparison.buildings) {
        QStringList cells{QString::fromStdString(row.name)};
        for (std::size_t column = 0; column < buildingCountKinds.size(); ++column) {
            cells += QString::fromStdString(countPairText(row, column));
        }
        auto* item =
            new QTreeWidgetItem(table, cells << tr("%L1, %L2, %L3").arg(row.added).arg(row.removed).arg(row.changed));
        QFont emphasis = font();
        emphasis.setBold(row.counts[0] != row.counts[1]);
        item->setFont(0, emphasis);
    }

    QDialogButtonBox* buttons = makeClosingButtons(*this, QDialogButtonBox::Close);
    if (const std::optional<Comparison::Parting>& parting = comparison.parting) {
        QPushButton* go = buttons->addButton(tr("&Go to where they part"), QDialogButtonBox::ActionRole);
        go->setObjectName("go-to-parting");
        connect(go, &QPushButton::clicked, this,
                [&editor, frame = parting->frame, at = parting->at] { editor.showMoment(frame, at); });
    }
    connect(this, &QDialog::finished, &editor, [&editor] { editor.change([&] { editor.session().ghost().reset(); }); });
    connect(&editor, &Editor::opened, this, &QDialog::close);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary);
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
    resize(680, 300);
}

} // namespace corbel
