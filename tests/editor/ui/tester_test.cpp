#include "editor/ui/docks/testing/timeline.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTreeWidget>

namespace corbel::test {
namespace {

/// A copper ball hangs from a gallows, over the one plank that carries a bridge's deck.
Level bridgeLevel() {
    return classicStage()
        .blocks({-6, 0, 0}, {1, 9, 1})
        .blocks({-5, 8, 0}, {2, 1, 1}, {Planks})
        .blocks({-4, 7, 0}, Int3(1), kindOf(Copper, 1, "ball"))
        .blocks({-5, 2, 0}, {9, 1, 1}, {Planks})
        .level();
}

/// The rows that are no groups.
QModelIndexList eventsIn(const QAbstractItemModel& log) {
    QModelIndexList rows = log.match(log.index(0, 0), Qt::DisplayRole, "", -1, Qt::MatchContains | Qt::MatchRecursive);
    rows.removeIf([&](const QModelIndex& row) { return log.hasChildren(row); });
    return rows;
}

void openLevel(Driver& driver, const Level& level) {
    driver.open(level, "bridge.corbel.json");
    driver.viewport().camera() = Camera::looking({0, 6, 20}, {0, 4, 0});
}

} // namespace

void WindowTest::theGalleryPlaysEachLawAndGoesBack() {
    Driver driver;
    driver.open(Stage().blocks(Vec3(0)).level());
    int count = 0;
    driver.whenAsked([&](QDialog& dialog) {
        auto* list = dialog.findChild<QListWidget*>("laws");
        count = list->count();
        list->setCurrentRow(5);
        QVERIFY(dialog.findChild<QLabel*>("expectation")->text().contains("chimney"));
        dialog.accept();
    });
    driver.find<QAction>("laws")->trigger();
    QTRY_COMPARE(driver.level().blocks.size(), 3 * 3 * 45);
    QCOMPARE(count, QDir(":/laws").entryList({"*.json"}).size());
    for (int law = 0; law < count; ++law) {
        QVERIFY(driver.window().editor().isPlaying());
        driver.clickButton("next-law");
    }
    QCOMPARE(driver.level().blocks.size(), 3 * 3 * 45);
    driver.clickButton("leave-laws");
    QCOMPARE(driver.level().blocks.size(), 1);
}

void WindowTest::aTesterFindsTheCauseAndLeavesAScenario() {
    Driver driver;
    openLevel(driver, bridgeLevel());
    const auto frame = [&] { return driver.find<QSpinBox>("frame-box")->value(); };

    // The report: cutting the gallows brings the bridge down. Find the frame.
    driver.key(Qt::Key_F5);
    for (int type = 0; type <= static_cast<int>(EventType::Hit); ++type) {
        QTest::keyClick(driver.find<QComboBox>("pause-on"), Qt::Key_Down);
    }
    driver.click({-4.5, 8.5, 1});
    driver.key(Qt::Key_Space);
    driver.waitForPause();
    const int hit = frame() - 1;
    QCOMPARE(hit, static_cast<int>(std::sqrt(2 * 4 / 9.81) * 60));
    QVERIFY(driver.inspected("Event").startsWith("Building 1: Piece 0 hit at 8."));
    QTest::keyClick(driver.find<QComboBox>("pause-on"), Qt::Key_Home);
    driver.key(Qt::Key_Space);
    driver.waitForPause();
    const int rest = frame();
    const QString atRest = driver.text("hash");

    // Scrub back, and ask about the deck.
    auto* timeline = driver.find<Timeline>("timeline");
    QTest::mouseClick(timeline, Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(hit + 10)), 20));
    driver.waitForPause();
    QVERIFY(std::abs(frame() - hit - 10) <= 1);
    driver.key(Qt::Key_V);
    driver.click({1.5, 2.4, 1});
    QCOMPARE(driver.inspected("State"), "Piece 1, falling");
    QCOMPARE(driver.inspected("Mass"), "4.20 t");
    QCOMPARE(driver.inspected("Material"), "Planks");
    driver.clickButton("why-button");
    auto* causes = driver.find<QTreeWidget>("causes");
    QStringList chain;
    for (int row = 0; row < causes->topLevelItemCount(); ++row) {
        chain += causes->topLevelItem(row)->text(1).section(" at ", 0, 0).remove("Building 1: ");
    }
    QCOMPARE(chain, (QStringList{"Piece 1 came loose", "A block of Planks broke", "Piece 0 hit", "Piece 0 came loose",
                                 "A block of Planks broke", "Break"}));
    const Vec3 eye = driver.viewport().camera().eye;
    driver.clickRow(causes, 2);
    QCOMPARE(frame(), hit);
    QVERIFY(driver.viewport().camera().eye != eye);
    driver.clickRow(causes, 5);
    QCOMPARE(frame(), 0);

    // A broken block answers too.
    driver.type(driver.find<QSpinBox>("frame-box"), QString::number(rest) + "\n");
    driver.waitForPause();
    QCOMPARE(driver.text("hash"), atRest);
    driver.click({-3.5, 2.5, 0.5});
    driver.key(Qt::Key_Y);
    QCOMPARE(causes->topLevelItemCount(), 5);

    // Keep the run, and then a scenario that says what should have happened.
    const QString name = "<b>deck</b> & \"ball\"";
    driver.whenAsked([&](QDialog& dialog) { driver.type(dialog.findChild<QWidget*>("name"), name + "\n"); });
    driver.clickButton("save-scenario-button");
    driver.key(Qt::Key_S, Qt::ControlModifier);
    const std::string path = driver.scratch().path("bridge.corbel.json");
    QCOMPARE(driver.level().scenarios->at(0).expectedHash, atRest.toStdString());
    QCOMPARE(runCorbel({"test", path}).status, 0);
    driver.whenAsked([&](QDialog& dialog) {
        for (const char* other : {"restFrame", "standing", "falling", "rubble"}) {
            QTest::keyClick(dialog.findChild<QWidget*>(QString(other) + "-checked"), Qt::Key_Space);
        }
        driver.type(dialog.findChild<QWidget*>("broken-least"), "1");
        driver.type(dialog.findChild<QWidget*>("broken-most"), "1\n");
    });
    driver.clickButton("save-scenario-button");
    driver.clickButton("run-all");
    auto* scenarios = driver.find<QListWidget>("scenarios");
    QCOMPARE(scenarios->item(1)->text(), name + "\nPassed");
    QVERIFY(!scenarios->item(1)->toolTip().contains("<b>"));
    QCOMPARE(scenarios->item(2)->text(), "Scenario 2\nFailed\nBroken: expected 1, got 2");
    driver.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(runCorbel({"test", path}).status, 1);

    // Once that plank is stone, that scenario passes.
    driver.key(Qt::Key_F5, Qt::ShiftModifier);
    driver.key(Qt::Key_B);
    driver.viewport().camera() = Camera::looking({0, 6, 20}, {0, 4, 0});
    driver.click({-3.5, 2.5, 1}, Qt::ShiftModifier);
    driver.key(Qt::Key_1);
    driver.click({-4, 2.5, 0.5});
    driver.clickButton("run-all");
    QCOMPARE(scenarios->item(2)->text(), "Scenario 2\nPassed");
}

