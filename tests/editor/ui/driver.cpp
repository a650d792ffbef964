#include "tests/editor/ui/driver.h"

#include "engine/io/native/level_writer.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>

namespace corbel::test {

Driver::Driver() {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       QString::fromStdString(scratch_.path("settings")));
    qputenv("XDG_DATA_HOME", scratch_.path("data").c_str());
    QObject::connect(&answerer_, &QTimer::timeout, [this] { answerOpenDialog(); });
    answerer_.start(20);
    restart();
}

Driver::~Driver() {
    requireAllAnswered();
}

void Driver::requireAllAnswered() {
    if (!std::exchange(answers_, {}).isEmpty()) {
        QTest::qFail("A dialog that was to be answered never came.", __FILE__, __LINE__);
    }
}

void Driver::restart() {
    requireAllAnswered();
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1200, 760);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        qFatal("The window did not open.");
    }
}

void Driver::open(const Level& level, const std::string& name) {
    // Writing the open file again would raise the question of an outside change.
    const std::string text = levelText(level);
    const bool isThere = std::filesystem::exists(scratch_.path(name)) && scratch_.read(name) == text;
    answerWithPath(isThere ? scratch_.path(name) : scratch_.write(name, text));
    key(Qt::Key_O, Qt::ControlModifier);
}

void Driver::drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers, int notches) {
    press(from, modifiers);
    hover(to, modifiers);
    turnWheel(notches);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, modifiers, pointer_);
}

void Driver::answerOpenDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
        return;
    }
    if (answers_.isEmpty()) {
        QTest::qFail(qPrintable("An unexpected dialog opened: " + dialog->windowTitle()), __FILE__, __LINE__);
        dialog->reject();
        return;
    }
    answers_.takeFirst()(*dialog);
}

void Driver::answerWithPath(const std::string& path) {
    whenAsked([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(QString::fromStdString(path));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Driver::answerWithButton(int standardButton) {
    whenAsked([this, standardButton](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage_ = box.text();
        QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(standardButton)), Qt::LeftButton);
    });
}

QPoint Driver::pixelOf(const Vec3& point) {
    return viewport().activePane().positionOf(point).value_or(QPointF(-1, -1)).toPoint();
}

void Driver::hover(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    pointer_ = pixelOf(point);
    QMouseEvent event(QEvent::MouseMove, pointer_, viewport().mapToGlobal(pointer_), Qt::NoButton, {}, modifiers);
    QApplication::sendEvent(&viewport(), &event);
}

void Driver::press(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    hover(point, modifiers);
    QTest::mousePress(&viewport(), Qt::LeftButton, modifiers, pointer_);
}

void Driver::release(const Vec3& point) {
    hover(point);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, pointer_);
}

void Driver::click(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    press(point, modifiers);
    release(point);
}

void Driver::clickButton(const QString& name) {
    QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
}

void Driver::showDock(const QString& name) {
    auto* dock = find<QWidget>(name + "-dock");
    dock->show();
    dock->raise();
    QApplication::processEvents();
}

void Driver::clickRow(QAbstractItemView* view, int row, const QModelIndex& parent) {
    QApplication::processEvents();
    const QModelIndex index = view->model()->index(row, 0, parent);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    waitForPause();
}

void Driver::type(QWidget* field, const QString& text) {
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text.section('\n', 0, 0));
    if (text.endsWith('\n')) {
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void Driver::waitForPause() {
    const Playback* playback = window_->editor().session().playback();
    QVERIFY(QTest::qWaitFor([&] { return playback == nullptr || !(playback->isPlaying() || playback->isWaiting()); },
                            60'000));
}

QString Driver::inspected(const QString& name) {
    for (const QLabel* label : find<QWidget>("inspector-dock")->findChildren<QLabel*>()) {
        if (label->accessibleName() == name && label->isVisibleTo(find<QWidget>("inspector-dock"))) {
            return label->text();
        }
    }
    return {};
}

void Driver::turnWheel(int notches) {
    QWheelEvent event(pointer_, viewport().mapToGlobal(pointer_), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&viewport(), &event);
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // Without a window manager, nothing hands the focus back after a dialog.
    QApplication::processEvents();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QTest::keyClick(&viewport(), key, modifiers);
}

QImage Driver::picture() {
    viewport().grabFramebuffer();
    if (!QTest::qWaitFor([this] { return viewport().isSettled(); }, 60'000)) {
        QTest::qFail("The view never settled.", __FILE__, __LINE__);
    }
    return viewport().grabFramebuffer();
}

} // namespace corbel::test
