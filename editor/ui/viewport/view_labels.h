#pragma once

#include "editor/scene/picture.h"
#include "editor/ui/viewport/panes.h"

#include <QCoreApplication>
#include <QLabel>

namespace corbel {

class Compass;

/// What is written over the viewport: lengths, the names of the views, and the compass. They are small widgets, which
/// cost a software renderer less than painting over the whole view would.
class ViewLabels {
    Q_DECLARE_TR_FUNCTIONS(corbel::ViewLabels)

public:
    explicit ViewLabels(QWidget& view);

    /// Call these two for each pane, and then `finish`, which hides all that was not asked for again.
    void add(const Pane& pane, std::span<const LabelDraw> labels);
    void decorate(const Pane& pane);
    void finish();

private:
    QLabel* take(const QString& text, std::uint32_t color);

    QWidget& view_;
    Compass* compass_;
    std::array<QWidget*, 2> dividers_{};
    std::vector<QLabel*> labels_;
    std::size_t taken_ = 0;
    int decorated_ = 0;
    bool showsCompass_ = false;
};

} // namespace corbel
