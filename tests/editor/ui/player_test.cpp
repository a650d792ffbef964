#include "engine/io/native/level_writer.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QDialog>
#include <QDockWidget>

namespace corbel::test {

void WindowTest::aPlayerWalksToAPostAndBreaksIt() {
    Driver driver;
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 5, 1}, {Planks}).level().spawn = Spawn{{0.5, 0, 16}};
    driver.open(stage.level());
    const std::string before = levelText(driver.level());
    Viewport* view = &driver.viewport();

    driver.key(Qt::Key_F5, Qt::ControlModifier);
    QVERIFY(!driver.find<QDockWidget>("materials-dock")->isVisible());
    QTest::mouseClick(view, Qt::LeftButton);
    QCOMPARE(QWidget::mouseGrabber(), view);
    QVERIFY(driver.find<QLabel>("gear-bar")->accessibleDescription().contains("G building tools"));
    driver.key(Qt::Key_B);
    QTest::keyPress(view, Qt::Key_W);
    QTRY_COMPARE_WITH_TIMEOUT(driver.text("hint"), "Breaking this drops 3 more", 20'000);
    QTest::keyRelease(view, Qt::Key_W);
    QTest::mouseClick(view, Qt::LeftButton);
    QTRY_COMPARE_WITH_TIMEOUT(driver.text("play-counts"), "0 falling, 3 rubble, 1 broken", 20'000);
    driver.key(Qt::Key_F3);
    driver.key(Qt::Key_F);
    QVERIFY(driver.text("readout").contains("Flying"));

    driver.key(Qt::Key_Escape);
    QCOMPARE(QWidget::mouseGrabber(), nullptr);
    QTest::mouseClick(view, Qt::LeftButton);
    QTest::keyPress(view, Qt::Key_S);
    view->clearFocus();
    QCOMPARE(QWidget::mouseGrabber(), nullptr);
    QTRY_VERIFY(driver.window().editor().player()->character().velocity() == Vec3(0));

    driver.key(Qt::Key_F5);
    QCOMPARE(driver.window().editor().session().playback()->record().actions->size(), 1);
    driver.key(Qt::Key_F5, Qt::ShiftModifier);
    QCOMPARE(levelText(driver.level()), before);
    QVERIFY(!driver.window().isWindowModified());
    QVERIFY(driver.find<QDockWidget>("materials-dock")->isVisible());
}

} // namespace corbel::test
