#include "editor/ui/docks/houses/outline_model.h"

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

bool isChecked(const Building& building, int column) {
    return std::array{!building.isHidden, building.isLocked, building.isLoose}[column - OutlineModel::Shown];
}

} // namespace

OutlineModel::OutlineModel(Editor& editor, QObject* parent) : QAbstractItemModel(parent), editor_(editor) {
    editor.follow(Change::Level, this, [this] {
        const Level& level = editor_.session().document().applied();
        if (!level.blocks.sameAs(listed_.blocks) || !level.buildings.sameAs(listed_.buildings) ||
            !level.entities.sameAs(listed_.entities) || !level.links.sameAs(listed_.links)) {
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

std::vector<OutlineModel::Node> OutlineModel::nodes() const {
    std::map<std::pair<Kind, std::string>, std::set<ObjectRef>> groups;
    std::map<BuildingId, std::set<ObjectRef>> owned;
    // What is listed brings its owners along.
    const auto add = [&](ObjectRef object, Kind kind, std::string folder, std::optional<BuildingId> owner) {
        if (!words_.isEmpty() &&
            !(nameOf(object) + "\n" + QString::fromStdString(folder)).contains(words_, Qt::CaseInsensitive)) {
            return;
        }
        for (; owner; owner = listed_.buildings[*owner].owner) {
            owned[*owner].insert(std::exchange(object, {ObjectRef::Kind::Building, *owner}));
            kind = Kind::Buildings;
            folder = listed_.buildings[*owner].folder;
        }
        groups[{folder.empty() ? kind : Kind::Folder, folder}].insert(object);
    };
    // The members and the things of a linked copy are part of that.
    listed_.buildings.forEach([&](BuildingId id, const Building& building) {
        if (building.member == 0 && (sizes_[id] > 0 || building.copyOf)) {
            add({ObjectRef::Kind::Building, id}, Kind::Buildings, building.folder, building.owner);
        }
    });
    listed_.entities.forEach([&](EntityId id, const Entity& entity) {
        if (!entity.copy) {
            add({ObjectRef::Kind::Entity, id}, entity.kind() == EntityKind::Camera ? Kind::Cameras : Kind::Entities,
                entity.folder, entity.owner);
        }
    });
    listed_.links.forEach([&](LinkId id, const Link& link) {
        if (link.owner) {
            add({ObjectRef::Kind::Link, id}, Kind::Entities, "", link.owner);
        }
    });
    std::vector<Node> all(1);
    const auto append = [&](std::size_t parent, Node node) {
        node.parent = parent;
        node.row = static_cast<int>(all[parent].children.size());
        all[parent].children.push_back(all.size());
        all.push_back(std::move(node));
    };
    for (const auto& [key, objects] : groups) {
        const std::size_t group = all.size();
        append(0, {std::nullopt, key.first, QString::fromStdString(key.second)});
        std::ranges::for_each(objects, [&](const ObjectRef& object) { append(group, {object}); });
    }
    for (std::size_t parent = 0; parent < all.size(); ++parent) {
        if (const std::optional<ObjectRef> object = all[parent].object;
            object && object->kind == ObjectRef::Kind::Building && owned.contains(object->id)) {
            std::ranges::for_each(owned[object->id], [&](const ObjectRef& own) { append(parent, {own}); });
        }
    }
    return all;
}

void OutlineModel::refresh() {
    if (std::vector<Node> now = nodes(); now != nodes_) {
        beginResetModel();
        nodes_ = std::move(now);
        endResetModel();
        return;
    }
    for (const Node& node : nodes_) {
        if (!node.children.empty()) {
            Q_EMIT dataChanged(createIndex(0, 0, node.children.front()),
                               createIndex(nodes_[node.children.back()].row, ColumnCount - 1, node.children.back()));
        }
    }
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    const std::size_t parent = nodeAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(nodes_[parent].row, 0, parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

void OutlineModel::forEachRow(const std::function<void(const QModelIndex&)>& visit) const {
    for (std::size_t node = 1; node < nodes_.size(); ++node) {
        visit(createIndex(nodes_[node].row, 0, node));
    }
}

QString OutlineModel::keyOf(const QModelIndex& index) const {
    const Node& node = nodeAt(index);
    return node.object ? QString::number(node.object->id)
                       : QString("%1/").arg(static_cast<int>(node.kind)) + node.folder;
}

std::vector<ObjectRef> OutlineModel::objectsAt(const QModelIndex& index) const {
    const Node& node = nodeAt(index);
    if (node.object) {
        return {*node.object};
    }
    std::vector<ObjectRef> objects(node.children.size());
    std::ranges::transform(node.children, objects.begin(),
                           [&](std::size_t child) { return nodes_[child].object.value(); });
    return objects;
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

std::int64_t OutlineModel::blocksWithin(const Node& node) const {
    std::int64_t blocks = node.object && node.object->kind == ObjectRef::Kind::Building ? sizes_[node.object->id] : 0;
    for (const std::size_t child : node.children) {
        blocks += blocksWithin(nodes_[child]);
    }
    return blocks;
}

QStringList OutlineModel::folders() const {
    QStringList names;
    for (const std::size_t group : nodes_[0].children) {
        names += nodes_[group].kind == Kind::Folder ? QStringList(nodes_[group].folder) : QStringList();
    }
    return names;
}

QString OutlineModel::nameOf(const ObjectRef& object) const {
    if (object.kind == ObjectRef::Kind::Entity) {
        return Wording::entity(listed_.entities[object.id]);
    }
    if (object.kind == ObjectRef::Kind::Link) {
        return Wording::linkType(listed_.links[object.id].type);
    }
    const std::string& name = listed_.buildings[object.id].name;
    return name.empty() ? tr("(no name)") : QString::fromStdString(name);
}

QString OutlineModel::nameAt(const QModelIndex& index, bool isForEditing) const {
    const Node& group = nodeAt(index);
    if (isGroup(index)) {
        return std::array{group.folder, tr("Buildings"), tr("Entities"),
                          tr("Camera bookmarks")}[static_cast<std::size_t>(group.kind)];
    }
    const auto [kind, id] = group.object.value();
    if (!isForEditing || kind == ObjectRef::Kind::Link) {
        return nameOf({kind, id});
    }
    return QString::fromStdString(kind == ObjectRef::Kind::Entity ? listed_.entities[id].name
                                                                  : listed_.buildings[id].name);
}

QVariant OutlineModel::iconAt(const QModelIndex& index) const {
    if (isGroup(index)) {
        return themedIcon(
            std::array{"folder", "blocks", "entity", "bookmark"}[static_cast<std::size_t>(nodeAt(index).kind)]);
    }
    const auto [kind, id] = objectsAt(index)[0];
    if (kind == ObjectRef::Kind::Building) {
        return listed_.buildings[id].copyOf ? themedIcon("prefab") : QVariant();
    }
    if (kind == ObjectRef::Kind::Link) {
        return themedIcon("link");
    }
    return QColor(markerColorOf(listed_.entities[id], listed_));
}

QVariant OutlineModel::checkAt(const QModelIndex& index) const {
    const std::vector<BuildingId> buildings = buildingsAt(index);
    if (buildings.empty() || (isGroup(index) && (nodeAt(index).kind != Kind::Folder || index.column() == Loose))) {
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
        return buildingsAt(index).empty() ? QVariant() : tr("%L1").arg(blocksWithin(nodeAt(index)));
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
    const Node& node = nodeAt(index);
    Qt::ItemFlags own = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    own.setFlag(Qt::ItemIsDragEnabled, node.object.has_value());
    own.setFlag(Qt::ItemIsDropEnabled, !node.object || node.object->kind == ObjectRef::Kind::Building);
    own.setFlag(Qt::ItemIsEditable, index.column() == Name && (node.object ? node.object->kind != ObjectRef::Kind::Link
                                                                           : node.kind == Kind::Folder));
    own.setFlag(Qt::ItemIsUserCheckable, index.column() >= Shown);
    return own;
}

void OutlineModel::file(std::span<const ObjectRef> objects, const QString& folder) {
    editor_.change([&] { giveTo(editor_.session(), objects, std::nullopt, folder.trimmed().toStdString()); });
}

void OutlineModel::rename(const QModelIndex& index, const QString& name) {
    if (isGroup(index)) {
        // Also those that a search hides.
        const QString folder = nodeAt(index).folder;
        const QString words = std::exchange(words_, {});
        const std::vector<Node> all = nodes();
        words_ = words;
        std::vector<ObjectRef> objects;
        for (const std::size_t child : std::ranges::find(all, folder, &Node::folder)->children) {
            objects.push_back(all[child].object.value());
        }
        file(objects, name);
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
    if (const Node target = nodeAt(parent); dragged != nullptr && target.object) {
        editor_.change([&] { giveTo(editor_.session(), dragged->objects, target.object->id, ""); });
    } else if (dragged != nullptr) {
        file(dragged->objects, target.folder);
    }
    return dragged != nullptr;
}

} // namespace corbel
