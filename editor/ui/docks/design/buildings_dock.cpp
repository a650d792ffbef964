#include "editor/ui/docks/design/buildings_dock.h"

#include "editor/document/edits/selection.h"
#include "editor/ui/docks/design/building_model.h"
#include "editor/ui/widgets/library_list.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace corbel {

BuildingsDock::BuildingsDock(Editor& editor, const Commands& commands, const FileCommands& files) : editor_(editor) {
    auto* library = new LibraryList(editor);
    connect(&files, &FileCommands::buildingSaved, library, &LibraryList::reload);
    auto* heading = new QHBoxLayout;
    heading->addWidget(new QLabel(tr("Library")), 1);
    auto* links = new QCheckBox(tr("Linked"));
    links->setObjectName("library-links");
    links->setToolTip(tr("Place linked copies, which all follow an edit to any of them"));
    links->setChecked(editor.dockMemory().libraryLinks);
    connect(links, &QCheckBox::toggled, this, [this](bool isOn) { editor_.dockMemory().libraryLinks = isOn; });
    heading->addWidget(links);
    QToolButton* save = commands.makeButton("save-building");

    save->setAutoRaise(true);
    heading->addWidget(save);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(3);
    layout->addWidget(makeList(), 2);
    layout->addLayout(heading);
    layout->addWidget(library, 3);
    editor.follow(Change::Mode, this, [this] { setEnabled(!editor_.isSimulating()); });
}

QWidget* BuildingsDock::makeList() {
    auto* model = new BuildingModel(editor_, this);
    auto* list = new QTableView;
    list->setObjectName("buildings");
    list->setAccessibleName(tr("Buildings"));
    list->setModel(model);
    list->setShowGrid(false);
    list->setWordWrap(false);
    list->setTabKeyNavigation(false);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    list->verticalHeader()->hide();
    list->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = list->horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(24);
    header->setDefaultSectionSize(26);
    header->resizeSection(BuildingModel::Blocks, 62);
    header->setSectionResizeMode(BuildingModel::Name, QHeaderView::Stretch);
    const auto selectChosen = [=, this](const QModelIndex& clicked) {
        if (clicked.column() >= BuildingModel::Shown) {
            return;
        }
        std::vector<BuildingId> buildings;
        for (const QModelIndex& row : list->selectionModel()->selectedRows()) {
            buildings.push_back(model->buildingAt(row));
        }
        editor_.change([&] {
            selectBuildings(editor_.session(), buildings);
            editor_.brush().tool = ToolKind::Select;
        });
    };
    connect(list, &QTableView::clicked, this, selectChosen);
    connect(list, &QTableView::activated, this, selectChosen);
    editor_.follow(Change::Selection | Change::Level, list, [=, this] {
        const std::set<ObjectRef>& chosen = editor_.session().document().selection().objects;
        QItemSelection rows;
        for (int row = 0; row < model->rowCount() && !chosen.empty(); ++row) {
            if (chosen.contains({ObjectRef::Kind::Building, model->buildingAt(model->index(row, 0))})) {
                rows.select(model->index(row, 0), model->index(row, BuildingModel::ColumnCount - 1));
            }
        }
        list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    });
    return list;
}

} // namespace corbel
