#pragma once

#include "editor/ui/files/file_commands.h"
#include "editor/ui/viewport/viewport.h"

#include <QAction>
#include <QMainWindow>
#include <QToolButton>

namespace corbel {

/// The menus and the tool bar. Each action has an object name, by which docks and tests find it.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QMainWindow& window, Editor& editor, FileCommands& files, Viewport& viewport);

    ~Commands() override;

    [[nodiscard]] QAction* action(const QString& name) const { return findChild<QAction*>(name); }
    [[nodiscard]] QString keyOf(const QString& name) const {
        return action(name)->shortcut().toString(QKeySequence::NativeText);
    }
    [[nodiscard]] QToolButton* makeButton(const QString& name) const;
    /// The first things to know, over the view.
    void showWelcome();
    [[nodiscard]] QMenu* dockMenu() const { return dockMenu_; }
    [[nodiscard]] QMenu* overlayMenu() const { return overlayMenu_; }

Q_SIGNALS:
    void layoutResetWanted();
    void languageChanged();
    void challengesWanted();
    void lawsWanted();
    void dockWanted(const QString& name);

private:
    /// The name is also that of its icon, if there is one.
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    /// An action that is checked whenever `isOn` says so.
    QAction* addChoice(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<bool()>& isOn, const std::function<void()>& run);
    /// `isEnabled` is asked again after each of `changes`.
    void enableWhen(QAction* action, Changes changes, const std::function<bool()>& isEnabled);

    void enableWhileEditing(QAction* action, const std::function<bool()>& isEnabled = [] { return true; });
    QAction* addForSelection(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void(Session&)>& run);
    void addFileMenu();
    void addEditMenu();
    void addUndoing(QMenu* menu);
    void addSelectionMenu();
    void addMoves(QMenu* menu);
    void addToolsMenu();
    void addForms(QMenu* menu);
    void addAids(QMenu* menu);
    void addSimulationMenu();
    void addOverlayMenu(QMenu* parent);
    void addViewMenu();
    void addLanguageMenu(QMenu* parent);
    void addThemeMenu(QMenu* parent);
    void addPaneLayouts(QMenu* menu);
    void addBookmark();
    void addModes(QMenu* menu);
    void addHelpMenu();
    void addToolBars();
    void changeBrushSize(int by);
    /// The selection, or else what the pointer or the camera is aimed at.
    [[nodiscard]] Box subject() const;
    /// That of the subject.
    [[nodiscard]] Frame subjectFrame() const;
    /// In that frame, the middle of the building that is aimed at, or else of the subject.
    [[nodiscard]] Vec3 placeForMirror() const;
    /// The side of a frame that lies to the right in the active view.
    [[nodiscard]] Face rightIn(const Frame& frame) const;
    [[nodiscard]] std::optional<RayHit> aim() const;
    /// Turns or mirrors what is being stamped, or else the selection, the last shape, or the brush's shape.
    void reorient(const GridMove& turn);
    void askForTurn();
    bool copySelection();
    void paste();
    void chooseBuildingForSelection();
    void addPrefabCommands(QMenu* menu);
    void extendFoundationsOfSubject();
    void makeSubjectStand();
    void showControls();
    void saveScenario();

    QMainWindow& window_;
    Editor& editor_;
    FileCommands& files_;
    Viewport& viewport_;
    Banner* welcome_;
    QMenu* dockMenu_ = nullptr;
    QMenu* overlayMenu_ = nullptr;
};

} // namespace corbel
