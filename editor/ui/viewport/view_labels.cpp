#include "editor/ui/viewport/view_labels.h"

#include <QPainter>

namespace corbel {
namespace {

const QColor labelPlate(24, 16, 48, 200);

/// A label on a rounded plate. A style sheet would be slow to recolour.
class PlateLabel final : public QLabel {
public:
    explicit PlateLabel(QWidget* parent) : QLabel(parent) {
        setObjectName("view-label");
        setTextFormat(Qt::PlainText);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setContentsMargins(5, 1, 5, 1);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(labelPlate);
        painter.drawRoundedRect(rect(), 4, 4);
        painter.setPen(QColor(property("ink").toUInt()));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

/// The three axes as the camera sees them, and north, which is -z.
class Compass final : public QWidget {
public:
    explicit Compass(QWidget* parent) : QWidget(parent) {
        setObjectName("compass");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFixedSize(76, 76);
        hide();
    }

    void turnWith(const Camera& camera) {
        if (const Mat3 axes(camera.right(), camera.up(), camera.forward()); std::exchange(axes_, axes) != axes) {
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(24, 16, 48, 110));
        painter.drawEllipse(QPointF(), 37, 37);
        std::vector<std::tuple<Vec3, QString, std::uint32_t>> arms{
            {Vec3(1, 0, 0) * axes_, "x", marks::axes[0]},
            {upward * axes_, "y", marks::axes[1]},
            {Vec3(0, 0, 1) * axes_, "z", marks::axes[2]},
            {Vec3(0, 0, -1) * axes_, ViewLabels::tr("N", "north"), marks::aimed}};
        std::ranges::sort(arms, std::greater(), [](const auto& arm) { return std::get<Vec3>(arm).z; });
        for (const auto& [seen, letter, color] : arms) {
            const QPointF tip(26 * seen.x, -26 * seen.y);
            painter.setPen(QPen(QColor(color), 2));
            painter.setBrush(QColor(color));
            painter.drawLine(QPointF(), tip);
            painter.drawEllipse(tip, 7, 7);
            painter.setPen(QColor(marks::rim));
            painter.drawText(QRectF(tip - QPointF(10, 11), QSizeF(20, 20)), Qt::AlignCenter, letter);
        }
    }

private:
    Mat3 axes_{1};
};

ViewLabels::ViewLabels(QWidget& view) : view_(view), compass_(new Compass(&view)) {
    for (QWidget*& divider : dividers_) {
        divider = new QWidget(&view);
        divider->setAutoFillBackground(true);
        divider->setAttribute(Qt::WA_TransparentForMouseEvents);
        divider->hide();
    }
}

QLabel* ViewLabels::take(const QString& text, std::uint32_t color) {
    if (taken_ == labels_.size()) {
        labels_.push_back(new PlateLabel(&view_));
        labels_.back()->lower();
    }
    QLabel* label = labels_[taken_++];
    if (label->text() != text || label->property("ink") != color) {
        label->setProperty("ink", color);
        label->setText(text);
        label->adjustSize();
        label->update();
    }
    label->show();
    return label;
}

void ViewLabels::add(const Pane& pane, std::span<const LabelDraw> labels) {
    for (const auto& [at, text, color] : labels) {
        if (const std::optional<QPointF> position = pane.positionOf(at);
            position && QRectF(pane.area).contains(*position)) {
            QLabel* label = take(QString::fromStdString(text), color);
            label->move(position->toPoint() - label->rect().center());
        }
    }
}

void ViewLabels::decorate(const Pane& pane) {
    constexpr int margin = 8;
    if (pane.elevation) {
        const std::array names{tr("Top"), tr("Front"), tr("Side")};
        QLabel* label = take(names[static_cast<std::size_t>(*pane.elevation)], marks::aimed);
        label->move(pane.area.left() + margin, pane.area.bottom() - margin - label->height());
    }
    if (decorated_++ == 0) {
        compass_->turnWith(pane.camera);
        compass_->move(pane.area.right() - margin - compass_->width(), pane.area.top() + margin);
        showsCompass_ = true;
    }
}

void ViewLabels::finish() {
    std::ranges::for_each(std::span(labels_).subspan(std::exchange(taken_, 0)), &QWidget::hide);
    compass_->setVisible(std::exchange(showsCompass_, false));
    dividers_[0]->setGeometry(view_.width() / 2 - 1, 0, 3, view_.height());
    dividers_[1]->setGeometry(0, view_.height() / 2 - 1, view_.width(), 3);
    for (QWidget* divider : dividers_) {
        divider->setVisible(decorated_ > 1);
    }
    decorated_ = 0;
}

} // namespace corbel
