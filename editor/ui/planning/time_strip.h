#pragma once

#include "engine/runtime/game/planning.h"

#include <QWidget>

namespace corbel {

/// A volley's charges along the seconds after its firing. A drag changes a delay, and the right button takes a charge
/// off.
class TimeStrip : public QWidget {
    Q_OBJECT

public:
    TimeStrip();

    void showVolley(const Volley& volley, int frame);
    /// The centre of each charge's disc.
    [[nodiscard]] std::vector<QPointF> discs() const;
    [[nodiscard]] double xOf(double seconds) const;

Q_SIGNALS:
    void retimed(std::size_t charge, double seconds);
    void removed(std::size_t charge);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        std::size_t charge;
        double fromX;
        double delay;
    };

    [[nodiscard]] double delayOf(std::size_t charge) const;
    [[nodiscard]] int seconds() const;

    Volley volley_;
    std::optional<double> sinceFiring_;
    std::optional<Drag> drag_;
};

} // namespace corbel
