#include "editor/ui/docks/testing/timeline.h"

#include "editor/ui/shell/wording.h"
#include "engine/physics/constants.h"

#include <QLocale>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace corbel {
namespace {

constexpr double markBand = 12;
constexpr double actionSize = 7;
const QColor movingInk(0x3b82f6);
const QColor energyInk(0xea580c);

/// The marks lie in three rows, so that the many small events never hide those that start a fall.
int markRowOf(EventType type) {
    if (type == EventType::Rested || type == EventType::Woke) {
        return 2;
    }
    return type == EventType::Hit ? 1 : 0;
}

} // namespace

Timeline::Timeline() {
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setPageStep(framesPerSecond);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Timeline::showRun(const RunRecord& record, int frame, int plannedFrames) {
    constexpr int growth = 5 * framesPerSecond;
    constexpr int lookAhead = 15; // frames that the simulation runs past the one that is shown
    const QSignalBlocker quiet(this);
    record_ = record;
    seismogram_.follow(record);
    if (!isSliderDown()) {
        const int reached = std::max(frame, record.lastFrame());
        setMaximum(std::max(frame, reached - lookAhead) <= plannedFrames ? std::max(plannedFrames, 1)
                                                                         : (reached / growth + 1) * growth);
        setValue(frame);
    }
    update();
}

QRectF Timeline::plotArea() const {
    return QRectF(rect()).adjusted(8, 2, -8, -markBand - fontMetrics().height());
}

double Timeline::xOf(double frame) const {
    return plotArea().left() + plotArea().width() * frame / std::max(1, maximum());
}

int Timeline::frameAt(double x) const {
    return std::clamp(qRound((x - plotArea().left()) / plotArea().width() * maximum()), 0, maximum());
}

void Timeline::paintScale(QPainter& painter) const {
    const QRectF area = plotArea();
    painter.fillRect(area.adjusted(0, 0, 0, markBand), palette().color(QPalette::Base));
    QColor shade = palette().color(QPalette::Text);
    shade.setAlpha(18);
    painter.fillRect(QRectF(QPointF(xOf(record_.lastFrame()), area.top()), area.bottomRight() + QPointF(0, markBand)),
                     shade);
    int step = 1;
    for (int i = 0; xOf(step) - xOf(0) < 60; ++i) {
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    for (int frame = 0; frame <= maximum(); frame += step) {
        painter.setPen(shade);
        painter.drawLine(QLineF(xOf(frame), area.top(), xOf(frame), area.bottom()));
        const QString label = locale().toString(frame);
        const double wide = fontMetrics().horizontalAdvance(label);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(
            QPointF(std::clamp(xOf(frame) - wide / 2, 0.0, width() - wide), height() - fontMetrics().descent()), label);
    }
}

void Timeline::paintPlot(QPainter& painter) const {
    const QRectF area = plotArea();
    // Each column of pixels shows the peak of its frames.
    const int columns = std::min(static_cast<int>(area.width()), maximum());
    std::vector<RunRecord::Sample> peaks;
    RunRecord::Sample most;
    for (std::size_t frame = 0; frame < record_.samples.size(); ++frame) {
        peaks.resize(frame * columns / std::max(1, maximum()) + 1);
        for (RunRecord::Sample* peak : {&peaks.back(), &most}) {
            peak->movingBlocks = std::max(peak->movingBlocks, record_.samples[frame].movingBlocks);
            peak->energy = std::max(peak->energy, record_.samples[frame].energy);
        }
    }
    if (most.movingBlocks == 0) {
        return;
    }
    QPolygonF moving{area.bottomLeft()};
    QPolygonF energy;
    const double tall = area.height() - 3;
    for (int column = 0; column < std::ssize(peaks); ++column) {
        const double x = area.left() + area.width() * column / columns;
        moving << QPointF(x,
                          area.bottom() - tall * static_cast<double>(peaks[column].movingBlocks) / most.movingBlocks);
        energy << QPointF(x, area.bottom() - tall * peaks[column].energy / std::max(most.energy, 1.0));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(movingInk.red(), movingInk.green(), movingInk.blue(), 80));
    painter.drawPolygon(moving << QPointF(moving.back().x(), area.bottom()));
    painter.setPen(QPen(energyInk, 1.5));
    painter.drawPolyline(energy);
    const QRectF legend = area.adjusted(0, 1, -4, 0);
    painter.drawText(legend, Qt::AlignRight, "\n" + tr("Energy, peak %1").arg(Wording::energy(most.energy)));
    painter.setPen(movingInk);
    painter.drawText(legend, Qt::AlignRight, tr("Moving blocks, peak %L1").arg(most.movingBlocks));
}

void Timeline::paintMarks(QPainter& painter) const {
    const QRectF area = plotArea();
    std::array<int, eventTypeNames.size()> lastX{};
    for (const Event& event : record_.events) {
        if (const int x = qRound(xOf(event.frame));
            std::exchange(lastX[static_cast<std::size_t>(event.type)], x) != x) {
            painter.fillRect(QRectF(x - 1, area.bottom() + markRowOf(event.type) * markBand / 3, 3, markBand / 3),
                             colorOf(event.type));
        }
    }
}

std::vector<double> Timeline::actionPlaces() const {
    constexpr double spacing = 7;
    constexpr int mostAbreast = 12;
    std::vector<double> places;
    places.reserve(record_.actions->size());
    int abreast = 0;
    for (std::size_t index = 0; index < record_.actions->size(); ++index) {
        const int frame = (*record_.actions)[index].frame;
        abreast = index > 0 && (*record_.actions)[index - 1].frame == frame ? std::min(abreast + 1, mostAbreast) : 0;
        places.push_back(xOf(frame) + spacing * abreast);
    }
    return places;
}

std::optional<std::size_t> Timeline::actionAt(const QPointF& point) const {
    const std::vector<double> places = actionPlaces();
    const auto nearest = std::ranges::min_element(places, {}, [&](double x) { return std::abs(x - point.x()); });
    const bool isOnIt = nearest != places.end() && std::abs(*nearest - point.x()) <= actionSize &&
                        point.y() <= plotArea().top() + 2 * actionSize;
    return isOnIt ? std::optional<std::size_t>(nearest - places.begin()) : std::nullopt;
}

void Timeline::paintActions(QPainter& painter) const {
    const std::vector<double> places = actionPlaces();
    painter.setPen(palette().color(QPalette::Base));
    for (std::size_t index = 0; index < places.size(); ++index) {
        painter.setBrush(chosen_ == index ? energyInk : palette().color(QPalette::Text));
        painter.drawPolygon(QPolygonF{{-actionSize, 0}, {actionSize, 0}, {0, 1.7 * actionSize}}.translated(
            places[index] + (chosen_ == index ? dragged_ : 0), plotArea().top()));
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    seismogram_.paint(painter, plotArea(), maximum());
    paintPlot(painter);
    paintMarks(painter);
    const QPointF foot(xOf(sliderPosition()), plotArea().bottom() + markBand);
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), hasFocus() ? 3 : 2));
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawLine(QPointF(foot.x(), plotArea().top()), foot);
    painter.drawEllipse(foot, 4, 4);
    paintActions(painter);
}

