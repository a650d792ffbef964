#include "editor/ui/shell/theme.h"
#include "editor/ui/widgets/typed_length.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QTreeView>

namespace corbel::test {

void WindowTest::lengthsAreReadAsPeopleTypeThem() {
    for (const char* text : {"12.5", "12,5", " 12,50 m ", "+12.5M", "1250 cm", "12500mm", "0,0125 km", "１２．５ｍ",
                             "12.5\u00a0m", "12.500"}) {
        QCOMPARE(typedLength(text, QLocale::English).value_or(0), 12.5);
    }
    QCOMPARE(typedLength("\u2212,5").value_or(0), -0.5);
    QCOMPARE(typedLength("12,500", QLocale::German).value_or(0), 12.5);
    for (const char* text : {"", "m", "twelve", "12 ft", "1e3", "nan", "inf", "1.2.3", "1 2", "--1", ".", "12,500"}) {
        QVERIFY2(!typedLength(text, QLocale::English), text);
    }
}

void WindowTest::aBadSizeIsMarkedInItsFieldAndChangesNothing() {
    Driver driver;
    driver.drag({0.5, 0, 0.5}, {3.5, 0, 2.5});
    driver.key(Qt::Key_Return);
    auto* field = driver.find<QLineEdit>("size-x");
    QVERIFY(field->hasFocus());
    for (const char* typed : {"<b>wide</b>\n", "99999\n", "4,5\n"}) {
        Driver::type(field, typed);
        QVERIFY(field->property("faulty").toBool() && field->hasFocus() && !driver.text("measure-fault").isEmpty());
        QCOMPARE(driver.level().blocks.size(), 12);
    }
    Driver::type(field, "12,0 m\n");
    QCOMPARE(driver.level().blocks.size(), 36);
    QVERIFY(!field->property("faulty").toBool() && driver.viewport().hasFocus());
}

void WindowTest::theViewportHasTwoThirdsAndTheTimelineComesWhenWanted() {
    Driver driver;
    driver.window().resize(1600, 900);
    for (const char* language : {"language-de", "language-ja", "language-"}) {
        driver.find<QAction>(language)->trigger();
        QTest::qWait(50);
        QCOMPARE(driver.window().size(), QSize(1600, 900));
        QTRY_VERIFY(3 * driver.viewport().width() * driver.viewport().height() >= 2 * 1600 * 900);
    }
    QVERIFY(!driver.find<QWidget>("timeline")->isVisible());
    driver.whenAsked([](QDialog& dialog) { Driver::type(dialog.findChild<QLineEdit*>(), "mode simulate\n"); });
    driver.key(Qt::Key_F3);
    QTRY_VERIFY(driver.find<QWidget>("timeline")->isVisible());
    QVERIFY(driver.find<QAction>("simulate")->isChecked());
    driver.key(Qt::Key_F5, Qt::ShiftModifier);
    QVERIFY(!driver.find<QWidget>("timeline")->isVisible());
}

void WindowTest::theThemeFollowsTheSystemUnlessOneIsChosen() {
    Driver driver;
    const auto systemPrefers = [](unsigned scheme) {
        Theme::instance().followSetting("org.freedesktop.appearance", "color-scheme", QDBusVariant(scheme));
        return QApplication::palette().window().color().lightness() < 128;
    };
    QVERIFY(systemPrefers(1) && !systemPrefers(2));
    driver.find<QAction>("theme-dark")->trigger();
    QVERIFY(systemPrefers(2));
    driver.find<QAction>("theme-")->trigger();
    QVERIFY(!systemPrefers(0));
}

void WindowTest::theOutlinerFilesFindsAndFollowsAndTheCameraIsKept() {
    Driver driver;
    Stage stage;
    stage.blocks({0, 0, 0}, Int3(2)).blocks({6, 0, 0}, Int3(2), {.building = stage.level().addBuilding("Barn")});
    driver.open(stage.entity({.type = "light", .name = "Porch", .at = {3, 2, 0}}).level());
    auto* tree = driver.find<QTreeView>("buildings");
    const auto rowsOf = [&](const QModelIndex& parent) {
        QStringList rows;
        for (int row = 0; row < tree->model()->rowCount(parent); ++row) {
            rows += tree->model()->index(row, 0, parent).data().toString();
        }
        return rows;
    };
    driver.key(Qt::Key_V);
    driver.click({6.5, 0.5, 2});
    QCOMPARE(tree->selectionModel()->selectedRows().value(0).data(), "Barn");
    driver.whenAsked([](QDialog& dialog) {
        dialog.findChild<QComboBox*>()->setEditText("<i>Farm");
        dialog.accept();
    });
    driver.clickButton("folder-button");
    driver.hover({3, 0, 3});
    driver.turnWheel(3);
    const Vec3 eye = driver.viewport().camera().eye;
    driver.key(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(rowsOf({}), QStringList({"<i>Farm", "Buildings", "Entities", "Camera bookmarks"}));
    driver.turnWheel(-5);
    driver.clickRow(tree, 0, tree->model()->index(3, 0));
    QVERIFY(distance(driver.viewport().camera().eye, eye) < 0.01);
    Driver::type(driver.find<QLineEdit>("outline-search"), "porch");
    QCOMPARE(rowsOf({}) + rowsOf(tree->model()->index(0, 0)), QStringList({"Entities", "Porch"}));

    driver.key(Qt::Key_N);
    driver.key(Qt::Key_S, Qt::ControlModifier);
    driver.key(Qt::Key_N, Qt::ControlModifier);
    QVERIFY(!driver.window().editor().brush().mirror);
    driver.restart();
    driver.window().files().openAtStart();
    QCOMPARE(driver.level().buildings[1].folder, "<i>Farm");
    QVERIFY(distance(driver.viewport().camera().eye, eye) < 0.01);
}

void WindowTest::waterMirrorsAndDeepensAndPlantsShow() {
    Driver driver;
    Stage stage;
    stage.level().environment.sky = Sky::Day;
    stage.edit({EditOp::Dig, {0, 24, 10}, 30}).blocks({-6, -8, -2}, {12, 18, 1}, {Bricks});
    const auto pictureWith = [&](const std::string& name) {
        driver.open(stage.level(), name);
        driver.viewport().camera() = Camera::looking({0, 3, 30}, {0, 0, 0});
        return driver.picture();
    };
    const auto colorAt = [&](const QImage& image, const Vec3& point) {
        return image.pixelColor(driver.pixelOf(point));
    };
    const QImage dry = pictureWith("dry.corbel.json");
    stage.level().terrain.setWater(-1);
    stage.level().terrain.addScatter({ScatterType::Trees, {-22, 0, -30}, 14});
    const QImage wet = pictureWith("wet.corbel.json");
    // By the law of reflection, the wall's point at y = 2 shows toward y = -4.
    const QColor mirrored = colorAt(wet, {3, -4, -1});
    const QColor open = colorAt(wet, {9, -4, -1});
    QVERIFY(mirrored.red() - mirrored.blue() > open.red() - open.blue() + 30);
    QVERIFY(colorAt(wet, {0, -5.5, 14}).blue() > colorAt(wet, {0, -5.5, 14}).red() + 15);
    QVERIFY(colorAt(dry, {-22, 4, -30}).blue() > colorAt(wet, {-22, 4, -30}).blue() + 60);
}

} // namespace corbel::test
