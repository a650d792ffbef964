#pragma once

#include "editor/ui/shell/editor.h"

namespace corbel {

/// A challenge's player may bring none.
bool canStartForcing(Editor& editor);
/// Each asks for one, and starts it at the frame that is shown. A quake may come from the file of a `record`.
void askForQuake(Editor& editor, QWidget* parent, const QString& record = {});
void askForWind(Editor& editor, QWidget* parent);
/// Lets the user change a quake or a wind. None if that is cancelled.
std::optional<Action> askToChangeForcing(Action action, QWidget* parent);
/// For the run that is shown, or else the chosen scenario.
void showSweep(Editor& editor, QWidget* parent);

} // namespace corbel
