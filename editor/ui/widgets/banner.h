#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>

namespace corbel {

/// A message with buttons along the top of another widget, which does not stop the user's work.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString name;
        QString label;
        std::function<void()> run;
    };

    Banner(const QString& name, QWidget* over);

    /// Any of the buttons closes it.
    void ask(const QString& text, const std::vector<Choice>& choices);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    /// Puts all that show over the same widget one below the other.
    void place();

    QLabel* text_;
    QHBoxLayout* row_;
};

} // namespace corbel
