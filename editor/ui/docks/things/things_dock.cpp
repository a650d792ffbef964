#include "editor/ui/docks/things/things_dock.h"

#include "editor/document/selection_commands.h"
#include "editor/ui/docks/things/thing_model.h"
#include "editor/ui/shell/wording.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/thing_bounds.h"

#include <QComboBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace corbel {

ThingsDock::ThingsDock(Editor& editor) : editor_(editor) {
    auto* newType = new QPushButton(tr("New type…"));
    newType->setObjectName("new-type");
    connect(newType, &QPushButton::clicked, this, &ThingsDock::addType);
    editor.follow(Change::Mode, newType, [=, this] { newType->setEnabled(!editor_.isSimulating()); });
    auto* types = new QHBoxLayout;
    types->addWidget(makeEntityChoice(), 1);
    types->addWidget(newType);
    auto* form = new QFormLayout;
    form->addRow(tr("Entity"), types);
    form->addRow(tr("Link"), makeLinkChoice());
    (new QVBoxLayout(this))->addLayout(form);
    addList();
}

QWidget* ThingsDock::makeEntityChoice() {
    auto* box = new QComboBox;
    box->setObjectName("entity-type");
    box->setAccessibleName(tr("Type of entity"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, [=, this] {
        editor_.change([&] {
            editor_.brush().entityType = box->currentData().toString().toStdString();
            editor_.brush().tool = ToolKind::Entity;
        });
    });
    const auto listed = std::make_shared<std::optional<Shared<std::vector<EntityType>>>>();
    editor_.follow(Change::Level | Change::Brush, box, [=, this] {
        if (const Shared<std::vector<EntityType>>& own = editor_.level().entityTypes;
            !*listed || !(*listed)->sameAs(own)) {
            *listed = own;
            std::vector<std::string> names(entityKindNames.begin(), entityKindNames.end());
            std::ranges::transform(*own, std::back_inserter(names), &EntityType::name);
            box->clear();
            std::ranges::for_each(names, [&](const std::string& name) {
                box->addItem(Wording::entityType(name), QString::fromStdString(name));
            });
        }
        box->setCurrentIndex(std::max(0, box->findData(QString::fromStdString(editor_.brush().entityType))));
        editor_.brush().entityType = box->currentData().toString().toStdString();
    });
    return box;
}

QWidget* ThingsDock::makeLinkChoice() {
    auto* box = new QComboBox;
    box->setObjectName("link-type");
    box->setAccessibleName(tr("Type of link"));
    for (std::size_t index = 0; index < linkTypeNames.size(); ++index) {
        box->addItem(Wording::linkType(static_cast<LinkType>(index)));
    }
    box->setCurrentIndex(static_cast<int>(editor_.brush().linkType));
    connect(box, &QComboBox::activated, this, [this](int index) {
        editor_.change([&] {
            editor_.brush().linkType = static_cast<LinkType>(index);
            editor_.brush().tool = ToolKind::Link;
        });
    });
    return box;
}

void ThingsDock::addList() {
    auto* model = new ThingModel(editor_, this);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the things"));

    connect(search, &QLineEdit::textChanged, model, &ThingModel::search);
    auto* list = new QListView;
    list->setObjectName("things");
    list->setAccessibleName(tr("Things"));
    list->setModel(model);
    list->setUniformItemSizes(true);
    list->setIconSize({14, 14});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    layout()->addWidget(search);
    layout()->addWidget(list);

    const auto isFollowing = std::make_shared<bool>();
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [=, this] {
        if (*isFollowing) {
            return;
        }
        std::set<ObjectRef> chosen;
        for (const QModelIndex& row : list->selectionModel()->selectedRows()) {
            chosen.insert(model->thingAt(row.row()));
        }
        editor_.change([&] {
            select(editor_.session(), {}, chosen);
            editor_.brush().tool = editor_.isSimulating() ? editor_.brush().tool : ToolKind::Select;
        });
    });
    connect(list, &QListView::activated, this, [=, this](const QModelIndex& row) { use(model->thingAt(row.row())); });
    const auto showSelection = [=, this] {
        const std::set<ObjectRef>& chosen = editor_.session().document().selection().objects;
        QItemSelection rows;
        for (int row = 0; row < model->rowCount() && !chosen.empty(); ++row) {
            const int first = row;
            while (row < model->rowCount() && chosen.contains(model->thingAt(row))) {
                ++row;
            }
            if (row > first) {
                rows.select(model->index(first), model->index(row - 1));
            }
        }
        *isFollowing = true;
        list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        *isFollowing = false;
        if (chosen.size() == 1 && !rows.isEmpty()) {
            list->scrollTo(rows[0].topLeft());
        }
    };
    editor_.follow(Change::Selection, list, showSelection);
    connect(model, &ThingModel::modelReset, list, showSelection);
}

void ThingsDock::addType() {
    const QString typed = QInputDialog::getText(
        this, tr("New type"), tr("Entities of this type go to the game with their properties. Name:"));
    const EntityType type{typed.trimmed().toStdString()};
    Level level = editor_.level();
    if (type.name.empty() || level.entityTypes->size() >= limits::entityTypes) {
        return;
    }
    if (findName(type.name, entityKindNames) || findEntityType(*level.entityTypes, type.name) != nullptr) {
        Q_EMIT editor_.noticed(tr("Another type has this name"));
        return;
    }
    level.entityTypes.edit().push_back(type);
    editor_.change([&] {
        editor_.session().document().apply(tr("New type").toStdString(), level);
        select(editor_.session(), {},
               {{ObjectRef::Kind::EntityType, static_cast<std::uint32_t>(level.entityTypes->size() - 1)}});
        editor_.brush().entityType = type.name;
        editor_.brush().tool = ToolKind::Entity;
    });
}

void ThingsDock::use(const ObjectRef& thing) {
    const Level& level = editor_.level();
    if (thing.kind == ObjectRef::Kind::Prefab) {
        editor_.stamp(linkedBlueprint(level.prefabs[thing.id], level), false);
    } else if (thing.kind == ObjectRef::Kind::EntityType) {
        editor_.change([&] {
            editor_.brush().entityType = (*level.entityTypes)[thing.id].name;
            editor_.brush().tool = ToolKind::Entity;
        });
    } else if (thing.kind == ObjectRef::Kind::Entity && level.entities[thing.id].kind() == EntityKind::Camera) {
        Q_EMIT editor_.cameraWanted(Camera::of(level.entities[thing.id]));
    } else {
        Q_EMIT editor_.placeWanted(boundsOf({thing}, level));
    }
}

} // namespace corbel
