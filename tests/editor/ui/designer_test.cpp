#include "editor/ui/docks/houses/outline_model.h"
#include "engine/blocks/block_ray.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>

#include <QTableWidget>
#include <QTreeWidget>

namespace corbel::test {

void WindowTest::aTwoStoreyHouseIsBuiltOnASlopeInThirteenSteps() {
    Driver driver;
    // The flank of a wide mound, which falls toward the camera.
    driver.open(Stage().edit({EditOp::Build, {4, -53, -14}, 60}).level(), "house.corbel.json");
    driver.viewport().camera() = Camera::looking({9, 26, 22}, {4, 8, 3});
    const auto around = [&](double height) { driver.drag({0.5, height, 0.5}, {8.5, height, 6.5}); };

    around(5.1);
    driver.key(Qt::Key_E, Qt::ControlModifier);
    driver.key(Qt::Key_3, Qt::ControlModifier);
    driver.key(Qt::Key_2);
    around(6);
    driver.key(Qt::Key_6, Qt::ControlModifier);
    driver.key(Qt::Key_3);
    driver.drag({2.5, 6, 1.5}, {5.5, 6, 1.5});
    driver.key(Qt::Key_1, Qt::ControlModifier);
    around(9);
    driver.drag({1.5, 10, 1.5}, {4.5, 10, 1.5}, Qt::ShiftModifier);
    driver.key(Qt::Key_3, Qt::ControlModifier);
    driver.key(Qt::Key_4);
    around(10);
    driver.drag({4.5, 6.5, 7}, {4.5, 7.5, 7}, Qt::ShiftModifier);
    for (const Vec3& window : {Vec3(2.5, 7.5, 7), Vec3(6.5, 7.5, 7), Vec3(2.5, 11.5, 7), Vec3(6.5, 11.5, 7)}) {
        driver.drag(window, window, Qt::ShiftModifier);
    }
    driver.key(Qt::Key_9, Qt::ControlModifier);
    driver.key(Qt::Key_5);
    around(13);
    driver.key(Qt::Key_S, Qt::ControlModifier);
    // Each of the twelve drags is one undo step, and so are the foundations.
    int steps = 0;
    for (Document document = driver.window().editor().session().document(); document.undoName(); document.undo()) {
        ++steps;
    }
    QCOMPARE(steps, 13);

    driver.restart();
    driver.window().files().openAtStart();
    const BlockGrid& house = driver.level().blocks;
    const auto heightAt = [&](const Vec3& from) {
        return from.y - castAtBlocks(house, {from, -upward}, 50).value().distance;
    };
    QCOMPARE(driver.text("floating"), "0");
    QCOMPARE(driver.level().buildings.size(), 1);
    QVERIFY(house.bounds().min.y <= 3);
    QVERIFY(!house.firstIn({{8, 12, 12}, {10, 16, 14}}) && !house.at(cellAt({6.5, 11.5, 6.5})));
    for (int step = 0; step < 8; ++step) {
        QCOMPARE(heightAt({2.25 + step * 0.5, 11, 1.5}), 6.5 + step * 0.5);
    }
    QCOMPARE(heightAt({0.25, 30, 3.25}), 14.25);
    QCOMPARE(heightAt({4.25, 30, 3.25}), 17.25);
    QCOMPARE(runCorbel({"check", "--strict", driver.scratch().path("house.corbel.json")}).status, 0);
}

void WindowTest::theClipboardCarriesBlocksToAnotherWindow() {
    Driver driver;
    driver.open(Stage().blocks({0, 0, 0}, {2, 1, 1}, kindOf(Slate, 1, "ramp")).level());
    driver.key(Qt::Key_A, Qt::ControlModifier);
    driver.key(Qt::Key_X, Qt::ControlModifier);
    QVERIFY(driver.level().blocks.empty());
    driver.restart();
    driver.key(Qt::Key_V, Qt::ControlModifier);
    driver.key(Qt::Key_R);
    driver.click({0.5, 0, 5});
    driver.key(Qt::Key_Right);
    QVERIFY(
        driver.level().blocks.holds({{2, 0, 10}, {Slate, 2, Shape().with(Edge::named("+y-z").value(), Cut::Slope)}}));
    QCOMPARE(driver.level().blocks.size(), 2);

    const QString text = QApplication::clipboard()->text();
    for (const auto& [pasted, message] :
         {std::pair{QString("<b>hello</b>"), "no blocks"}, {text.chopped(9), "damaged: line"}}) {
        QApplication::clipboard()->setText(pasted);
        driver.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY2(driver.text("hint").contains(message), qPrintable(driver.text("hint")));
        QCOMPARE(driver.window().editor().session().document().undoName(), "Move");
    }
}

void WindowTest::buildingsAreNamedHiddenLockedAndStamped() {
    Driver driver;
    driver.open(Stage().blocks({0, 0, 0}, {2, 2, 1}).level());
    auto* list = driver.find<QTreeView>("buildings");
    const auto group = [&] { return list->model()->index(0, 0); };
    const auto tick = [&](int column) {
        driver.key(Qt::Key_Shift);
        driver.viewport().setFocus();
        list->setFocus(Qt::TabFocusReason);
        list->setCurrentIndex(list->model()->index(0, column, group()));
        QTest::keyClick(list, Qt::Key_Space);
    };
    driver.clickRow(list, 0, group());
    QCOMPARE(driver.window().editor().session().document().selection().blocks.size(), 4);
    QTest::keyClick(list, Qt::Key_F2);
    Driver::type(list->findChild<QLineEdit*>(), "<i>Shed\n");
    QTRY_COMPARE(driver.level().buildings[0].name, "<i>Shed");
    QVERIFY(driver.window().isWindowModified());

    driver.whenAsked(
        [](QDialog& dialog) { QTest::keyClick(dialog.findChild<QLineEdit*>("fileNameEdit"), Qt::Key_Return); });
    driver.showDock("library");
    driver.clickButton("save-building-button");
    tick(OutlineModel::Locked);
    driver.key(Qt::Key_B);
    driver.click({0.5, 0.5, 1}, Qt::ShiftModifier);
    QCOMPARE(driver.level().blocks.size(), 4);
    tick(OutlineModel::Shown);
    driver.showDock("library");
    QVERIFY(driver.window().editor().session().world().shown.empty());

    driver.scratch().write("data/corbel/library/broken.building.json", "{");
    auto* library = driver.find<QListWidget>("library");
    QTRY_VERIFY(library->item(1)->toolTip().contains("line 1"));
    QTRY_VERIFY(!library->item(library->count() - 1)->icon().isNull());
    QVERIFY(library->count() >= 2 + 8);
    driver.clickRow(library, 1);
    QVERIFY(driver.text("hint").contains("broken.building.json: line 1"));
    driver.clickRow(library, 0);
    driver.click({4, 0, 0.5});
    QCOMPARE(driver.level().blocks.size(), 8);
    QCOMPARE(list->model()->index(1, 0, group()).data().toString(), "<i>Shed 2");
}

void WindowTest::aLampIsPlacedAndTunedAndAChargeIsFired() {
    Driver driver;
    driver.open(
        Stage().blocks({0, 0, 0}, {3, 3, 1}, {Plaster}).entity({.type = "charge", .at = {0.5, 0.5, 1.1}}).level());
    driver.key(Qt::Key_O);
    driver.click({2.5, 2.5, 1});
    QCOMPARE(driver.level().entities[1].at, Vec3(2.5, 2.5, 1.2));
    auto* table = driver.find<QTableWidget>("properties");
    QVERIFY(table->isVisible());
    QCOMPARE(table->verticalHeaderItem(4)->text(), "Range, m");
    for (const char* typed : {"4,5", "99"}) {
        table->item(4, 0)->setText(typed);
        QCOMPARE(driver.level().entities[1].number("range"), 4.5);
        QCOMPARE(table->item(4, 0)->text(), "4.5");
    }
    QCOMPARE(driver.text("hint"), "Type a number from 0.5 to 32");
    driver.key(Qt::Key_U);
    driver.waitForPause();
    QVERIFY(driver.window().editor().session().playback()->state().broken > 0);
}

void WindowTest::theLibraryGivesLinkedCopies() {
    Driver driver;
    driver.showDock("library");
    driver.find<QCheckBox>("library-links")->click();
    auto* library = driver.find<QListWidget>("library");
    driver.clickRow(library, library->count() - 1);
    driver.click({-3, 0, 0});
    driver.click({4, 0, 0});
    QCOMPARE(driver.level().prefabs.size(), 1);
    QCOMPARE(
        driver.level().buildings.idsWhere([](const Building& building) { return building.copyOf.has_value(); }).size(),
        2);
    driver.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(driver.level().buildings.placementOf(0) != nullptr && driver.level().buildings.placementOf(1) == nullptr);
}

void WindowTest::loadsShowWhileBuilding() {
    Driver driver;
    driver.key(Qt::Key_N, Qt::ControlModifier);
    QCOMPARE(driver.level().rules, Rules::Physical);
    // A stone beam reaches 7 m out from a copper post, and a prop holds its end.
    driver.open(Stage()
                    .blocks({0, 0, 0}, {1, 3, 1}, {Copper})
                    .blocks({1, 2, 0}, {7, 1, 1})
                    .blocks({7, 0, 0}, {1, 2, 1})
                    .level());
    driver.showDock("support");
    QTest::keyClick(driver.find<QWidget>("rules"), Qt::Key_Down);
    QTRY_VERIFY(driver.text("worst-load").startsWith("Worst load: 0."));
    driver.hover({7.5, 0.5, 1});
    QTRY_VERIFY(driver.text("hint").startsWith("Breaking this overloads"));
    driver.drag({7.5, 0.5, 1}, {7.5, 1.5, 1}, Qt::ShiftModifier);
    QVERIFY(driver.text("worst-load").startsWith("Solving the loads…"));
    auto* problems = driver.find<QListWidget>("problems");
    QTRY_COMPARE(problems->item(0)->text(), "Load 1.87 in tension at (1, 2.5, 0.5), the worst of 2 joints there");
    QTRY_VERIFY(problems->count() > 1 && problems->item(1)->text().startsWith("Falls at"));
    driver.clickRow(problems, 0);
    QCOMPARE(driver.window().editor().session().inspection().target().joint, Vec3(1, 2.5, 0.5));
    driver.viewport().frameLevel();
    driver.key(Qt::Key_V);
    driver.click({4.5, 2.5, 1});
    QCOMPARE(driver.inspected("Load"), "0.61 in tension");
}

void WindowTest::anOldLevelIsOfferedThePhysicalRules() {
    Driver driver;
    Stage stage;
    stage.blocks({0, 0, 0}).level().rules = Rules::Classic;
    driver.open(stage.level());
    QCOMPARE(driver.find<QComboBox>("rules")->currentText(), "Classic");
    driver.clickButton("move-to-physical");
    QCOMPARE(driver.level().rules, Rules::Physical);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(driver.find<QComboBox>("rules")->currentText(), "Classic");

    driver.open(stage.level());
    driver.clickButton("keep-rules");
    driver.open(stage.level());
    QVERIFY(!driver.find<QWidget>("rules-offer")->isVisible());
    QCOMPARE(driver.level().rules, Rules::Classic);
}

void WindowTest::aDragWarnsOfOverloadAndALooseBuildingDoesNotFloat() {
    Driver driver;
    // A stone beam reaches 7 m out from a copper post, and a prop holds its end. A crate hangs in the air.
    Stage stage;
    const BuildingId crate = stage.level().addBuilding("Crate");
    stage.level().buildings.edit(crate).isLoose = true;
    stage.blocks({0, 0, 0}, {1, 3, 1}, {Copper}).blocks({1, 2, 0}, {7, 1, 1}).blocks({7, 0, 0}, {1, 2, 1});
    driver.open(stage.blocks({3, 1, -4}, Int3(1), {.building = crate}).level());
    QCOMPARE(driver.text("floating"), "0");
    driver.press({7.5, 0.5, 1}, Qt::ShiftModifier);
    driver.hover({7.5, 1.5, 1}, Qt::ShiftModifier);
    QTRY_VERIFY(driver.text("hint").contains("would be overloaded"));
    driver.release({7.5, 1.5, 1});
}

void WindowTest::aShortcutCanBeChangedAndIsKept() {
    Driver driver;
    QString refusal;
    driver.whenAsked([&](QDialog& dialog) {
        auto* commands = dialog.findChild<QTreeWidget*>("commands");
        commands->setCurrentItem(commands->findItems("Terrain", Qt::MatchExactly).value(0));
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_W}) {
            auto* field = dialog.findChild<QKeySequenceEdit*>();
            QTest::keyClick(field, key);
            QTRY_VERIFY(field->keySequence().isEmpty());
        }
        refusal = commands->parentWidget()->findChild<QLabel*>()->text();
        dialog.accept();
    });
    driver.key(Qt::Key_Comma, Qt::ControlModifier);
    QCOMPARE(refusal, "The view needs W for itself.");
    driver.restart();
    driver.key(Qt::Key_C);
    QCOMPARE(driver.window().editor().brush().tool, ToolKind::Terrain);
    QVERIFY(driver.find<QAction>("terrain")->toolTip().contains("(C)"));
}

} // namespace corbel::test
