#include "engine/io/native/level_writer.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/vox_writer.h"

#include <QMessageBox>
#include <QSpinBox>

namespace corbel::test {
namespace {

/// Four walls of 12 x 12 x 16 voxels, and a roof.
std::string hutModel() {
    std::vector<glm::ivec4> voxels;
    IntBox{Int3(0), {12, 12, 17}}.forEach([&](const Int3& at) {
        if (at.x % 11 == 0 || at.y % 11 == 0 || at.z == 16) {
            voxels.emplace_back(at, at.z == 16 ? 30 : 8);
        }
    });
    return VoxWriter().model({12, 12, 17}, voxels).bytes();
}

} // namespace

void WindowTest::importCutPlayStepSaveAndReopen() {
    Driver driver;
    driver.answerWithPath(driver.scratch().write("hut.vox", hutModel()));
    driver.whenAsked([](QDialog& dialog) {
        QTest::keyClick(dialog.findChild<QWidget*>("stand"), Qt::Key_Space);
        QTest::keyClick(dialog.findChild<QWidget*>("rules"), Qt::Key_Home);
        QTRY_VERIFY(dialog.findChild<QWidget*>("open")->isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    driver.key(Qt::Key_I, Qt::ControlModifier);
    QCOMPARE(driver.level().blocks.size(), 44 * 16 + 144);
    QCOMPARE(driver.text("grounded"), "44");

    driver.press({4.5, 0, 4.5}, Qt::ShiftModifier);
    driver.hover({-4.5, 0, -4.5}, Qt::ShiftModifier);
    driver.turnWheel(2);
    driver.release({-4.5, 0, -4.5});
    QCOMPARE(driver.text("floating"), "584");
    const QImage floating = driver.picture();

    driver.key(Qt::Key_F5);
    driver.key(Qt::Key_Space);
    driver.key(Qt::Key_Space);
    const int paused = driver.find<QSpinBox>("frame-box")->value();
    driver.key(Qt::Key_Period);
    driver.clickButton("step-button");
    driver.waitForPause();
    QCOMPARE(driver.find<QSpinBox>("frame-box")->value(), paused + 2);
    QCOMPARE(driver.text("falling"), "584");
    const QString inFlight = driver.text("hash");

    driver.clickButton("play-button");
    driver.waitForPause();
    QCOMPARE(driver.level().rules, Rules::Physical);
    QCOMPARE(driver.text("rubble").toInt() + driver.text("broken").toInt(), 584);
    Box rubble;
    driver.window().editor().session().world().pieces.forEach(
        [&](PieceId, const Piece& piece) { rubble.include(piece.bounds()); });
    QVERIFY(std::abs(rubble.min.y) < 0.005);
    QVERIFY(driver.picture() != floating);
    const QString atRest = driver.text("hash");
    driver.key(Qt::Key_R);
    QCOMPARE(driver.text("standing"), "584");
    driver.key(Qt::Key_F5, Qt::ShiftModifier);

    const std::string path = driver.scratch().path("хижина.corbel.json");
    const std::string edited = levelText(driver.level());
    driver.answerWithPath(driver.scratch().path("хижина"));
    driver.key(Qt::Key_S, Qt::ControlModifier);
    QVERIFY(!driver.window().isWindowModified());
    driver.key(Qt::Key_N, Qt::ControlModifier);
    QCOMPARE(driver.level().blocks.size(), 0);
    driver.answerWithPath(path);
    driver.key(Qt::Key_O, Qt::ControlModifier);
    QVERIFY(levelText(driver.level()) == edited);

    for (const char* threads : {"1", "2"}) {
        QVERIFY(runCorbel({"simulate", path, "--threads", threads}).out.ends_with(atRest.toStdString() + "\n"));
        QVERIFY(runCorbel({"simulate", path, "--threads", threads, "--frames", std::to_string(paused + 2)})
                    .out.ends_with(inFlight.toStdString() + "\n"));
    }
}

void WindowTest::aFirstStartShowsTheExampleReadyToFall() {
    Driver driver;
    driver.window().files().openAtStart();
    QVERIFY(driver.level().blocks.size() > 500);
    QCOMPARE(driver.text("floating"), "0");
    QCOMPARE(driver.level().rules, Rules::Physical);
    driver.key(Qt::Key_P);
    QTRY_VERIFY_WITH_TIMEOUT(driver.text("falling").toInt() > 300, 60'000);
    driver.key(Qt::Key_F5, Qt::ShiftModifier);

    driver.window().files().openExample("classic-playground");
    driver.hover({-9.5, 1.5, 0.5});
    driver.picture();
    QVERIFY(driver.text("hint").startsWith("Breaking this drops 3"));
    QVERIFY(driver.window().close());
}

void WindowTest::unsavedWorkIsNeverDroppedUnasked() {
    Driver driver;
    driver.click({0.5, 0, 0.5});
    driver.answerWithButton(QMessageBox::Cancel);
    driver.key(Qt::Key_N, Qt::ControlModifier);
    QCOMPARE(driver.level().blocks.size(), 1);

    // A save that fails must not let the window close.
    driver.window().editor().session().document().markSaved(driver.scratch().path("gone/a.corbel.json"), 0);
    driver.answerWithButton(QMessageBox::Save);
    driver.answerWithButton(QMessageBox::Ok);
    QVERIFY(!driver.window().close());
    QVERIFY(driver.lastMessage().contains("No such file or directory"));
    QVERIFY(driver.window().isWindowModified());

    driver.answerWithButton(QMessageBox::Discard);
    QVERIFY(driver.window().close());
}

void WindowTest::aBadFileLeavesTheOpenLevelUntouched() {
    Driver driver;
    driver.click({0.5, 0, 0.5});
    driver.answerWithPath(
        driver.scratch().write("bad.corbel.json", R"({"format": "corbel-level", "version": 1, "rules": "x"})"));
    driver.answerWithButton(QMessageBox::Ok);
    driver.key(Qt::Key_O, Qt::ControlModifier);
    QVERIFY(driver.lastMessage().contains("bad.corbel.json: rules: \"x\" is unknown"));
    QCOMPARE(driver.level().blocks.size(), 1);
    QVERIFY(driver.window().isWindowModified());
}

} // namespace corbel::test
