#pragma once

#include "editor/ui/file_commands.h"
#include "editor/ui/viewport.h"

#include <QAction>
#include <QMainWindow>
#include <QToolButton>

namespace corbel {

/// The menus and the tool bar. Each action has an object name, by which docks and tests find it.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QMainWindow& window, Editor& editor, FileCommands& files, Viewport& viewport);

    [[nodiscard]] QAction* action(const QString& name) const { return findChild<QAction*>(name); }
    [[nodiscard]] QToolButton* makeButton(const QString& name) const;
    [[nodiscard]] QMenu* dockMenu() const { return dockMenu_; }
    [[nodiscard]] QMenu* overlayMenu() const { return overlayMenu_; }

Q_SIGNALS:
    void layoutResetWanted();
    void dockWanted(const QString& name);

private:
    static void setTextAndTip(QAction* action, const QString& text);
    /// The name is also that of its icon, if there is one.
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    /// An action that is checked whenever `isOn` says so.
    QAction* addChoice(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<bool()>& isOn, const std::function<void()>& run);
    void enableWhen(QAction* action, const std::function<bool()>& isEnabled);

    void addFileMenu();
    void addEditMenu();
    void addToolsMenu();
    void addSimulationMenu();
    void addOverlayMenu(QMenu* parent);
    void addViewMenu();
    void addHelpMenu();
    void addToolBar();
    void resizeBrush(int by);
    void saveScenario();

    QMainWindow& window_;
    Editor& editor_;
    FileCommands& files_;
    Viewport& viewport_;
    QMenu* dockMenu_ = nullptr;
    QMenu* overlayMenu_ = nullptr;
};

} // namespace corbel
