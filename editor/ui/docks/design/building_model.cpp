#include "editor/ui/docks/design/building_model.h"

#include "editor/document/edits/selection.h"
#include "editor/ui/shell/application.h"

namespace corbel {

BuildingModel::BuildingModel(Editor& editor, QObject* parent) : QAbstractTableModel(parent), editor_(editor) {
    editor.follow(Change::Level, this, [this] { refresh(); });
}

void BuildingModel::refresh() {
    const Level& level = editor_.level();
    if (level.blocks.sameAs(listed_.blocks) && level.buildings.sameAs(listed_.buildings)) {
        return;
    }
    sizes_.update(level.blocks);
    std::vector<BuildingId> rows = level.buildings.ids();
    std::erase_if(rows, [this](BuildingId id) { return sizes_[id] == 0; });
    const bool resets = rows != rows_;
    if (resets) {
        beginResetModel();
    }
    listed_ = level;
    rows_ = std::move(rows);
    if (resets) {
        endResetModel();
    } else if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

QVariant BuildingModel::data(const QModelIndex& index, int role) const {
    const Building& building = listed_.buildings[buildingAt(index)];
    const QString name = QString::fromStdString(building.name);
    if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::ToolTipRole)) {
        const QString shown = name.isEmpty() && role != Qt::EditRole ? tr("(no name)") : name;
        return role == Qt::ToolTipRole ? plainTip(shown) : shown;
    }
    if (index.column() == Name && role == Qt::DecorationRole && building.copyOf) {
        return themedIcon("prefab");
    }
    if (index.column() == Blocks && role == Qt::DisplayRole) {
        return tr("%L1").arg(sizes_[buildingAt(index)]);
    }
    if (index.column() == Blocks && role == Qt::TextAlignmentRole) {
        return int{Qt::AlignRight | Qt::AlignVCenter};
    }
    if (index.column() >= Shown && role == Qt::CheckStateRole) {
        return std::array{!building.isHidden, building.isLocked, building.isLoose}[index.column() - Shown]
                   ? Qt::Checked
                   : Qt::Unchecked;
    }
    return {};
}

QVariant BuildingModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    const QStringList titles{tr("Name"), tr("Blocks"), tr("Shown"), tr("Locked"), tr("Loose: a piece from the start")};
    if (role == Qt::DecorationRole && section >= Shown) {
        return themedIcon(std::array{"shown", "locked", "loose"}[section - Shown]);
    }
    const bool titled =
        role == Qt::ToolTipRole || role == Qt::AccessibleTextRole || (role == Qt::DisplayRole && section < Shown);
    return titled ? titles.value(section) : QVariant();
}

Qt::ItemFlags BuildingModel::flags(const QModelIndex& index) const {
    constexpr std::array own{Qt::ItemIsEditable, Qt::NoItemFlags, Qt::ItemIsUserCheckable, Qt::ItemIsUserCheckable,
                             Qt::ItemIsUserCheckable};
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | own[index.column()] : Qt::ItemFlags();
}

bool BuildingModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    Building building = listed_.buildings[buildingAt(index)];
    QString step = tr("Rename building");
    if (index.column() == Name) {
        building.name = value.toString().toStdString();
    } else if (index.column() == Shown) {
        building.isHidden = value.toInt() != Qt::Checked;
        step = building.isHidden ? tr("Hide building") : tr("Show building");
    } else if (index.column() == Loose) {
        building.isLoose = value.toInt() == Qt::Checked;
        step = building.isLoose ? tr("Make building loose") : tr("Fix building in place");
    } else {
        building.isLocked = value.toInt() == Qt::Checked;
        step = building.isLocked ? tr("Lock building") : tr("Unlock building");
    }
    editor_.change([&] { editBuilding(editor_.session(), buildingAt(index), building, step.toStdString()); });
    return true;
}

} // namespace corbel
