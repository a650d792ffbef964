#pragma once

#include "editor/ui/commands/commands.h"

namespace corbel {

/// Buildings to stamp: Corbel's own, and those that the user has saved.
class LibraryDock : public QWidget {
    Q_OBJECT

public:
    LibraryDock(Editor& editor, const Commands& commands, const FileCommands& files);
};

} // namespace corbel
