#include "editor/ui/docks/houses/outliner_dock.h"

#include "editor/document/selection_commands.h"
#include "editor/ui/shell/application.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QVBoxLayout>

namespace corbel {

OutlinerDock::OutlinerDock(Editor& editor, const Commands& commands)
    : editor_(editor), model_(new OutlineModel(editor, this)), tree_(new QTreeView) {
    auto* search = new QLineEdit;
    search->setObjectName("outline-search");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the outliner"));
    connect(search, &QLineEdit::textChanged, model_, &OutlineModel::search);
    auto* folder = new QToolButton;
    folder->setObjectName("folder-button");
    folder->setIcon(themedIcon("folder"));
    folder->setIconSize({20, 20});
    folder->setToolTip(tr("Move to a folder…"));
    folder->setAccessibleName(folder->toolTip());
    connect(folder, &QToolButton::clicked, this, &OutlinerDock::askForFolder);
    auto* row = new QHBoxLayout;
    row->addWidget(search, 1);
    for (QToolButton* button : {folder, commands.makeButton("bookmark")}) {
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    setUpTree();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(tree_);
    editor.follow(Change::Mode, this, [this] { setEnabled(!editor_.isSimulating()); });
    editor.follow(Change::Selection, this, [this] { followSelection(); });
}

void OutlinerDock::setUpTree() {
    tree_->setObjectName("buildings");
    tree_->setAccessibleName(tr("Outliner"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    // An architect's names differ only in the numbers at their ends.
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setIndentation(12);
    tree_->setIconSize({14, 14});
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::EditKeyPressed);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setDragDropMode(QAbstractItemView::DragDrop);
    QHeaderView* header = tree_->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(24);
    header->setDefaultSectionSize(24);
    header->resizeSection(OutlineModel::Blocks, 56);
    header->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    connect(tree_, &QTreeView::clicked, this, &OutlinerDock::choose);
    connect(tree_, &QTreeView::activated, this, &OutlinerDock::choose);
    connect(tree_, &QTreeView::doubleClicked, this, &OutlinerDock::open);
    for (const auto toggled : {&QTreeView::collapsed, &QTreeView::expanded}) {
        connect(tree_, toggled, this, [=, this](const QModelIndex& row) {
            if (!model_->isSearching()) {
                expanded_[model_->keyOf(row)] = toggled == &QTreeView::expanded;
            }
        });
    }
    connect(model_, &OutlineModel::modelReset, this, [this] {
        model_->forEachRow([this](const QModelIndex& row) {
            if (model_->rowCount(row) > 0 &&
                (model_->isSearching() || expanded_.value(model_->keyOf(row), model_->isGroup(row)))) {
                tree_->expand(row);
            }
        });
        followSelection();
    });
}

std::vector<ObjectRef> OutlinerDock::chosen() const {
    std::vector<ObjectRef> objects;
    for (const QModelIndex& row : tree_->selectionModel()->selectedRows()) {
        std::ranges::copy(model_->objectsAt(row), std::back_inserter(objects));
    }
    return objects;
}

void OutlinerDock::choose(const QModelIndex& clicked) {
    if (clicked.column() >= OutlineModel::Shown) {
        return;
    }
    const std::vector<ObjectRef> objects = chosen();
    if (objects.size() == 1 && objects[0].kind == ObjectRef::Kind::Entity &&
        editor_.level().entities[objects[0].id].kind() == EntityKind::Camera) {
        // It is not selected, since its handles would sit in the eye.
        Q_EMIT editor_.cameraWanted(Camera::of(editor_.level().entities[objects[0].id]));
        return;
    }
    editor_.change([&] {
        selectObjects(editor_.session(), {objects.begin(), objects.end()});
        editor_.brush().tool = ToolKind::Select;
    });
}

void OutlinerDock::open(const QModelIndex& clicked) {
    if (clicked.column() >= OutlineModel::Shown) {
        return;
    }
    if (model_->isGroup(clicked) || model_->rowCount(clicked.siblingAtColumn(0)) == 0) {
        if (clicked.flags().testFlag(Qt::ItemIsEditable)) {
            tree_->edit(clicked);
        }
        return;
    }
    tree_->expand(clicked.siblingAtColumn(0));
    editor_.change([&] { enterGroup(editor_.session(), model_->objectsAt(clicked)[0].id); });
}

void OutlinerDock::followSelection() {
    const Selection& selection = editor_.session().document().selection();
    selected_.update(selection.blocks);
    QItemSelection rows;
    const BuildingList& buildings = editor_.session().document().applied().buildings;
    const auto isSelected = [&](const ObjectRef& object) {
        // What a selected building owns is not marked beside it, so that a drag takes only the owner.
        const auto hasBlocks = [&](BuildingId id) { return selected_[id] > 0; };
        return selection.objects.contains(object) ||
               (object.kind == ObjectRef::Kind::Building && hasBlocks(object.id) && buildings.contains(object.id) &&
                !buildings.anyAbove(buildings[object.id].owner, hasBlocks));
    };
    model_->forEachRow([&](const QModelIndex& row) {
        if (selection.empty() || model_->isGroup(row) || !isSelected(model_->objectsAt(row)[0])) {
            return;
        }
        const bool goesOn =
            !rows.isEmpty() && rows.back().parent() == row.parent() && rows.back().bottom() + 1 == row.row();
        rows.select(goesOn ? QModelIndex(rows.takeLast().topLeft()) : row,
                    row.siblingAtColumn(OutlineModel::ColumnCount - 1));
    });
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty() && !tree_->hasFocus()) {
        tree_->scrollTo(rows[0].topLeft());
    }
}

void OutlinerDock::askForFolder() {
    const std::vector<ObjectRef> objects = chosen();
    if (objects.empty()) {
        Q_EMIT editor_.noticed(tr("Select what should go into the folder first"));
        return;
    }
    bool isNamed = false;
    const QString name = QInputDialog::getItem(this, tr("Move to a folder"),
                                               tr("Choose a folder, or name a new one. Leave it empty for none."),
                                               QStringList("") + model_->folders(), 0, true, &isNamed);
    if (isNamed) {
        model_->file(objects, name);
    }
}

} // namespace corbel
