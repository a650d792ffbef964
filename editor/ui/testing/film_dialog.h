#pragma once

#include "editor/ui/shell/editor.h"
#include "editor/ui/testing/number_boxes.h"

#include <QComboBox>
#include <QDialog>

namespace corbel {

/// Asks which frames of the run to film, and how.
class FilmDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks that and where to save it, and films the run as `camera` sees it. `proposal` is a path without an ending.
    static void askAndFilm(Editor& editor, const Camera& camera, const QSize& viewSize, const QString& proposal,
                           QWidget* parent);

private:
    FilmDialog(int firstFrame, int lastFrame, double speed, QWidget* parent);

    QDoubleSpinBox* first_;
    QDoubleSpinBox* last_;
    QComboBox* slowdown_;
    QComboBox* height_;
    QComboBox* format_;
};

} // namespace corbel
