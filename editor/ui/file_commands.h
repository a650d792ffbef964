#pragma once

#include "editor/document/opening.h"
#include "editor/ui/editor.h"

#include <QWidget>

namespace corbel {

/// New, open, import and save, with their questions. None of them drops unsaved work unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Editor& editor, QWidget* window) : editor_(editor), window_(window) {}

    void newLevel();
    void chooseAndOpen();
    void chooseAndImport();
    void open(const QString& path);
    void openExample();
    /// Opens the level that was open last, or on a first start the example.
    void openAtStart();
    void show(OpenedFile opened);

    /// Each returns whether the level is now saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. Returns false if the user wants to go on with it.
    bool mayDiscard();

    static QStringList recentFiles();
    [[nodiscard]] QString levelName() const;

Q_SIGNALS:
    void saved(const QString& path);

private:
    void chooseAndLoad(const QString& title, const QString& filter);
    bool load(const QString& path);
    bool saveTo(const QString& path);

    Editor& editor_;
    QWidget* window_;
};

} // namespace corbel
