#pragma once

#include "editor/ui/files/file_watch.h"
#include "editor/ui/files/recovery.h"
#include "editor/ui/widgets/banner.h"
#include "engine/io/formats/file_format.h"

#include <QWidget>

namespace corbel {

/// New, open, import and save, with their questions. None of them drops unsaved work unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Notices appear over `view`.
    FileCommands(Editor& editor, QWidget* window, QWidget* view);

    void newLevel();
    void chooseAndOpen();
    void chooseAndImport();
    void chooseAndExport(std::string_view extension);
    void open(const QString& path);
    void openExample(const QString& name = "bell-tower");
    /// A level among the program's resources. Visiting sets the user's own aside. It returns false if the user would
    /// rather go on with one that is being visited.
    static Level builtInLevel(const QString& resource);
    bool visitBuiltIn(const QString& resource);
    [[nodiscard]] bool canRecover() const { return recovery_.hasOffers(); }
    /// Offers what a crash left behind.
    void recover();
    /// Opens the level that was open last, or on a first start the example.
    void openAtStart();
    void show(OpenedFile opened);

    /// Each returns whether the level is now saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. Returns false if the user wants to go on with it.
    bool mayDiscard();
    /// The same, for a window that then closes.
    bool mayClose();
    /// The selection, as a building file.
    void saveBuilding();

    static QStringList recentFiles();
    static QString lastFolder();
    [[nodiscard]] QString levelName() const;

Q_SIGNALS:
    void saved(const QString& path);
    void buildingSaved();

private:
    static QString nameOf(const Document& document);
    /// As `mayDiscard`, but for the level that is shown alone.
    bool mayDiscardShown();
    /// Offers to keep recorded actions as scenarios, and to save those.
    bool mayDiscardRuns();
    void followOpening();
    void offerWayBack();
    void chooseAndLoad(const QString& title, const QString& filter);

    void importFile(const QString& path, const FileFormat& format);
    bool load(const QString& path);
    bool saveTo(const QString& path);
    void noteOutsideChange(bool exists);
    void reload();
    std::optional<OpenedFile> read(const QString& path);

    Editor& editor_;
    QWidget* window_;
    Banner* outsideChange_;
    Banner* wayBack_;
    bool hasMissedChange_ = false; ///< to the file of a level that is set aside
    Recovery recovery_{editor_, window_};
    FileWatch watch_;
};

} // namespace corbel
