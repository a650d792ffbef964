#pragma once

#include "editor/document/modes/run_record.h"
#include "editor/ui/forcing/seismogram.h"

#include <QAbstractSlider>

namespace corbel {

/// A slider over the frames of a run that plots the ground's motion, the moving blocks and their energy, and marks its
/// actions and events.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    Timeline();

    /// Emits no signal. The range grows to hold the record and the frame.
    void showRun(const RunRecord& record, int frame, int plannedFrames);
    void showChosenAction(std::optional<std::size_t> action) {
        chosen_ = action;
        update();
    }

    [[nodiscard]] double xOf(double frame) const;
    [[nodiscard]] QSize sizeHint() const override { return {480, 78}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 78}; }

Q_SIGNALS:
    /// Each names an action by its index in the record.
    void actionChosen(std::size_t action);
    void actionRetimed(std::size_t action, int frame);
    void actionOpened(std::size_t action);
    void actionDeleted(std::size_t action);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] int frameAt(double x) const;
    /// Actions of one frame are drawn side by side, so that each can be picked.
    [[nodiscard]] std::vector<double> actionPlaces() const;
    [[nodiscard]] std::optional<std::size_t> actionAt(const QPointF& point) const;
    void paintActions(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintPlot(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    RunRecord record_;
    Seismogram seismogram_;
    std::optional<std::size_t> chosen_;
    std::optional<double> grabbedAt_; ///< where the drag of the chosen action began
    double dragged_ = 0;              ///< in pixels
};

} // namespace corbel
