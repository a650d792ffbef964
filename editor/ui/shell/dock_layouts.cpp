#include "editor/ui/shell/dock_layouts.h"

#include <QDockWidget>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace corbel {
namespace {

/// A stored layout of another number is ignored, as it lacks some of the docks.
constexpr int layoutVersion = 7;
constexpr std::array layoutKeys{std::pair{ModeKind::Edit, "layout"}, std::pair{ModeKind::Simulate, "simulateLayout"}};

/// Of docks that share a place, the last is in front.
QStringList usualDocksOf(ModeKind mode) {
    if (mode == ModeKind::Edit) {
        return {"chisel",    "terrain", "world",     "build",     "library",  "things",
                "materials", "support", "inspector", "scenarios", "buildings"};
    }
    return mode == ModeKind::Simulate
               ? QStringList{"terrain", "conditions", "events", "support", "inspector", "scenarios", "simulation"}
               : QStringList();
}

} // namespace

void DockLayouts::adoptDocks() {
    usual_ = window_.saveState(layoutVersion);
    arrange();
}

void DockLayouts::keepShown() {
    if (mode_ != ModeKind::Play) {
        kept_[mode_] = window_.saveState(layoutVersion);
    }
}

void DockLayouts::show(ModeKind mode) {
    if (mode != mode_) {
        keepShown();
        mode_ = mode;
        arrange();
    }
}

void DockLayouts::reset() {
    kept_.clear();
    window_.restoreState(usual_, layoutVersion);
    arrange();
}

void DockLayouts::arrange() {
    window_.statusBar()->setVisible(mode_ != ModeKind::Play);
    if (window_.restoreState(kept_[mode_], layoutVersion)) {
        return;
    }
    // The docks stay where the user has put them for editing.
    window_.restoreState(kept_[ModeKind::Edit], layoutVersion);
    const QStringList wanted = usualDocksOf(mode_);
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        dock->setVisible(wanted.contains(dock->objectName().section('-', 0, 0)));
    }
    for (const QString& name : wanted) {
        window_.findChild<QDockWidget*>(name + "-dock")->raise();
    }
    for (QToolBar* bar : window_.findChildren<QToolBar*>()) {
        bar->setVisible(mode_ != ModeKind::Play);
    }
}

void DockLayouts::load() {
    for (const auto& [mode, key] : layoutKeys) {
        kept_[mode] = QSettings().value(key).toByteArray();
    }
}

void DockLayouts::store() {
    keepShown();
    for (const auto& [mode, key] : layoutKeys) {
        QSettings().setValue(key, kept_[mode]);
    }
}

} // namespace corbel
