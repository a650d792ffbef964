#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace corbel::test {

void WindowTest::aRefusedNumberLeavesTheOthersInTheirFields() {
    Driver driver;
    driver.drag({0.5, 0, 0.5}, {3.5, 0, 2.5});
    driver.key(Qt::Key_Return);
    for (const char key : std::string_view("0.1x5x2")) {
        QTest::keyClick(QApplication::focusWidget(), key);
    }
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QCOMPARE(driver.find<QLineEdit>("size-x")->text(), "0.1");
    QVERIFY(driver.find<QLineEdit>("size-x")->hasFocus());
    QCOMPARE(driver.level().blocks.size(), 4 * 5 * 2);
}

void WindowTest::aBlastHasItsOwnRadiusAndLeavesAPausedRunPaused() {
    Driver driver;
    Editor& editor = driver.window().editor();
    driver.open(Stage().blocks({0, 0, 0}, {1, 3, 1}).level());
    driver.find<QAction>("scatter")->trigger();
    driver.key(Qt::Key_F5);
    editor.seek(0);
    driver.waitForPause();
    driver.find<QAction>("blast")->trigger();
    driver.click({0.5, 0.5, 1});
    const Playback& playback = *editor.session().playback();
    QVERIFY(!playback.isPlaying());
    QCOMPARE(std::get<BlastAction>(playback.actions().at(0).operation).radius, Brush().blastRadius);
}

void WindowTest::aNewLevelHasNoShadowsOfTheOld() {
    for (const char* view : {"view-perspective", "view-top"}) {
        Driver driver;
        const auto emptyPicture = [&] {
            driver.key(Qt::Key_N, Qt::ControlModifier);
            driver.find<QAction>(view)->trigger();
            return driver.picture();
        };
        const QImage fresh = emptyPicture();
        driver.open(Stage().blocks({-4, 0, -4}, {8, 9, 8}).level());
        driver.picture();
        const QImage after = emptyPicture();
        // The cursor's own mark may differ, and is far smaller than the shadow was.
        int changed = 0;
        for (int pixel = 0; pixel < fresh.width() * fresh.height(); ++pixel) {
            const QPoint at(pixel % fresh.width(), pixel / fresh.width());
            changed += std::abs(qGray(after.pixel(at)) - qGray(fresh.pixel(at))) > 8 ? 1 : 0;
        }
        QVERIFY2(changed < fresh.width() * fresh.height() / 200, view);
        QCOMPARE(emptyPicture(), fresh);
    }
}

void WindowTest::aShiftClickReachesPastTheArrows() {
    Driver driver;
    Stage stage;
    stage.blocks({0, 0, 0}).blocks({-9, 0, -3}, {19, 9, 1}, {.building = stage.level().addBuilding("Wall")});
    driver.open(stage.level());
    driver.viewport().camera() = Camera::looking({0.5, 0.5, 14}, {0.5, 0.5, 0});
    driver.key(Qt::Key_V);
    // The arrow that points up lies along this line.
    for (int tenths = 13; tenths < 40; tenths += 3) {
        driver.find<QAction>("select-none")->trigger();
        driver.click({0.5, 0.5, 1});
        driver.click({0.5, tenths / 10.0, 0.5}, Qt::ShiftModifier);
        QCOMPARE(driver.window().editor().session().document().selection().blocks.size(), 2);
    }
}

void WindowTest::commandsAreFoundByTheirOtherNames() {
    Driver driver;
    driver.whenAsked([](QDialog& dialog) {
        for (const auto& [word, command] : {std::pair("rotate", "turn"), {"flip", "mirror"}, {"clone", "duplicate"}}) {
            Driver::type(dialog.findChild<QLineEdit*>(), word);
            QStringList found;
            for (QTreeWidgetItemIterator item(dialog.findChild<QTreeWidget*>()); *item != nullptr; ++item) {
                found += (*item)->data(0, Qt::UserRole).value<QAction*>()->objectName();
            }
            if (!found.contains(command)) {
                QTest::qFail(word, __FILE__, __LINE__);
            }
        }
        dialog.reject();
    });
    driver.key(Qt::Key_F3);
}

void WindowTest::theFirstWindowFitsASmallScreen() {
    const Driver settings;
    MainWindow window;
    const QSize asked = window.size();
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    QCOMPARE(window.size(), asked);
    QVERIFY(window.height() <= 900 && window.minimumSizeHint().height() <= 720);
}

} // namespace corbel::test
