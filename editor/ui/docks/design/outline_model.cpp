#include "editor/ui/docks/design/outline_model.h"

#include "editor/document/selection_commands.h"
#include "editor/scene/things/entity_draws.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"

#include <QMimeData>

namespace corbel {
namespace {

constexpr auto outlineMimeType = "application/x-corbel-outline";

/// Ids mean nothing to another window, so they do not travel as bytes.
class DraggedObjects final : public QMimeData {
public:
    std::vector<ObjectRef> objects;
};

bool isGroup(const QModelIndex& index) {
    return index.internalId() == 0;
}

bool isChecked(const Building& building, int column) {
    return std::array{!building.isHidden, building.isLocked, building.isLoose}[column - OutlineModel::Shown];
}

} // namespace

OutlineModel::OutlineModel(Editor& editor, QObject* parent) : QAbstractItemModel(parent), editor_(editor) {
    editor.follow(Change::Level, this, [this] {
        const Level& level = editor_.session().document().applied();
        if (!level.blocks.sameAs(listed_.blocks) || !level.buildings.sameAs(listed_.buildings) ||
            !level.entities.sameAs(listed_.entities)) {
            listed_ = level;
            sizes_.update(level.blocks);
            refresh();
        }
    });
}

void OutlineModel::search(const QString& words) {
    words_ = words.trimmed();
    refresh();
}

std::vector<OutlineModel::Group> OutlineModel::groups() const {
    std::map<std::pair<Kind, std::string>, std::vector<ObjectRef>> sorted;
    const auto add = [&](const ObjectRef& object, Kind kind, const std::string& folder) {
        if (words_.isEmpty() ||
            (nameOf(object) + "\n" + QString::fromStdString(folder)).contains(words_, Qt::CaseInsensitive)) {
            sorted[{folder.empty() ? kind : Kind::Folder, folder}].push_back(object);
        }
    };
    listed_.buildings.forEach([&](BuildingId id, const Building& building) {
        if (sizes_[id] > 0) {
            add({ObjectRef::Kind::Building, id}, Kind::Buildings, building.folder);
        }
    });
    // Those of a linked copy are part of that.
    listed_.entities.forEach([&](EntityId id, const Entity& entity) {
        if (!entity.owner) {
            add({ObjectRef::Kind::Entity, id}, entity.kind() == EntityKind::Camera ? Kind::Cameras : Kind::Entities,
                entity.folder);
        }
    });
    std::vector<Group> all;
    all.reserve(sorted.size());
    for (auto& [key, rows] : sorted) {
        all.push_back({key.first, QString::fromStdString(key.second), std::move(rows)});
    }
    return all;
}

void OutlineModel::refresh() {
    if (std::vector<Group> now = groups(); now != groups_) {
        beginResetModel();
        groups_ = std::move(now);
        endResetModel();
        return;
    }
    for (int row = 0; row < rowCount(); ++row) {
        const QModelIndex group = index(row, 0);
        Q_EMIT dataChanged(group, index(row, ColumnCount - 1));
        Q_EMIT dataChanged(index(0, 0, group), index(rowCount(group) - 1, ColumnCount - 1, group));
    }
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return isGroup(child) ? QModelIndex() : index(static_cast<int>(child.internalId()) - 1, 0);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    return isGroup(parent) && parent.column() == 0 ? static_cast<int>(groupAt(parent).rows.size()) : 0;
}

const OutlineModel::Group& OutlineModel::groupAt(const QModelIndex& index) const {
    return groups_[isGroup(index) ? index.row() : index.internalId() - 1];
}

std::vector<ObjectRef> OutlineModel::objectsAt(const QModelIndex& index) const {
    return isGroup(index) ? groupAt(index).rows : std::vector{groupAt(index).rows[index.row()]};
}

std::vector<BuildingId> OutlineModel::buildingsAt(const QModelIndex& index) const {
    std::vector<BuildingId> buildings;
    for (const auto& [kind, id] : objectsAt(index)) {
        if (kind == ObjectRef::Kind::Building) {
            buildings.push_back(id);
        }
    }
    return buildings;
}

QStringList OutlineModel::folders() const {
    QStringList names;
    for (const Group& group : groups_) {
        names += group.kind == Kind::Folder ? QStringList(group.folder) : QStringList();
    }
    return names;
}

QString OutlineModel::nameOf(const ObjectRef& object) const {
    if (object.kind == ObjectRef::Kind::Entity) {
        return Wording::entity(listed_.entities[object.id]);
    }
    const std::string& name = listed_.buildings[object.id].name;
    return name.empty() ? tr("(no name)") : QString::fromStdString(name);
}

QString OutlineModel::nameAt(const QModelIndex& index, bool isForEditing) const {
    const Group& group = groupAt(index);
    if (isGroup(index)) {
        return std::array{group.folder, tr("Buildings"), tr("Entities"),
                          tr("Camera bookmarks")}[static_cast<std::size_t>(group.kind)];
    }
    const auto [kind, id] = group.rows[index.row()];
    if (!isForEditing) {
        return nameOf({kind, id});
    }
    return QString::fromStdString(kind == ObjectRef::Kind::Entity ? listed_.entities[id].name
                                                                  : listed_.buildings[id].name);
}

QVariant OutlineModel::iconAt(const QModelIndex& index) const {
    if (isGroup(index)) {
        return themedIcon(
            std::array{"folder", "blocks", "entity", "bookmark"}[static_cast<std::size_t>(groupAt(index).kind)]);
    }
    const auto [kind, id] = objectsAt(index)[0];
    if (kind == ObjectRef::Kind::Building) {
        return listed_.buildings[id].copyOf ? themedIcon("prefab") : QVariant();
    }
    return QColor(markerColorOf(listed_.entities[id], listed_));
}

QVariant OutlineModel::checkAt(const QModelIndex& index) const {
    const std::vector<BuildingId> buildings = buildingsAt(index);
    if (buildings.empty() || (isGroup(index) && (groupAt(index).kind != Kind::Folder || index.column() == Loose))) {
        return {};
    }
    const auto checked = std::ranges::count_if(
        buildings, [&](BuildingId id) { return isChecked(listed_.buildings[id], index.column()); });
    if (checked == 0) {
        return Qt::Unchecked;
    }
    return checked == std::ssize(buildings) ? Qt::Checked : Qt::PartiallyChecked;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::ToolTipRole)) {
        const QString name = nameAt(index, role == Qt::EditRole);
        return role == Qt::ToolTipRole ? plainTip(name) : name;
    }
    if (index.column() == Name && role == Qt::DecorationRole) {
        return iconAt(index);
    }
    if (index.column() == Blocks && role == Qt::DisplayRole && !isGroup(index)) {
        const std::vector<BuildingId> buildings = buildingsAt(index);
        return buildings.empty() ? QVariant() : tr("%L1").arg(sizes_[buildings[0]]);
    }
    if (index.column() == Blocks && role == Qt::TextAlignmentRole) {
        return int{Qt::AlignRight | Qt::AlignVCenter};
    }
    return index.column() >= Shown && role == Qt::CheckStateRole ? checkAt(index) : QVariant();
}

