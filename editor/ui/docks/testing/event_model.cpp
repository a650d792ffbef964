#include "editor/ui/docks/testing/event_model.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"

#include <QApplication>
#include <QPalette>

namespace corbel {

void EventModel::clear() {
    beginResetModel();
    root_ = {};
    nodes_.clear();
    origins_.clear();
    leaves_.clear();
    causes_.clear();
    groups_.clear();
    endResetModel();
}

bool EventModel::isWanted(const Event& event) const {
    if (editor_.dockMemory().hiddenEvents.test(static_cast<std::size_t>(event.type))) {
        return false;
    }
    const QString text =
        words_.isEmpty() ? QString() : Wording::event(event, editor_.level()) + " " + Wording::eventType(event.type);
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

EventModel::Node* EventModel::addNode(Node& parent, EventIndex event) {
    const auto row = static_cast<int>(parent.children.size());
    beginInsertRows(indexOf(parent), row, row);
    parent.children.push_back(&nodes_.emplace_back(Node{&parent, row, event}));
    endInsertRows();
    return parent.children.back();
}

void EventModel::list(EventIndex index) {
    const Event& event = record_.events[index];
    Node*& cause = causes_[origins_[index]];
    cause = cause != nullptr ? cause : addNode(root_, index);
    Node*& group = groups_[{origins_[index], event.block.building, event.type}];
    group = group != nullptr ? group : addNode(*cause, index);
    leaves_[index] = addNode(*group, index);
    ++cause->count;
    ++group->count;
}

void EventModel::update() {
    if (const std::pair<int, int> course = editor_.session().course(); std::exchange(course_, course) != course) {
        clear();
    }
    const Playback* playback = editor_.session().playback();
    record_ = playback != nullptr ? playback->record() : RunRecord();
    frame_ = playback != nullptr ? playback->frame() : 0;
    for (auto index = static_cast<EventIndex>(origins_.size()); index < record_.events.size(); ++index) {
        const Event& event = record_.events[index];
        origins_.push_back(event.cause.event ? origins_[*event.cause.event] : event.cause.action);
        leaves_.push_back(nullptr);
        if (isWanted(event)) {
            list(index);
        }
    }
}

void EventModel::setTypeShown(EventType type, bool shown) {
    editor_.dockMemory().hiddenEvents.set(static_cast<std::size_t>(type), !shown);
    clear();
    update();
}

void EventModel::search(const QString& words) {
    words_ = words.simplified().split(' ', Qt::SkipEmptyParts);
    clear();
    update();
}

const EventModel::Node& EventModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Node*>(index.internalPointer()) : root_;
}

QModelIndex EventModel::indexOf(const Node& node) const {
    return &node == &root_ ? QModelIndex() : createIndex(node.row, 0, &node);
}

QModelIndex EventModel::indexOf(EventIndex event) const {
    return event < leaves_.size() && leaves_[event] != nullptr ? indexOf(*leaves_[event]) : QModelIndex();
}

QModelIndex EventModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

int EventModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

QString EventModel::textOf(const Node& node) const {
    const Event& event = record_.events[node.event];
    if (node.children.empty()) {
        return Wording::event(event, editor_.level());
    }
    QString text = Wording::eventType(event.type);
    if (const Origin& origin = origins_[node.event]; node.parent == &root_) {
        text = origin ? Wording::operation((*record_.actions)[*origin].operation) : tr("From the start");
    } else if (const QString name = Wording::building(event.block.building, editor_.level()); !name.isEmpty()) {
        text = tr("%1: %2").arg(name, text);
    }
    return tr("%2 (%L1)").arg(node.count).arg(text);
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    const Node& node = nodeAt(index);
    const Event& event = record_.events[node.event];
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == 1 ? QLocale().toString(event.frame) : textOf(node);
    case Qt::DecorationRole:
        return index.column() == 0 && node.parent != &root_ ? colorOf(event.type) : QVariant();
    case Qt::ToolTipRole:
        return plainTip(textOf(node) + "\n" + Wording::place(event.at));
    case Qt::ForegroundRole:
        return QApplication::palette().color(event.frame > frame_ ? QPalette::PlaceholderText : QPalette::Text);
    default:
        return {};
    }
}

QVariant EventModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return section == 0 ? tr("Events, by their causes") : tr("Frame");
}

} // namespace corbel
