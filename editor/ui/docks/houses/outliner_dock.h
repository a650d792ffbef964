#pragma once

#include "editor/ui/commands/commands.h"
#include "editor/ui/docks/houses/outline_model.h"

#include <QTreeView>

namespace corbel {

/// Finds, names, files, hides, locks and selects buildings and entities, and goes to camera bookmarks.
class OutlinerDock : public QWidget {
    Q_OBJECT

public:
    OutlinerDock(Editor& editor, const Commands& commands);

private:
    void setUpTree();
    [[nodiscard]] std::vector<ObjectRef> chosen() const;
    void choose(const QModelIndex& clicked);
    /// A building that owns anything is entered, and all else is renamed.
    void open(const QModelIndex& clicked);
    void followSelection();
    void askForFolder();

    Editor& editor_;
    OutlineModel* model_;
    QTreeView* tree_;
    QHash<QString, bool> expanded_; ///< the rows that the user has opened or shut, by their keys
    BuildingSizes selected_;
};

} // namespace corbel