QVariant OutlineModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    const QStringList titles{tr("Name"), tr("Blocks"), tr("Shown"), tr("Locked"), tr("Loose: a piece from the start")};
    if (role == Qt::DecorationRole && section >= Shown) {
        return themedIcon(std::array{"shown", "locked", "loose"}[section - Shown]);
    }
    const bool titled =
        role == Qt::ToolTipRole || role == Qt::AccessibleTextRole || (role == Qt::DisplayRole && section < Shown);
    return titled ? titles.value(section) : QVariant();
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    Qt::ItemFlags own =
        Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isGroup(index) ? Qt::ItemIsDropEnabled : Qt::ItemIsDragEnabled);
    own.setFlag(Qt::ItemIsEditable, index.column() == Name && (!isGroup(index) || groupAt(index).kind == Kind::Folder));
    own.setFlag(Qt::ItemIsUserCheckable, index.column() >= Shown);
    return own;
}

void OutlineModel::file(std::span<const ObjectRef> objects, const QString& folder) {
    Level level = editor_.level();
    const std::string name = folder.trimmed().toStdString();
    bool changes = false;
    for (const auto& [kind, id] : objects) {
        if (kind == ObjectRef::Kind::Building) {
            changes = std::exchange(level.buildings.edit(id).folder, name) != name || changes;
        } else {
            Entity entity = level.entities[id];
            changes = std::exchange(entity.folder, name) != name || changes;
            level.entities.set(id, entity);
        }
    }
    if (changes) {
        editor_.change([&] { editor_.session().document().apply(tr("Move to a folder").toStdString(), level); });
    }
}

void OutlineModel::rename(const QModelIndex& index, const QString& name) {
    if (isGroup(index)) {
        // Also those that a search hides.
        const QString folder = groupAt(index).folder;
        const QString words = std::exchange(words_, {});
        const std::vector<Group> all = groups();
        words_ = words;
        file(std::ranges::find(all, folder, &Group::folder)->rows, name);
        return;
    }
    const ObjectRef object = objectsAt(index)[0];
    editor_.change([&] { renameObject(editor_.session(), object, name.toStdString()); });
}

void OutlineModel::check(const QModelIndex& index, bool isChecked) {
    const std::array<std::array<QString, 2>, 3> steps{{{tr("Hide building"), tr("Show building")},
                                                       {tr("Unlock building"), tr("Lock building")},
                                                       {tr("Fix building in place"), tr("Make building loose")}}};
    const int column = index.column();
    const std::vector<BuildingId> buildings = buildingsAt(index);
    editor_.change([&] {
        editBuildings(editor_.session(), buildings, steps[column - Shown][isChecked ? 1 : 0].toStdString(),
                      [&](Building& building) {
                          *std::array{&building.isHidden, &building.isLocked, &building.isLoose}[column - Shown] =
                              isChecked != (column == Shown);
                      });
    });
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (index.column() == Name) {
        rename(index, value.toString());
    } else {
        check(index, value.toInt() == Qt::Checked);
    }
    return true;
}

QStringList OutlineModel::mimeTypes() const {
    return {outlineMimeType};
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new DraggedObjects;
    dragged->setData(outlineMimeType, {});
    for (const QModelIndex& index : indexes) {
        dragged->objects.push_back(objectsAt(index)[0]);
    }
    return dragged;
}

bool OutlineModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent) {
    const auto* dragged = dynamic_cast<const DraggedObjects*>(data);
    if (dragged != nullptr) {
        file(dragged->objects, parent.isValid() ? groupAt(parent).folder : QString());
    }
    return dragged != nullptr;
}

} // namespace corbel
