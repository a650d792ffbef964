#include "editor/render/canvas.h"
#include "editor/render/offscreen.h"
#include "editor/ui/widgets/dialogs.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>
#include <QTest>

namespace corbel::test {
namespace {

/// Runs a program that works the test's own X display, and lets its events arrive.
void onDisplay(const QString& command) {
    QStringList words = command.split(' ');
    const QString program = words.takeFirst();
    QCOMPARE(QProcess::execute(program, words), 0);
    QTest::qWait(150);
}

} // namespace

void WindowTest::anAddedSuffixNeverReplacesAFileUnasked() {
    Driver driver;
    const std::string path = driver.scratch().write("castle.corbel.json", "theirs");
    // A native dialog knows nothing of a default suffix, and checks only the name as it was typed.
    const auto typeBareName = [&] {
        driver.whenAsked(
            [](QDialog& dialog) { QVERIFY(dynamic_cast<QFileDialog&>(dialog).defaultSuffix().isEmpty()); });
        driver.answerWithPath(driver.scratch().path("castle"));
    };
    typeBareName();
    driver.answerWithButton(QMessageBox::No);
    driver.whenAsked([](QDialog& dialog) { dialog.reject(); });
    driver.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(driver.lastMessage(), "castle.corbel.json already exists. Replace it?");
    QCOMPARE(driver.scratch().read(path), "theirs");

    typeBareName();
    driver.answerWithButton(QMessageBox::Yes);
    driver.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(driver.scratch().read(path).starts_with("{"));
}

void WindowTest::everyShortcutHasAKeyOnEveryLayout() {
    if (!qEnvironmentVariable("XAUTHORITY").contains("xvfb-run")) {
        QSKIP("It changes the keyboard's layout, so it runs only on a virtual display.");
    }
    const auto restore = qScopeGuard([] { onDisplay("setxkbmap us"); });
    Driver driver;
    driver.key(Qt::Key_Shift);
    const Brush& brush = driver.window().editor().brush();
    // Keys are pressed by their X key codes: 25 is W on a US keyboard, 39 is S and 28 is T.
    onDisplay("setxkbmap us -variant dvorak");
    onDisplay("xdotool key 25");
    QTRY_COMPARE(brush.kind.size(), 0.5);

    onDisplay("setxkbmap us -variant colemak");
    driver.window().editor().brush().kind.shape = shapeNamed("ramp").value();
    onDisplay("xdotool key 39");
    const Shape turned = shapeNamed("ramp")->turned(1);
    QTRY_COMPARE(brush.kind.shape, turned);
    const Vec3 eye = driver.viewport().camera().eye;
    QTest::mousePress(&driver.viewport(), Qt::RightButton);
    onDisplay("xdotool keydown 39");
    QTRY_VERIFY(driver.viewport().camera().eye != eye);
    onDisplay("xdotool keyup 39");
    QTest::mouseRelease(&driver.viewport(), Qt::RightButton);
    QCOMPARE(brush.kind.shape, turned);

    onDisplay("setxkbmap ru");
    onDisplay("xdotool key 28");
    QTRY_COMPARE(brush.tool, ToolKind::Terrain);

    driver.key(Qt::Key_F5, Qt::ControlModifier);
    driver.key(Qt::Key_F6);
    for (const ToolKind next : {ToolKind::Chisel, ToolKind::Blast, ToolKind::Blocks}) {
        driver.key(Qt::Key_Tab);
        QCOMPARE(brush.tool, next);
    }
    driver.key(Qt::Key_PageUp);
    QCOMPARE(brush.kind.size(), 1);
    driver.key(Qt::Key_F4);
    QVERIFY(driver.window().editor().player()->character().isFlying());
}

void WindowTest::drawingAsksForDesktopOpenGlAndFallsBackToFewerSamples() {
    QCOMPARE(requiredFormat().renderableType(), QSurfaceFormat::OpenGL);
    const OffscreenContext context;
    QVERIFY(makeCanvas({64, 64}, 4)->format().samples() > 0);
    const auto withoutMultisampling = [](const QOpenGLFramebufferObject& canvas) {
        return canvas.format().samples() == 0;
    };
    QVERIFY(makeCanvas({64, 64}, 4, withoutMultisampling)->isValid());
    QVERIFY(!makeCanvas({1 << 20, 1}, 4));
}

} // namespace corbel::test
