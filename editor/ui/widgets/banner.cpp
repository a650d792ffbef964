#include "editor/ui/widgets/banner.h"

#include <QEvent>
#include <QHideEvent>
#include <QPushButton>

namespace corbel {

Banner::Banner(const QString& name, QWidget* over) : QFrame(over), text_(new QLabel), row_(new QHBoxLayout(this)) {
    setObjectName(name);
    setStyleSheet("corbel--Banner { background: rgba(24, 16, 48, 225); border-radius: 8px; } QLabel { color: white; }");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    row_->setContentsMargins(14, 10, 14, 10);
    row_->addWidget(text_, 1);
    over->installEventFilter(this);
    hide();
}

void Banner::ask(const QString& text, const std::vector<Choice>& choices) {
    text_->setText(text);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        button->setObjectName(choice.name);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] {
            parentWidget()->setFocus();
            hide();
            run();
        });
        row_->addWidget(button);
    }
    show();
    raise();
    place();
}

void Banner::place() {
    constexpr int margin = 12;
    const int width = std::min(680, parentWidget()->width() - 2 * margin);
    int top = margin;
    for (Banner* banner : parentWidget()->findChildren<Banner*>(Qt::FindDirectChildrenOnly)) {
        if (!banner->isHidden()) {
            banner->setGeometry((parentWidget()->width() - width) / 2, top, width, banner->heightForWidth(width));
            top += banner->height() + margin;
        }
    }
}

void Banner::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && isHidden()) {
        place();
    }
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace corbel
