#pragma once

#include "editor/ui/shell/main_window.h"
#include "tests/support/scratch.h"

#include <QAbstractItemView>
#include <QTest>

namespace corbel::test {

/// A real window with fresh settings, worked by mouse and key events as a user would.
class Driver {
public:
    Driver();
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    /// Fails the test if a dialog that it was told to answer never came.
    ~Driver();
    /// Ends the window without closing it, as a crash would, and opens another on the same settings.
    void restart();
    /// Through the Open dialog, from a file in the scratch folder.
    void open(const Level& level, const std::string& name = "level.corbel.json");

    MainWindow& window() { return *window_; }
    Viewport& viewport() { return window_->viewport(); }
    const Level& level() { return window_->editor().level(); }
    [[nodiscard]] const Scratch& scratch() const { return scratch_; }

    template <class Widget>
    Widget* find(const QString& name) {
        return window_->findChild<Widget*>(name);
    }
    QString text(const QString& label) { return find<QLabel>(label)->text(); }

    /// Where a point of the world is in the viewport.
    QPoint pixelOf(const Vec3& point);
    void hover(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    void press(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    void release(const Vec3& point);
    void click(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    void drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}, int notches = 0);
    void clickButton(const QString& name);
    void showDock(const QString& name);
    void clickRow(QAbstractItemView* view, int row, const QModelIndex& parent = {});
    /// Replaces what the field holds. A line break is the Return key.
    static void type(QWidget* field, const QString& text);
    /// Until the simulation has stopped playing, and shows the frame that was asked for.
    void waitForPause();
    /// The Inspector's row of this name.
    QString inspected(const QString& name);
    void turnWheel(int notches);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Queues what to do with the next dialog that opens.
    void whenAsked(std::function<void(QDialog&)> answer) { answers_.push_back(std::move(answer)); }
    void answerWithPath(const std::string& path);
    /// The message goes to `lastMessage`.
    void answerWithButton(int standardButton);
    [[nodiscard]] QString lastMessage() const { return lastMessage_; }

    /// Once all terrain in view is meshed.
    QImage picture();

private:
    void answerOpenDialog();
    void requireAllAnswered();

    Scratch scratch_;
    std::unique_ptr<MainWindow> window_;
    QPoint pointer_;
    QTimer answerer_;
    QList<std::function<void(QDialog&)>> answers_;
    QString lastMessage_;
};

} // namespace corbel::test
