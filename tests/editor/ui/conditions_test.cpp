#include "editor/ui/docks/testing/timeline.h"
#include "engine/io/native/level_writer.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QComboBox>
#include <QDialog>
#include <QImageReader>
#include <QTest>
#include <QTreeWidget>

namespace corbel::test {
namespace {

/// A chimney that stands on a footing with a gap in its middle, and a shed to its west.
Level chimneyLevel() {
    Stage stage;
    stage.level().buildings.edit(0).name = "Chimney";
    stage.blocks({-1, 0, 0}).blocks({1, 0, 0}).blocks({-1, 1, 0}, {3, 11, 1}, {Bricks});
    return stage.blocks({-9, 0, -1}, {3, 2, 3}, {.material = Planks, .building = stage.level().addBuilding("Shed")})
        .level();
}

void acceptDialog(QDialog& dialog) {
    dialog.accept();
}

} // namespace

void WindowTest::aTesterSaysWhereATowerMustLand() {
    Driver driver;
    driver.open(chimneyLevel());
    driver.viewport().camera() = Camera::looking({0, 14, 34}, {0, 3, 0});
    driver.key(Qt::Key_F5);
    driver.click({1.5, 0.5, 1});
    driver.key(Qt::Key_Space);
    driver.waitForPause();

    driver.key(Qt::Key_Z);
    driver.drag({2, 0, 6}, {18, 0, -6});
    driver.whenAsked([](QDialog& dialog) {
        dialog.findChild<QComboBox*>("building")->setCurrentText("Chimney");
        Driver::type(dialog.findChild<QWidget*>("rubble-least"), "15");
        Driver::type(dialog.findChild<QWidget*>("rubble-most"), "35\n");
    });
    driver.clickButton("add-condition");
    driver.key(Qt::Key_V);
    driver.click({-7.5, 1, 2});
    driver.whenAsked(acceptDialog);
    driver.clickButton("add-condition");
    QCOMPARE(driver.level().scenarios->at(0).conditions.at(1).building, "Shed");
    QCOMPARE(driver.text("conditions-summary"), "2 of 2 hold in this frame.");
    driver.key(Qt::Key_S, Qt::ControlModifier);
    const std::string path = driver.scratch().path("level.corbel.json");
    QCOMPARE(runCorbel({"test", path, "--vary", "20"}).status, 0);
    driver.clickButton("vary");
    QCOMPARE(driver.text("spread-summary"), "20 of 20 runs pass.");
    driver.find<QDialog>("spread")->close();

    // The cut moves to the other foot.
    auto* timeline = driver.find<Timeline>("timeline");
    driver.whenAsked([](QDialog& dialog) { Driver::type(dialog.findChild<QWidget*>("offset-x"), "-2\n"); });
    QTest::mouseDClick(timeline, Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(0)), 6));
    driver.waitForPause();
    QVERIFY(!driver.window().editor().session().conditions().verdicts().at(0).finding.holds());
    driver.clickRow(driver.find<QTreeWidget>("conditions"), 0);
    driver.waitForPause();
    QVERIFY(driver.window().editor().session().conditions().offenders().size() > 15);
    driver.window().editor().session().document().undo();
    QCOMPARE(std::get<BreakAction>(driver.level().scenarios->at(0).actions.at(0).operation).at.x, 1.5);

    driver.whenAsked([](QDialog& dialog) { Driver::type(dialog.findChild<QWidget*>("last-frame"), "30\n"); });
    driver.answerWithPath(driver.scratch().path("fall.gif"));
    driver.find<QAction>("film")->trigger();
    QImageReader film(QString::fromStdString(driver.scratch().path("fall.gif")));
    QCOMPARE(film.imageCount(), 11);
    const QImage first = film.read();
    QCOMPARE(first.height(), 360);
    QVERIFY(first.pixel(5, 5) != first.pixel(5, 355));

    const QPoint action(qRound(timeline->xOf(0)), 6);
    QTest::mousePress(timeline, Qt::LeftButton, {}, action);
    QTest::mouseMove(timeline, QPoint(qRound(timeline->xOf(100)), 6));
    QTest::mouseRelease(timeline, Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(100)), 6));
    driver.waitForPause();
    const int moved = driver.level().scenarios->at(0).actions.at(0).frame;
    QVERIFY(std::abs(moved - 100) < 4);
    QTest::mouseClick(timeline, Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(moved)), 6));
    QTest::keyClick(timeline, Qt::Key_Delete);
    QVERIFY(driver.level().scenarios->at(0).actions.empty());
}

void WindowTest::anOlderVersionRunsAsAGhost() {
    Driver driver;
    Level level = chimneyLevel();
    level.scenarios.edit() = {{"fell", 300, {{0, BreakAction{{1.5, 0.5, 0.5}}}}}};
    const std::string older = driver.scratch().write("old.corbel.json", levelText(level));
    level.scenarios.edit()[0].actions[0].operation = BreakAction{{-0.5, 0.5, 0.5}};
    driver.open(level);
    driver.viewport().camera() = Camera::looking({0, 14, 34}, {0, 3, 0});
    driver.answerWithPath(older);
    driver.find<QAction>("compare")->trigger();
    QVERIFY(driver.text("comparison-summary").contains("part at frame 1,"));
    driver.window().editor().seek(200);
    const std::optional<Ghost>& ghost = driver.window().editor().session().ghost();
    QTRY_COMPARE(ghost.value().playback().state().frame, 200);
    const QImage haunted = driver.picture();
    driver.find<QDialog>("comparison")->close();
    QVERIFY(!ghost);
    QVERIFY(driver.picture() != haunted);
}

} // namespace corbel::test