void WindowTest::actionsThatMissOrComeLateAreShown() {
    Driver driver;
    Level level = bridgeLevel();
    level.scenarios.edit().push_back({"run", 5, {{0, BreakAction{Vec3(50)}}, {7, BreakAction{Vec3(1)}}}});
    openLevel(driver, level);
    const auto* scenarios = driver.find<QListWidget>("scenarios");
    QVERIFY(scenarios->item(1)->text().contains("Warning: frame 7: the action at [1, 1, 1] never happens"));
    driver.key(Qt::Key_Space);
    QTRY_VERIFY(driver.text("hint").contains("missed"));
    driver.clickButton("run-all");
    QVERIFY(scenarios->item(1)->text().contains("Passed\nWarning: frame 0: the action at [50, 50, 50] missed"));
}

void WindowTest::aTestersChoicesOutlastALanguageSwitch() {
    Driver driver;
    openLevel(driver, bridgeLevel());
    driver.key(Qt::Key_F5);
    QTest::keyClick(driver.find<QComboBox>("speed"), Qt::Key_Down);
    for (int type = 0; type <= static_cast<int>(EventType::Hit); ++type) {
        QTest::keyClick(driver.find<QComboBox>("pause-on"), Qt::Key_Down);
    }
    for (const std::string_view type : eventTypeNames) {
        driver.find<QAction>("show-" + QString::fromUtf8(type))->setChecked(type == "broken");
    }
    for (const auto& [code, title] : {std::pair{"de", "Materialien"}, {"en", "Materials"}}) {
        driver.find<QAction>(QString("language-") + code)->trigger();
        QTRY_COMPARE(driver.find<QDockWidget>("materials-dock")->windowTitle(), title);
    }
    QCOMPARE(driver.find<QComboBox>("speed")->currentText(), "2×");
    QCOMPARE(driver.find<QComboBox>("pause-on")->currentIndex(), static_cast<int>(EventType::Hit) + 1);
    QVERIFY(!driver.find<QAction>("show-hit")->isChecked());

    driver.click({-4.5, 8.5, 1});
    driver.key(Qt::Key_Space);
    driver.waitForPause();
    QVERIFY(driver.inspected("Event").contains("Piece 0 hit"));
    const QModelIndexList events = eventsIn(*driver.find<QTreeView>("events")->model());
    QVERIFY(!events.empty());
    for (const QModelIndex& event : events) {
        QVERIFY(event.data().toString().endsWith("A block of Planks broke"));
    }
}

