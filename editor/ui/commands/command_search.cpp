#include "editor/ui/commands/command_search.h"
#include "editor/ui/commands/other_names.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace corbel {

CommandSearch::CommandSearch(const QMenuBar& menus, QWidget* parent) : QDialog(parent), list_(new QTreeWidget) {
    setWindowTitle(tr("Find a command"));
    collect(menus, {});
    auto* words = new QLineEdit;
    words->setAccessibleName(windowTitle());
    words->setPlaceholderText(tr("Type part of a command's name"));
    connect(words, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(words, &QLineEdit::returnPressed, this, [this] { choose(list_->currentItem()); });
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandSearch::choose);
    connect(list_, &QTreeWidget::itemActivated, this, &CommandSearch::choose);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words);
    layout->addWidget(list_);
    resize(640, 420);
    list({});
}

void CommandSearch::collect(const QWidget& menu, const QString& path) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            collect(*inner, path.isEmpty() ? action->iconText() : path + " › " + action->iconText());
        } else if (!action->isSeparator()) {
            commands_.push_back({action, path});
        }
    }
}

void CommandSearch::list(const QString& typed) {
    const QStringList words = typed.simplified().split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    // What can be done comes first, and then what has the words in its own name.
    std::vector<Command> found = commands_;
    std::erase_if(found, [&](const Command& command) {
        return !hasAll(command.menu + " " + command.action->iconText() + " " +
                       OtherNames::of(command.action->objectName()));
    });
    std::ranges::stable_sort(found, std::greater(), [&](const Command& command) {
        const QString name = command.action->iconText();
        return std::tuple(command.action->isEnabled(), name.startsWith(typed.simplified(), Qt::CaseInsensitive),
                          hasAll(name));
    });
    list_->clear();
    for (const auto& [action, menu] : found) {
        auto* item = new QTreeWidgetItem(
            list_, {action->iconText(), menu, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setForeground(1, palette().placeholderText());
        item->setDisabled(!action->isEnabled());
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandSearch::choose(const QTreeWidgetItem* item) {
    if (item != nullptr && !item->isDisabled()) {
        chosen_ = item->data(0, Qt::UserRole).value<QAction*>();
        accept();
    }
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const QList<int> moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (moves.contains(event->key()) && !list_->hasFocus()) {
        // Sent as an event, one that the list ignores would come back here.
        static_cast<QObject*>(list_)->event(event);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace corbel
