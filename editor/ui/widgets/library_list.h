#pragma once

#include "editor/ui/shell/editor.h"

#include <QFileSystemWatcher>
#include <QListWidget>
#include <QThreadPool>

namespace corbel {

/// The building files that come with Corbel and the user's own, with thumbnails. Choosing one starts stamping it.
class LibraryList : public QListWidget {
    Q_OBJECT

public:
    explicit LibraryList(Editor& editor);
    ~LibraryList() override;

    void reload();
    /// A folder of those that come with Corbel. The empty name is that of the buildings, with the user's own.
    void showShelf(const QString& shelf);

private:
    void addFile(const QString& path);
    void choose(const QListWidgetItem* item);

    Editor& editor_;
    QString shelf_;
    QFileSystemWatcher watcher_;
    QThreadPool readers_;
};

} // namespace corbel