void WindowTest::theResultsOfRunAllOutlastALanguageSwitch() {
    Driver driver;
    Level level = bridgeLevel();
    level.scenarios.edit() = {{.name = "wrong", .frames = 5, .expectations = {{Count::Broken, {{7, 7}}}}}};
    openLevel(driver, level);
    const auto shown = [&] { return driver.find<QListWidget>("scenarios")->item(1)->text(); };
    const QString before = shown();
    driver.clickButton("run-all");
    QTRY_VERIFY(shown() != before);
    const QString result = shown();
    for (const auto& [code, title] : {std::pair{"de", "Materialien"}, {"en", "Materials"}}) {
        driver.find<QAction>(QString("language-") + code)->trigger();
        QTRY_COMPARE(driver.find<QDockWidget>("materials-dock")->windowTitle(), title);
    }
    QCOMPARE(shown(), result);
}

void WindowTest::aFrameWakesOnlyWhatFollowsFrames() {
    Driver driver;
    openLevel(driver, bridgeLevel());
    Editor& editor = driver.window().editor();
    editor.seek(1);
    driver.waitForPause();
    int frames = 0;
    int others = 0;
    QObject receiver;
    editor.follow(Change::Frame, &receiver, [&] { ++frames; });
    editor.follow(Change::Level | Change::File | Change::Selection | Change::Brush | Change::View | Change::Mode,
                  &receiver, [&] { ++others; });
    for (int step = 0; step < 5; ++step) {
        editor.stepBy(1);
        driver.waitForPause();
    }
    QVERIFY(frames >= 5);
    QCOMPARE(others, 0);
    editor.change([&] { editor.brush().tool = ToolKind::Throw; });
    QCOMPARE(others, 1);
}

void WindowTest::theInspectorShowsLongValuesWhole() {
    Driver driver;
    Level level = bridgeLevel();
    level.buildings.edit(0).name = "The gallows and the plank bridge that lie beside the old mill";
    openLevel(driver, level);
    driver.key(Qt::Key_V);
    driver.click({-5.5, 4.5, 1});
    auto* dock = driver.find<QDockWidget>("inspector-dock");
    dock->raise();
    QCOMPARE(driver.inspected("Building").toStdString(), level.buildings[0].name);
    for (const QLabel* label : dock->findChildren<QLabel*>()) {
        const auto needed = [&] {
            return label->fontMetrics().boundingRect(label->rect(), label->wordWrap() ? Qt::TextWordWrap : 0,
                                                     label->text());
        };
        QTRY_VERIFY2(label->isHidden() || label->rect().contains(needed()), qPrintable(label->text()));
    }
}

void WindowTest::theLogFiltersAndEachOverlayShows() {
    Driver driver;
    openLevel(driver, bridgeLevel());
    driver.key(Qt::Key_F5);
    driver.click({-4.5, 8.5, 1});
    driver.key(Qt::Key_Space);
    driver.waitForPause();
    const int rest = driver.find<QSpinBox>("frame-box")->value();
    auto* log = driver.find<QTreeView>("events");
    QCOMPARE(log->model()->rowCount(), 1);
    driver.type(driver.find<QWidget>("search-events"), "BROKE planks");
    QCOMPARE(eventsIn(*log->model()).size(), 2);
    driver.find<QLineEdit>("search-events")->clear();
    QCOMPARE(eventsIn(*log->model()).size(),
             std::ssize(driver.window().editor().session().playback()->record().events));
    for (const std::string_view type : eventTypeNames) {
        driver.find<QAction>("show-" + QString::fromUtf8(type))->setChecked(type == "detached");
    }
    QCOMPARE(eventsIn(*log->model()).size(), 2);
    log->expandAll();
    QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, log->visualRect(eventsIn(*log->model())[1]).center());
    driver.waitForPause();
    QCOMPARE(driver.inspected("Event"), "Building 1: Piece 1 came loose");

    const auto eachShowsAt = [&](int frame, std::initializer_list<const char*> overlays) {
        driver.type(driver.find<QSpinBox>("frame-box"), QString::number(frame) + "\n");
        driver.waitForPause();
        driver.viewport().camera() = Camera::looking({0, 6, 20}, {0, 4, 0});
        const QImage plain = driver.picture();
        for (const char* overlay : overlays) {
            auto* action = driver.find<QAction>(QString("overlay-") + overlay);
            action->trigger();
            QVERIFY2(driver.picture() != plain, overlay);
            action->trigger();
        }
        QVERIFY(driver.picture() == plain);
    };
    // First while the deck is on its way down, and then just before all comes to rest.
    eachShowsAt(driver.find<QSpinBox>("frame-box")->value() + 33,
                {"velocities", "centers", "paths", "sleep", "damage"});
    eachShowsAt(rest - 2, {"contacts"});
}

} // namespace corbel::test
