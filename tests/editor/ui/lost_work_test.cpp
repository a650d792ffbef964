#include "editor/document/testing/scenario_edits.h"
#include "engine/io/native/level_writer.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QAbstractButton>
#include <QAction>
#include <QMessageBox>
#include <QTest>

namespace corbel::test {
namespace {

void cutAPost(Driver& driver) {
    driver.key(Qt::Key_F5);
    driver.click({0.5, 2.5, 1});
    driver.waitForPause();
}

} // namespace

void WindowTest::recordedActionsAreNeverDroppedUnasked() {
    Driver driver;
    driver.open(Stage().blocks({0, 0, 0}, {1, 3, 1}).level());
    cutAPost(driver);
    driver.answerWithButton(QMessageBox::Cancel);
    QVERIFY(!driver.window().close());
    QVERIFY(driver.lastMessage().contains("actions that you recorded"));

    driver.key(Qt::Key_F5, Qt::ShiftModifier);
    QVERIFY(driver.find<QWidget>("run-offer")->isVisible());
    driver.clickButton("keep-run");
    QCOMPARE(driver.level().scenarios->at(0).actions.size(), 1);

    // A run of what is kept already has nothing to lose.
    driver.key(Qt::Key_F5);
    driver.key(Qt::Key_F5, Qt::ShiftModifier);
    QVERIFY(!driver.find<QWidget>("run-offer")->isVisible());

    driver.key(Qt::Key_Z, Qt::ControlModifier);
    cutAPost(driver);
    driver.answerWithButton(QMessageBox::Save);
    QVERIFY(driver.window().close());
    QVERIFY(driver.scratch().read("level.corbel.json").find("\"do\": \"break\"") != std::string::npos);
}

void WindowTest::aBuiltInChallengeSetsTheOwnLevelAside() {
    Driver driver;
    driver.open({});
    driver.click({0.5, 0, 0.5});
    const std::string work = levelText(driver.level());
    driver.whenAsked([](QDialog& screen) { screen.findChild<QAbstractButton*>("01-water-tower")->click(); });
    driver.find<QAction>("challenges")->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(driver.window().editor().player() != nullptr, 20'000);
    QVERIFY(driver.level().challenge.has_value());
    driver.key(Qt::Key_F5, Qt::ShiftModifier);
    QCOMPARE(levelText(driver.level()), work);
    QVERIFY(driver.window().isWindowModified());
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(driver.level().blocks.size(), 0);
}

void WindowTest::aConditionIsUndoneWhileSimulatingAndJudgedOnlyInItsFrame() {
    Driver driver;
    Editor& editor = driver.window().editor();
    Level level = Stage().blocks({0, 0, 0}, {1, 3, 1}).level();
    level.scenarios.edit() = {{"cut", 30, {{10, BreakAction{{0.5, 2.5, 0.5}}}}}};
    driver.open(level);
    editor.change([&] { editor.session().chooseScenario(0); });
    driver.key(Qt::Key_F5);
    editor.seek(5);
    driver.showDock("conditions");
    Condition broken;
    broken.ranges[Measure::Broken] = Condition::Range{1, 1};
    editor.change([&] { setConditions(editor.session(), {broken}); });
    QTRY_VERIFY(driver.text("conditions-summary").startsWith("None is for this frame"));
    editor.seek(30);
    QTRY_COMPARE(driver.text("conditions-summary"), "1 of 1 hold in this frame.");

    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(editor.isSimulating() && driver.level().scenarios->at(0).conditions.empty());
    driver.find<QAction>("redo")->trigger();
    QCOMPARE(driver.level().scenarios->at(0).conditions.size(), 1);
}

void WindowTest::enterDeclinesToReplaceAFile() {
    Driver driver;
    driver.answerWithPath(driver.scratch().write("theirs.corbel.json", "theirs"));
    driver.whenAsked([](QDialog& question) { QTest::keyClick(&question, Qt::Key_Return); });
    driver.whenAsked([](QDialog& dialog) { dialog.reject(); });
    driver.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(driver.scratch().read("theirs.corbel.json"), "theirs");
}

} // namespace corbel::test
