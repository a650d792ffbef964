#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>

namespace corbel {

/// A dock's title bar. Where a tab already names the dock, it is only a thin grip to drag it by.
class DockTitle final : public QWidget {
public:
    DockTitle(QMainWindow& window, QDockWidget& dock) : window_(window), dock_(dock) {}

    /// Call it whenever any dock was moved, shown or hidden.
    void refresh() {
        isTabbed_ = std::ranges::any_of(window_.tabifiedDockWidgets(&dock_),
                                        [](const QDockWidget* other) { return !other->isHidden(); });
        setFixedHeight(sizeHint().height());
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, isTabbed_ ? 6 : fontMetrics().height() + 6}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isTabbed_) {
            painter.fillRect(width() / 2 - 14, 3, 28, 2, palette().mid());
        } else {
            painter.drawText(rect().adjusted(8, 0, 0, 0), Qt::AlignVCenter, dock_.windowTitle());
        }
    }

private:
    QMainWindow& window_;
    QDockWidget& dock_;
    bool isTabbed_ = true;
};

} // namespace corbel
