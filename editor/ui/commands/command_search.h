#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace corbel {

/// Lists every command of the menus, and narrows the list to those that have all typed words.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(const QMenuBar& menus, QWidget* parent);

    /// Null unless the dialog was accepted.
    [[nodiscard]] QAction* chosen() const { return chosen_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QAction* action;
        QString menu;
    };

    void collect(const QWidget& menu, const QString& path);
    void list(const QString& typed);
    void choose(const QTreeWidgetItem* item);

    std::vector<Command> commands_;
    QTreeWidget* list_;
    QAction* chosen_ = nullptr;
};

} // namespace corbel
