#pragma once

#include "editor/ui/commands/commands.h"
#include "editor/ui/play/game_screens.h"
#include "editor/ui/play/play_controls.h"
#include "editor/ui/shell/dock_layouts.h"
#include "editor/ui/testing/law_gallery.h"

namespace corbel {

/// Puts the viewport, the docks and the menus together, and keeps their layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Greets a new user.
    void welcome();

    Editor& editor() { return editor_; }
    FileCommands& files() { return files_; }
    GameScreens& games() { return *games_; }
    Viewport& viewport() { return *viewport_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* contents,
                         Qt::DockWidgetArea area = Qt::RightDockWidgetArea);
    /// Makes the menus and the docks, in the language of the moment and in their usual places.
    void addControls();
    void removeControls();
    void addDocks();
    /// It shows the properties of a selected thing, or else what is inspected.
    void addInspector();
    void showTitle();
    void showCounts();
    void arrangeDocks();
    void raiseDocksOnDemand();
    void showDock(const QString& name);
    [[nodiscard]] QString toolHelp();

    Editor editor_;
    Viewport* viewport_;
    FileCommands files_{editor_, this, viewport_};
    std::unique_ptr<Commands> commands_;
    std::optional<PlayControls> playControls_{std::in_place, editor_, *viewport_};
    GameScreens* games_ = new GameScreens(editor_, files_, *viewport_);
    LawGallery* laws_ = new LawGallery(editor_, files_, viewport_);
    DockLayouts layouts_{*this};
    QLabel* help_;
    QLabel* counts_;
    QLabel* place_;
};

} // namespace corbel
