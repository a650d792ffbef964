#pragma once

#include "editor/ui/shell/editor.h"
#include "engine/simulation/testing/comparison.h"

#include <QDialog>

namespace corbel {

/// Shows how the open level's run differs from that of an older version. While it is open, that one runs as a ghost.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks for the file, runs both with progress, and shows the dialog.
    static void chooseAndShow(Editor& editor, const QString& folder, QWidget* parent);

private:
    ComparisonDialog(Editor& editor, const Comparison& comparison, QWidget* parent);
};

} // namespace corbel
