#include "editor/ui/docks/things/thing_model.h"

#include "editor/scene/things/entity_draws.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"

#include <QColor>
#include <QIcon>

namespace corbel {

ThingModel::ThingModel(Editor& editor, QObject* parent) : QAbstractListModel(parent), editor_(editor) {
    editor.follow(Change::Level, this, [this] {
        const Level& level = editor_.session().document().applied();
        const bool isListed = level.entities.sameAs(listed_.entities) && level.links.sameAs(listed_.links) &&
                              level.prefabs.sameAs(listed_.prefabs) && level.entityTypes.sameAs(listed_.entityTypes);
        listed_ = level;
        if (!isListed) {
            refresh();
        }
    });
}

void ThingModel::search(const QString& words) {
    words_ = words.trimmed();
    refresh();
}

void ThingModel::refresh() {
    std::vector<ObjectRef> rows;
    const auto add = [&](ObjectRef::Kind kind) {
        return [&, kind](std::uint32_t id, const auto&) {
            if (words_.isEmpty() || textOf({kind, id}).contains(words_, Qt::CaseInsensitive)) {
                rows.push_back({kind, id});
            }
        };
    };
    listed_.prefabs.forEach(add(ObjectRef::Kind::Prefab));
    for (std::uint32_t index = 0; index < listed_.entityTypes->size(); ++index) {
        add(ObjectRef::Kind::EntityType)(index, (*listed_.entityTypes)[index]);
    }
    listed_.links.forEach(add(ObjectRef::Kind::Link));
    listed_.entities.forEach(add(ObjectRef::Kind::Entity));
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

QString ThingModel::textOf(const ObjectRef& thing) const {
    const auto inOwner = [&](const QString& text, std::optional<BuildingId> owner) {
        return owner ? tr("%1, in %2").arg(text, Wording::building(*owner, listed_)) : text;
    };
    switch (thing.kind) {
    case ObjectRef::Kind::Prefab:
        return tr("Prefab: %1").arg(QString::fromStdString(listed_.prefabs[thing.id].name));
    case ObjectRef::Kind::EntityType:
        return tr("Type: %1").arg(QString::fromStdString((*listed_.entityTypes)[thing.id].name));
    case ObjectRef::Kind::Link:
        return inOwner(Wording::linkType(listed_.links[thing.id].type) + " " +
                           Wording::place(listed_.links[thing.id].ends[0]),
                       holderOf(listed_.links[thing.id]));
    default:
        const Entity& entity = listed_.entities[thing.id];
        const QString type = Wording::entityType(entity.type);
        return inOwner(Wording::entity(entity).startsWith(type) ? Wording::entity(entity)
                                                                : tr("%1: %2").arg(type, Wording::entity(entity)),
                       holderOf(entity));
    }
}

QVariant ThingModel::data(const QModelIndex& index, int role) const {
    const ObjectRef& thing = rows_[index.row()];
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        return role == Qt::DisplayRole ? textOf(thing) : plainTip(textOf(thing));
    }
    if (role != Qt::DecorationRole) {
        return {};
    }
    if (thing.kind == ObjectRef::Kind::Prefab || thing.kind == ObjectRef::Kind::Link) {
        return themedIcon(thing.kind == ObjectRef::Kind::Prefab ? "prefab" : "link");
    }
    return QColor(thing.kind == ObjectRef::Kind::Entity ? markerColorOf(listed_.entities[thing.id], listed_)
                                                        : (*listed_.entityTypes)[thing.id].color);
}

} // namespace corbel
