#pragma once

#include "editor/document/modes/mode.h"

#include <QMainWindow>

namespace corbel {

/// Each mode has its own arrangement of the docks, which the user can change. Play mode gives the whole window to the
/// view.
class DockLayouts {
public:
    explicit DockLayouts(QMainWindow& window) : window_(window) {}

    /// Takes the docks as they have just been made for the usual arrangement, and then applies the one of the mode.
    void adoptDocks();
    /// Before the docks go.
    void keepShown();
    void show(ModeKind mode);
    void reset();

    /// From and to the user's settings.
    void load();
    void store();

private:
    void arrange();

    QMainWindow& window_;
    ModeKind mode_ = ModeKind::Edit;
    QByteArray usual_;
    std::map<ModeKind, QByteArray> kept_;
};

} // namespace corbel