bool Timeline::event(QEvent* event) {
    // Else the window's own Delete would take the key.
    if (event->type() == QEvent::ShortcutOverride && chosen_ &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const std::optional<std::size_t> action = actionAt(static_cast<QHelpEvent*>(event)->pos());
        setToolTip(action ? Wording::operation((*record_.actions)[*action].operation) + "\n" +
                                tr("Drag it to another frame, double-click to change it, or press Delete.")
                          : QString());
    }
    return QAbstractSlider::event(event);
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (chosen_ && event->matches(QKeySequence::Delete)) {
        Q_EMIT actionDeleted(*chosen_);
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> action = actionAt(event->position())) {
        Q_EMIT actionOpened(*action);
    } else {
        mousePressEvent(event);
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    if (const std::optional<std::size_t> action = actionAt(event->pos())) {
        Q_EMIT actionChosen(*action);
        QMenu menu;
        menu.addAction(tr("&Change…"), this, [this, index = *action] { Q_EMIT actionOpened(index); });
        menu.addAction(tr("&Delete"), this, [this, index = *action] { Q_EMIT actionDeleted(index); });
        menu.exec(event->globalPos());
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> action = actionAt(event->position());
        action && event->button() == Qt::LeftButton) {
        setFocus();
        grabbedAt_ = event->position().x();
        Q_EMIT actionChosen(*action);
        return;
    }
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setSliderPosition(frameAt(event->position().x()));
    } else if (grabbedAt_) {
        dragged_ = event->position().x() - *grabbedAt_;
        update();
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
    constexpr double shake = 3;
    grabbedAt_.reset();
    if (const double dragged = std::exchange(dragged_, 0); chosen_ && std::abs(dragged) > shake) {
        Q_EMIT actionRetimed(*chosen_, frameAt(xOf((*record_.actions)[*chosen_].frame) + dragged));
    }
    update();
}

} // namespace corbel
