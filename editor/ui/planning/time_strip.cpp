#include "editor/ui/planning/time_strip.h"

#include "editor/tools/play/gear_tools.h"
#include "editor/ui/play/game_style.h"

#include <QMouseEvent>
#include <QPainter>

namespace corbel {
namespace {

constexpr int discRadius = 11;
constexpr int discPitch = 2 * discRadius + 2;
constexpr int stripLanes = 3;
constexpr int stripMargin = 20;
constexpr int axisY = stripLanes * discPitch + 6;

} // namespace

TimeStrip::TimeStrip() {
    setObjectName("time-strip");
    setAccessibleName(tr("The charges' delays"));
    setToolTip(tr("Drag a charge to change its delay. The right button takes it off."));
    setCursor(Qt::SizeHorCursor);
    setMinimumSize(520, axisY + fontMetrics().height() + 6);
}

void TimeStrip::showVolley(const Volley& volley, int frame) {
    const bool isSame = std::exchange(volley_, volley) == volley;
    const double since = (frame - volley.firedAt.value_or(0)) * frameTime;
    const std::optional<double> shown = volley.firedAt && since <= seconds() ? std::optional(since) : std::nullopt;
    if (drag_ && drag_->charge >= volley.charges.size()) {
        drag_.reset();
    }
    if (std::exchange(sinceFiring_, shown) != shown || !isSame) {
        update();
    }
}

/// It leaves room to drag the last charge later.
int TimeStrip::seconds() const {
    double longest = 2;
    for (const Volley::Charge& charge : volley_.charges) {
        longest = std::max(longest, charge.delay);
    }
    return static_cast<int>(std::min(std::ceil(longest) + 2, gear::longestDelay));
}

double TimeStrip::xOf(double seconds) const {
    return stripMargin + std::min(1.0, seconds / this->seconds()) * (width() - 2 * stripMargin);
}

double TimeStrip::delayOf(std::size_t charge) const {
    return drag_ && drag_->charge == charge ? drag_->delay : volley_.charges[charge].delay;
}

std::vector<QPointF> TimeStrip::discs() const {
    std::vector<std::size_t> order(volley_.charges.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t charge) { return delayOf(charge); });
    // Each takes the lane in which it comes nearest to its time.
    std::array<double, stripLanes> freeFrom{};
    std::vector<QPointF> centres(order.size());
    for (const std::size_t charge : order) {
        const double x = xOf(delayOf(charge));
        auto* lane = std::ranges::min_element(freeFrom, {}, [x](double free) { return std::max(x, free); });
        centres[charge] = {std::max(x, *lane),
                           axisY - 4.0 - discRadius - discPitch * static_cast<double>(lane - freeFrom.begin())};
        *lane = centres[charge].x() + discPitch;
    }
    return centres;
}

void TimeStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(game_style::dim));
    painter.drawLine(QPointF(xOf(0), axisY), QPointF(xOf(seconds()), axisY));
    for (int tick = 0; tick * gear::delayStep <= seconds(); ++tick) {
        const double time = tick * gear::delayStep;
        const bool isWhole = time == std::floor(time);
        painter.drawLine(QPointF(xOf(time), axisY), QPointF(xOf(time), axisY + (isWhole ? 5 : 2)));
        painter.drawText(QRectF(xOf(time) - stripMargin, axisY + 5, 2 * stripMargin, fontMetrics().height()),
                         Qt::AlignCenter, isWhole ? tr("%L1 s").arg(time) : QString());
    }
    const std::vector<QPointF> centres = discs();
    for (std::size_t charge = 0; charge < centres.size(); ++charge) {
        painter.drawLine(centres[charge], QPointF(xOf(delayOf(charge)), axisY));
    }
    for (std::size_t charge = 0; charge < centres.size(); ++charge) {
        painter.setPen(QPen(QColor(drag_ && drag_->charge == charge ? game_style::gold : game_style::text), 1.5));
        painter.setBrush(QColor(volley_.charges[charge].isPrimed ? 0xd8352a : 0x4c4179));
        painter.drawEllipse(centres[charge], discRadius, discRadius);
        painter.drawText(QRectF(centres[charge], QSizeF()).adjusted(-discPitch, -discPitch, discPitch, discPitch),
                         Qt::AlignCenter, QString::number(charge + 1));
    }
    if (sinceFiring_) {
        painter.setPen(QPen(QColor(game_style::gold), 2));
        painter.drawLine(QPointF(xOf(*sinceFiring_), 0), QPointF(xOf(*sinceFiring_), axisY));
    }
}

void TimeStrip::mousePressEvent(QMouseEvent* event) {
    const std::vector<QPointF> centres = discs();
    const auto found = std::ranges::find_if(
        centres, [&](const QPointF& centre) { return QLineF(centre, event->position()).length() <= discRadius + 1; });
    const auto charge = static_cast<std::size_t>(found - centres.begin());
    if (found != centres.end() && event->button() == Qt::RightButton) {
        Q_EMIT removed(charge);
    } else if (found != centres.end()) {
        drag_ = {charge, event->position().x(), delayOf(charge)};
        update();
    }
}

void TimeStrip::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        const double wanted =
            volley_.charges[drag_->charge].delay + (event->position().x() - drag_->fromX) / (xOf(1) - xOf(0));
        drag_->delay = std::clamp(std::round(wanted / gear::delayStep) * gear::delayStep, 0.0, 1.0 * seconds());
        update();
    }
}

void TimeStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    update();
    if (drag && drag->delay != volley_.charges[drag->charge].delay) {
        Q_EMIT retimed(drag->charge, drag->delay);
    }
}

} // namespace corbel
