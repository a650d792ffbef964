#pragma once

#include "editor/scene/camera.h"

#include <QRect>

namespace corbel {

enum class PaneLayout : std::uint8_t { Perspective, Top, Front, Side, Split };

/// One view within the viewport.
struct Pane {
    QRect area;
    Camera camera;
    std::optional<Elevation> elevation; ///< none in perspective

    [[nodiscard]] double aspect() const { return static_cast<double>(area.width()) / std::max(1, area.height()); }
    [[nodiscard]] Ray rayThrough(const QPointF& position) const;
    /// None if it is behind the eye.
    [[nodiscard]] std::optional<QPointF> positionOf(const Vec3& point) const;
};

/// Which views the viewport shows. The drafting views share their focus and their scale, so they move together.
struct Panes {
    PaneLayout layout = PaneLayout::Perspective;
    Camera perspective;
    Vec3 focus{0};
    double height = 30; ///< of a drafting view, in metres
    Frame grid;         ///< that they are lined up with

    [[nodiscard]] bool showsPerspective() const {
        return layout == PaneLayout::Perspective || layout == PaneLayout::Split;
    }
    /// All are equally large.
    [[nodiscard]] std::vector<Pane> within(const QSize& size) const;
    /// Where the terrain should be finest.
    [[nodiscard]] Camera mainCamera() const;

    /// These three are for drafting views.
    void pan(const Pane& pane, const QPointF& pixels);
    void zoom(const Pane& pane, const QPointF& position, double notches);
    void frame(const Box& box);
};

} // namespace corbel
