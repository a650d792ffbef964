#include "editor/ui/viewport/panes.h"

namespace corbel {
namespace {

double allowedHeight(double metres) {
    return std::clamp(metres, 3.0, 1000.0);
}

} // namespace

Ray Pane::rayThrough(const QPointF& position) const {
    const QPointF within = position - area.topLeft();
    return camera.rayThrough(2 * within.x() / area.width() - 1, 1 - 2 * within.y() / area.height(), aspect());
}

std::optional<QPointF> Pane::positionOf(const Vec3& point) const {
    if (dot(point - camera.eye, camera.forward()) < Camera::near) {
        return std::nullopt;
    }
    const glm::dvec2 at = camera.project(point, aspect());
    return area.topLeft() + QPointF((1 + at.x) / 2 * area.width(), (1 - at.y) / 2 * area.height());
}

std::vector<Pane> Panes::within(const QSize& size) const {
    const auto drafting = [&](const QRect& area, Elevation elevation) {
        return Pane{area, Camera::drafting(elevation, focus, height, grid), elevation};
    };
    if (layout == PaneLayout::Perspective) {
        return {{{{}, size}, perspective}};
    }
    if (layout != PaneLayout::Split) {
        return {drafting({{}, size}, static_cast<Elevation>(static_cast<int>(layout) - 1))};
    }
    // As on a drawing board: the plan over the front, and the side beside that.
    const QRect quarter(0, 0, (size.width() + 1) / 2, (size.height() + 1) / 2);
    return {{quarter.translated(quarter.width(), 0), perspective},
            drafting(quarter, Elevation::Top),
            drafting(quarter.translated(0, quarter.height()), Elevation::Front),
            drafting(quarter.translated(quarter.width(), quarter.height()), Elevation::Side)};
}

Camera Panes::mainCamera() const {
    return showsPerspective() ? perspective : Camera{.eye = focus + upward * (height / 8), .pitch = -1.5};
}

void Panes::pan(const Pane& pane, const QPointF& pixels) {
    focus += (withoutNoise(pane.camera.up()) * pixels.y() - withoutNoise(pane.camera.right()) * pixels.x()) *
             (height / pane.area.height());
    focus = clamp(focus, worldBounds.min, worldBounds.max);
}

void Panes::zoom(const Pane& pane, const QPointF& position, double notches) {
    // The point under the cursor stays there.
    const QPointF fromMiddle = position - QRectF(pane.area).center();
    pan(pane, -fromMiddle);
    height = allowedHeight(height * std::pow(0.85, notches));
    pan(pane, fromMiddle);
}

void Panes::frame(const Box& box) {
    focus = box.centre();
    height = allowedHeight(1.25 * box.size()[largestAxis(box.size())]);
}

} // namespace corbel
