#include "editor/document/selection_commands.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>
#include <QTableWidget>
#include <QToolButton>

namespace corbel::test {
namespace {

/// Its first frequency is 0.5596 √(E t² / 12 ρ) / h², or 1.31 Hz.
void openBrickTower(Driver& driver) {
    driver.open(Stage().blocks({-1, 0, -1}, {2, 20, 2}, {Bricks}).level());
    driver.viewport().camera() = Camera::looking({0, 10, 30}, {0, 10, 0});
}

void dropFile(Driver& driver, const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window(), &enter);
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window(), &drop);
}

} // namespace

void WindowTest::aQuakeIsChosenByIntensitySeenToSwayAndSwept() {
    Driver driver;
    openBrickTower(driver);
    Editor& editor = driver.window().editor();
    driver.whenAsked([](QDialog& dialog) {
        QTest::keyClick(dialog.findChild<QComboBox*>("intensity"), Qt::Key_Home);
        dialog.findChild<QDoubleSpinBox*>("seconds")->setValue(4);
        dialog.accept();
    });
    driver.find<QAction>("quake")->trigger();
    editor.seek(100);
    driver.waitForPause();
    QCOMPARE(std::get<QuakeAction>(editor.session().playback()->actions().at(0).operation).peak, 0.06 * gravity);

    auto* slider = driver.find<QSlider>("sway-scale");
    QVERIFY(slider->isVisible());
    const QImage slight = driver.picture();
    slider->setValue(slider->maximum());
    const QImage bent = driver.picture();
    QVERIFY(bent != slight);
    driver.find<QAction>("overlay-worst")->trigger();
    QVERIFY(driver.picture() != bent);

    driver.find<QAction>("sweep")->trigger();
    driver.find<QDoubleSpinBox>("high")->setValue(20);
    driver.find<QDoubleSpinBox>("steps")->setValue(2);
    driver.clickButton("run-sweep");
    const auto* plot = driver.find<QTableWidget>("sweep-plot");
    QTRY_COMPARE(plot->columnCount(), 2);
    QCOMPARE(plot->item(0, 0)->text(), "sound");
    QVERIFY(plot->item(0, 1)->text() != "sound");
}

void WindowTest::aDroppedRecordIsHeldByTheLevelAndABadOneIsRefused() {
    Driver driver;
    openBrickTower(driver);
    Editor& editor = driver.window().editor();
    driver.answerWithButton(QMessageBox::Ok);
    dropFile(driver, driver.scratch().write("gal.csv", "0;0\n0,5;310\n"));
    QTRY_VERIFY(driver.lastMessage().contains("line 2"));
    QVERIFY(!editor.isSimulating());

    driver.whenAsked([](QDialog& dialog) { dialog.accept(); });
    dropFile(driver, driver.scratch().write("good.CSV", "0;0\n0,5;0,031\n1;0\n"));
    QTRY_VERIFY(editor.isSimulating());
    const QuakeAction quake = std::get<QuakeAction>(editor.session().playback()->actions().at(0).operation);
    QCOMPARE(quake.peakOrOwn(), 0.031 * gravity);
    QVERIFY(quake.file.empty() && !quake.seconds);
}

void WindowTest::theInspectorGivesAndShowsATowersModes() {
    Driver driver;
    openBrickTower(driver);
    Editor& editor = driver.window().editor();
    editor.change([&] { selectBuildings(editor.session(), {0}); });
    driver.showDock("inspector");
    QTRY_VERIFY(driver.find<QToolButton>("mode-1")->isVisible());
    QVERIFY(std::abs(driver.find<QToolButton>("mode-1")->text().section(' ', 0, 0).toDouble() - 1.31) < 0.03);
    const QImage straight = driver.picture();
    driver.clickButton("mode-3");
    QTRY_VERIFY(std::abs(editor.view().mode.value().swing) > 0.5);
    QVERIFY(driver.picture() != straight);
    editor.escape();
    QTRY_VERIFY(!editor.view().mode);
}

} // namespace corbel::test
