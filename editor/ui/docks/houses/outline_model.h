#pragma once

#include "editor/ui/shell/editor.h"
#include "engine/edits/building_sizes.h"

#include <QAbstractItemModel>

namespace corbel {

/// The level's buildings, entities and camera bookmarks, each under its owner, or else in its folder or under its kind.
/// Each change made through it is an undo step.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Blocks, Shown, Locked, Loose, ColumnCount };

    OutlineModel(Editor& editor, QObject* parent);

    /// Leaves only those whose name or folder holds the words.
    void search(const QString& words);
    /// One, or for a group all that are listed in it.
    [[nodiscard]] std::vector<ObjectRef> objectsAt(const QModelIndex& index) const;
    [[nodiscard]] bool isGroup(const QModelIndex& index) const { return !nodeAt(index).object; }
    /// It stays the same while the tree changes around it.
    [[nodiscard]] QString keyOf(const QModelIndex& index) const;
    /// Calls `visit(index)` for each row, owners first.
    void forEachRow(const std::function<void(const QModelIndex&)>& visit) const;
    [[nodiscard]] bool isSearching() const { return !words_.isEmpty(); }
    [[nodiscard]] QStringList folders() const;
    /// They leave their owners. An empty name takes them out of their folders.
    void file(std::span<const ObjectRef> objects, const QString& folder);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    enum class Kind : std::uint8_t { Folder, Buildings, Entities, Cameras };
    /// A row: an object, or a group at the top. The first is the root.
    struct Node {
        std::optional<ObjectRef> object;
        Kind kind = Kind::Folder;
        QString folder;
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children;

        bool operator==(const Node&) const = default;
    };

    void refresh();
    [[nodiscard]] std::vector<Node> nodes() const;
    [[nodiscard]] const Node& nodeAt(const QModelIndex& index) const { return nodes_[index.internalId()]; }
    [[nodiscard]] QString nameAt(const QModelIndex& index, bool isForEditing) const;
    [[nodiscard]] QString nameOf(const ObjectRef& object) const;
    [[nodiscard]] QVariant iconAt(const QModelIndex& index) const;
    [[nodiscard]] std::vector<BuildingId> buildingsAt(const QModelIndex& index) const;
    /// With those of all that is listed under it.
    [[nodiscard]] std::int64_t blocksWithin(const Node& node) const;
    [[nodiscard]] QVariant checkAt(const QModelIndex& index) const;
    void rename(const QModelIndex& index, const QString& name);
    void check(const QModelIndex& index, bool isChecked);

    Editor& editor_;
    Level listed_;
    BuildingSizes sizes_;
    QString words_;
    std::vector<Node> nodes_{1};
};

} // namespace corbel
