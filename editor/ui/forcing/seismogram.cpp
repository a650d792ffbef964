#include "editor/ui/forcing/seismogram.h"

namespace corbel {

void Seismogram::follow(const RunRecord& record) {
    if (!std::exchange(record_, record).actions.sameAs(record.actions)) {
        std::vector<Action> forcings;
        std::ranges::copy_if(*record.actions, std::back_inserter(forcings), isForcing, &Action::operation);
        if (std::exchange(forcings_, forcings) != forcings) {
            foresee();
        }
    }
}

void Seismogram::foresee() {
    foreseen_.clear();
    const auto framesFrom = [&](const Action& action, int count) {
        const std::size_t first = action.frame + 1;
        foreseen_.resize(std::max(foreseen_.size(), first + std::max(count, 0)));
        return std::span(foreseen_).subspan(first);
    };
    for (const Action& action : forcings_) {
        if (const auto* quake = std::get_if<QuakeAction>(&action.operation)) {
            const GroundMotion motion(*quake);
            int frame = quake->age;
            for (RunRecord::Sample& sample : framesFrom(action, motion.frames() - quake->age)) {
                sample.ground += motion.meanOver(frame++);
            }
        } else {
            const auto& wind = std::get<WindAction>(action.operation);
            int frame = wind.age;
            for (RunRecord::Sample& sample : framesFrom(action, wind.frames() - wind.age)) {
                sample.wind = frame < wind.frames() ? static_cast<float>(wind.speedAt(frame * frameTime)) : 0;
                ++frame;
            }
        }
    }
}

RunRecord::Sample Seismogram::sampleAt(int frame) const {
    if (std::cmp_less(frame, record_.samples.size())) {
        return record_.samples[frame];
    }
    return frame < std::ssize(foreseen_) ? foreseen_[frame] : RunRecord::Sample();
}

void Seismogram::paint(QPainter& painter, const QRectF& area, int frames) const {
    const QColor groundInk(0x0d9488);
    const QColor windInk(0x8b5cf6);
    // The motion is drawn along the way in which it is strongest.
    Vec3f strongest(0);
    float fastest = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        const RunRecord::Sample sample = sampleAt(frame);
        strongest = dot(sample.ground, sample.ground) > dot(strongest, strongest) ? sample.ground : strongest;
        fastest = std::max(fastest, sample.wind);
    }
    const auto paintCurve = [&](const QColor& ink, const QString& legend, const auto& heightOf) {
        // Each column of pixels spans all of its frames.
        const int stride = std::max(1, frames / std::max(1, static_cast<int>(area.width())));
        QPolygonF curve;
        for (int first = 0; first <= frames; first += stride) {
            const auto [low, high] =
                std::ranges::minmax(std::views::iota(first, first + stride) |
                                    std::views::transform([&](int frame) { return heightOf(sampleAt(frame)); }));
            const double x = area.left() + area.width() * first / std::max(1, frames);
            curve << QPointF(x, area.bottom() - low * area.height())
                  << QPointF(x, area.bottom() - high * area.height());
        }
        painter.setPen(QPen(ink, 1));
        painter.drawPolyline(curve);
        painter.drawText(area.adjusted(0.55 * area.width(), 1, 0, 0), Qt::AlignLeft, legend);
    };
    const bool shakes = strongest != Vec3f(0);
    if (shakes) {
        paintCurve(groundInk, tr("Ground, peak %L1 g").arg(length(strongest) / gravity, 0, 'f', 2),
                   [&](const RunRecord::Sample& sample) {
                       return 0.45 + 0.43 * dot(sample.ground, strongest) / dot(strongest, strongest);
                   });
    }
    if (fastest > 0) {
        paintCurve(windInk, (shakes ? "\n" : "") + tr("Wind, peak %L1 m/s").arg(fastest, 0, 'f', 0),
                   [&](const RunRecord::Sample& sample) { return 0.7 * sample.wind / fastest; });
    }
}

} // namespace corbel
