#pragma once

#include "editor/ui/shell/editor.h"

#include <QAbstractItemModel>

#include <deque>

namespace corbel {

/// The events of a run, of the chosen types: under the action that they go back to, and there by building and type.
/// Those that the shown frame has not reached are dimmed.
class EventModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit EventModel(Editor& editor) : editor_(editor) {}

    /// Takes in what is new in the editor's run.
    void update();
    void setTypeShown(EventType type, bool shown);
    /// Lists only the events whose text has all of these words.
    void search(const QString& words);

    /// For a group, its first.
    [[nodiscard]] EventIndex eventAt(const QModelIndex& index) const { return nodeAt(index).event; }
    /// Invalid if it is not listed.
    [[nodiscard]] QModelIndex indexOf(EventIndex event) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override { return indexOf(*nodeAt(index).parent); }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The action that an event goes back to; none for the start.
    using Origin = std::optional<std::uint32_t>;

    struct Node {
        Node* parent = nullptr;
        int row = 0;
        EventIndex event = 0;
        int count = 0; ///< of the events below it
        std::vector<Node*> children;
    };

    [[nodiscard]] const Node& nodeAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Node& node) const;
    [[nodiscard]] QString textOf(const Node& node) const;
    [[nodiscard]] bool isWanted(const Event& event) const;
    Node* addNode(Node& parent, EventIndex event);
    void list(EventIndex index);
    void clear();

    Editor& editor_;
    RunRecord record_;
    std::pair<int, int> course_;
    int frame_ = 0;
    QStringList words_;

    Node root_;
    std::deque<Node> nodes_;
    std::vector<Origin> origins_; ///< of each event that has been examined
    std::vector<const Node*> leaves_;
    std::map<Origin, Node*> causes_;
    std::map<std::tuple<Origin, BuildingId, EventType>, Node*> groups_;
};

} // namespace corbel
