#include "editor/ui/widgets/edge_cube.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"

#include <QDialog>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>

namespace corbel::test {

void WindowTest::placeBreakDigAndUndo() {
    Driver driver;
    const Vec3 spot(1, 0, 5);
    const auto colorAtSpot = [&] {
        return driver.picture().pixelColor(driver.pixelOf(spot) * driver.viewport().devicePixelRatioF());
    };
    QVERIFY(colorAtSpot().green() > colorAtSpot().red());
    driver.key(Qt::Key_3);
    driver.key(Qt::Key_Period);
    driver.hover(spot);
    // The ghost is blue.
    QVERIFY(colorAtSpot().blue() > colorAtSpot().red() + 30);
    driver.click(spot);
    QVERIFY(driver.level().blocks.holds({{0, 0, 8}, {Planks, 4}}));

    driver.press({6, 0, 5});
    driver.key(Qt::Key_Escape);
    driver.release({9, 0, 1});
    QCOMPARE(driver.level().blocks.size(), 1);

    driver.key(Qt::Key_1);
    driver.click({1, 1, 6}, Qt::AltModifier);
    QCOMPARE(driver.window().editor().brush().kind.material, MaterialId{Planks});
    driver.click({1, 1, 6}, Qt::ShiftModifier);
    QCOMPARE(driver.level().blocks.size(), 0);

    driver.key(Qt::Key_T);
    driver.click(spot, Qt::ShiftModifier);
    driver.click({-5, 0, 0});
    QCOMPARE(driver.level().terrain.edits()[0].op, EditOp::Dig);
    QCOMPARE(driver.level().terrain.edits()[1].op, EditOp::Build);

    for (int step = 0; step < 4; ++step) {
        QVERIFY(driver.window().isWindowModified());
        driver.key(Qt::Key_Z, Qt::ControlModifier);
    }
    QVERIFY(!driver.window().isWindowModified());
    driver.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(driver.level().blocks.size(), 1);
}

void WindowTest::theChiselDockShapesTheBrush() {
    Driver driver;
    driver.clickButton("shape-ramp");
    driver.clickButton("turn");
    auto* cube = driver.window().findChild<EdgeCube*>();
    Shape expected = Shape().with(Edge::named("+y-z").value(), Cut::Slope);
    for (const Edge edge : allEdges) {
        QTest::mouseClick(cube, Qt::LeftButton, {}, cube->handleOf(edge).toPoint());
        expected = expected.withNextCut(edge);
    }
    driver.click({0.5, 0, 5.5});
    QVERIFY(driver.level().blocks.blocks().at(0).kind.shape == expected);

    driver.key(Qt::Key_C);
    driver.click({0.5, 0.4, 5.5}, Qt::ShiftModifier);
    driver.click({0.5, 0.9, 6});
    QVERIFY(driver.level().blocks.blocks().at(0).kind.shape == Shape().with(Edge::named("+y+z").value(), Cut::Round));
}

void WindowTest::theTerrainDockChoosesGroundAndBrush() {
    Driver driver;
    driver.key(Qt::Key_T);
    for (const char* choice : {"terrain-op", "brush-shape", "generator"}) {
        QTest::keyClick(driver.find<QWidget>(choice), Qt::Key_Down);
    }
    driver.viewport().camera() = Camera::looking({0, 9, 20}, Vec3(0));
    driver.click({0, 0, 5}, Qt::ShiftModifier);
    driver.click({0, 0, 5});
    QCOMPARE(driver.level().terrain.settings().kind, GeneratorKind::Hills);
    // Smoothing or flattening level ground changes nothing, so neither made a step.
    QCOMPARE(driver.level().terrain.edits().size(), 0);
    QTest::keyClick(driver.find<QWidget>("terrain-op"), Qt::Key_Up);
    driver.click({0, 0, 5});
    QVERIFY(driver.level().terrain.edits()[0].box == Vec3(5));
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(driver.level().terrain.settings().kind, GeneratorKind::Flat);
}

void WindowTest::aMaterialIsAddedAndItsNameStaysText() {
    Driver driver;
    driver.whenAsked([](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>();
        QTest::keyClicks(name, "<b>oak</b>");
        QTest::keyClick(name, Qt::Key_Return);
        const auto boxes = dialog.findChildren<QDoubleSpinBox*>();
        QCOMPARE((*std::ranges::find(boxes, "Strength", &QWidget::accessibleName))->cleanText(), "60");
    });
    driver.clickButton("add-material");
    QVERIFY(driver.window().isWindowModified());
    driver.click({0.5, 0, 5.5});
    QCOMPARE(driver.level().materials[driver.level().blocks.blocks().at(0).kind.material].name, "<b>oak</b>");
    QVERIFY(driver.find<QDockWidget>("materials-dock")
                ->findChild<QListWidget*>()
                ->currentItem()
                ->toolTip()
                .contains("&lt;b&gt;oak"));

    driver.key(Qt::Key_Z, Qt::ControlModifier);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    driver.click({0.5, 0, 5.5});
    QCOMPARE(driver.level().blocks.blocks().at(0).kind.material, MaterialId{Stone});
}

void WindowTest::theCameraFliesUntilFocusIsLost() {
    Driver driver;
    const Camera& camera = driver.viewport().camera();
    const Vec3 start = camera.eye;
    QTest::keyPress(&driver.viewport(), Qt::Key_W);
    QTRY_VERIFY(dot(camera.eye - start, camera.forward()) > 1);
    driver.find<QListWidget>("problems")->setFocus();
    const Vec3 stopped = camera.eye;
    QTest::qWait(100);
    QVERIFY(camera.eye == stopped);

    QTest::mousePress(&driver.viewport(), Qt::RightButton, {}, driver.pixelOf(camera.eye + camera.forward()));
    driver.hover(camera.eye + camera.forward() + 0.2 * camera.right());
    QVERIFY(camera.yaw < -0.1);
}

void WindowTest::theViewportKeepsDrawingWhileDocksFloat() {
    Driver driver;
    driver.click({0.5, 0, 5.5});
    driver.hover({0, 90, -90});
    const QImage before = driver.picture();
    for (QDockWidget* dock : driver.window().findChildren<QDockWidget*>()) {
        dock->setFloating(true);
        QTest::qWait(30);
        dock->setFloating(false);
    }
    QTest::qWait(30);
    const QPoint onBlock = driver.pixelOf({0.5, 0.5, 6}) * driver.viewport().devicePixelRatioF();
    QCOMPARE(driver.picture().pixel(onBlock), before.pixel(onBlock));
}

} // namespace corbel::test
