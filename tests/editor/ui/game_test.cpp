#include "editor/ui/planning/time_strip.h"
#include "editor/ui/play/best_results.h"
#include "editor/ui/play/start_screen.h"
#include "editor/ui/viewport/creaks.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace corbel::test {

void WindowTest::aDesignerMakesAChallengeAndRecordsItsSolution() {
    Driver driver;
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 3, 1}, {Planks}).level().spawn = Spawn{{0.5, 0, 4}};
    driver.open(stage.level());
    driver.find<QAction>("edit-challenge")->trigger();
    driver.whenAsked([](QDialog& dialog) {
        Driver::type(dialog.findChild<QLineEdit*>("goal-text"), "<b>Fell</b> it");
        dialog.findChild<QComboBox*>("building")->setCurrentIndex(1);
        dialog.findChild<QDoubleSpinBox*>("standing-least")->setValue(0);
        dialog.findChild<QDoubleSpinBox*>("standing-most")->setValue(1);
        dialog.accept();
    });
    driver.clickButton("add-goal");
    Driver::type(driver.find<QLineEdit>("challenge-title"), "Post\n");
    Driver::type(driver.find<QSpinBox>("tool-count-sledgehammer"), "2\n");
    Driver::type(driver.find<QSpinBox>("stars-3"), "1\n");
    QVERIFY(driver.text("challenge-summary").contains("no solution"));

    driver.clickButton("play-challenge");
    QTest::mouseClick(&driver.viewport(), Qt::LeftButton);
    driver.key(Qt::Key_F);
    QVERIFY(!driver.window().editor().player()->character().isFlying());
    QVERIFY(driver.find<QLabel>("gear-bar")->accessibleDescription().contains("Sledgehammer × 2"));
    QTest::mouseClick(&driver.viewport(), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("result-stars") != nullptr, 30'000);
    QCOMPARE(driver.text("result-stars"), "★★★");
    QCOMPARE(driver.window().findChildren<QFrame*>("result-screen").size(), 1);
    QCOMPARE(driver.find<QLabel>("goal-list")->accessibleDescription().section('\n', 1, 1), "✔<b>Fell</b> it");
    QCOMPARE(BestResults().of("Post").value().stars, 3);

    driver.clickButton("keep-solution");
    QTRY_VERIFY(!driver.window().editor().isSimulating());
    QCOMPARE(driver.level().challenge.value().solution, "Solution");
    QCOMPARE(runCorbel({"test", driver.scratch().write("made.corbel.json", levelText(driver.level()))}).status, 0);
}

void WindowTest::aPlayerPicksAChallengeDiesRetriesAndSeesAReplay() {
    Driver driver;
    Editor& editor = driver.window().editor();
    driver.whenAsked([](QDialog& screen) {
        QCOMPARE(screen.findChild<QLabel*>("total-stars")->text(), "★ 0 of 54");
        screen.findChild<QAbstractButton*>("06-bridge")->click();
    });
    driver.find<QAction>("challenges")->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(editor.player() != nullptr && !editor.session().playback()->isWaiting(), 20'000);
    QCOMPARE(editor.brush().gear, Gear::Charge);
    QVERIFY(driver.text("play-help").startsWith("The bridge is steel"));
    const auto blowUp = [&] {
        QTRY_VERIFY(!editor.session().playback()->isWaiting());
        editor.session().act(BlastAction{editor.player()->character().feet(), 1, 1});
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().mode().ending() != nullptr, 20'000);
    };
    blowUp();
    QCOMPARE(driver.text("result-headline"), "Caught in the blast");
    driver.clickButton("retry");
    QTRY_VERIFY(editor.session().mode().ending() == nullptr && driver.find<QFrame>("result-screen") == nullptr);
    QCOMPARE(QWidget::mouseGrabber(), &driver.viewport());
    QCOMPARE(editor.session().playback()->state().score.used.total(), 0);
    blowUp();
    driver.clickButton("replay");
    QTRY_VERIFY(editor.isReplaying());
    driver.clickButton("replay-speed-4");
    QCOMPARE(editor.playbackChoices().speed, 0.25);
    driver.clickButton("replay-walk");
    QTRY_VERIFY(editor.player() != nullptr);
    QCOMPARE(editor.playbackChoices().speed, 1);
}

void WindowTest::aPlayerLosesRetimesAChargeWinsAndHandsThePlanOn() {
    Driver driver;
    Editor& editor = driver.window().editor();
    Session& session = editor.session();
    driver.whenAsked([](QDialog& screen) { screen.findChild<QAbstractButton*>("10-bell")->click(); });
    driver.find<QAction>("challenges")->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(editor.player() != nullptr && !session.playback()->isWaiting(), 20'000);
    const auto panel = [&] { return driver.find<QLabel>("goal-list")->accessibleDescription(); };
    QVERIFY(panel().contains("★★★ up to 2") && !panel().contains("the bell swings"));
    driver.clickButton("plan-hint");
    QVERIFY(panel().contains("the bell swings") && !panel().contains("strip of time"));

    for (const Vec3& at : {Vec3(-16.02, 1, 0), Vec3(-0.48, 11.3, -0.2)}) {
        editor.change([&] { session.act(GearAction{GearAction::Use::Stick, at}); });
        QTRY_VERIFY(!session.playback()->isWaiting());
    }
    const auto fire = [&] {
        driver.clickButton("plan-fire");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("result-headline") != nullptr, 60'000);
    };
    const auto retry = [&] {
        driver.clickButton("retry");
        QTRY_VERIFY(driver.find<QFrame>("result-screen") == nullptr);
    };
    fire();
    QCOMPARE(driver.text("result-headline"), "That was to be spared");
    retry();
    auto* strip = driver.find<TimeStrip>("time-strip");
    const QPoint disc = strip->discs().at(1).toPoint();
    const QPoint later = disc + QPoint(qRound(strip->xOf(2.75) - strip->xOf(0)), 0);
    QTest::mousePress(strip, Qt::LeftButton, {}, disc);
    QTest::mouseMove(strip, later);
    QTest::mouseRelease(strip, Qt::LeftButton, {}, later);
    QCOMPARE(session.play()->planning().volley().charges.at(1).delay, 2.75);
    fire();
    QCOMPARE(driver.text("result-stars"), "★★★");
    const int decided = session.mode().ending()->score.frame;
    driver.clickButton("copy-plan");
    QTRY_VERIFY(QApplication::clipboard()->text().startsWith("corbel-plan"));
    const auto run = runCorbel({"test", sourcePath("resources/challenges/10-bell.corbel.json"), "--plan",
                                QApplication::clipboard()->text().toStdString()});
    QVERIFY(run.status == 0 && run.out.find(fmt::format("frame {},", decided)) != std::string::npos);

    retry();
    QFile::remove(BestResults::path());
    driver.clickButton("plan-paste");
    QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("result-stars") != nullptr, 60'000);
    QCOMPARE(session.mode().ending()->score.frame, decided);
    QVERIFY(!BestResults().of("The bell"));
}

void WindowTest::aDamagedFileOfBestResultsCostsOnlyWhatIsDamaged() {
    const Driver driver;
    BestResults results;
    QVERIFY(results.offer("A", {2, 3, 20}) && results.offer("B", {1, 5, 9}) && results.offer("C\n\"", {3, 1, 4}));
    QVERIFY(!results.offer("A", {2, 4, 1}) && results.offer("A", {2, 3, 19}));
    QVERIFY(results.save());
    QFile file(BestResults::path());
    QVERIFY(file.open(QIODevice::ReadWrite));
    file.seek(file.readAll().indexOf("\"B\""));
    file.write("\xff\0[", 3);
    file.close();
    QCOMPARE(BestResults().of("A").value().seconds, 19);
    QVERIFY(!BestResults().of("B"));
    QCOMPARE(BestResults().of("C\n\"").value().stars, 3);
}

void WindowTest::onlyABuildingNearItsLimitCreaks() {
    // A brick cantilever of 1 m breaks at a length of 4.2 m.
    for (const int length : {2, 4}) {
        Stage stage;
        stage.blocks({-2, 0, 0}, {2, 3, 1}).blocks({0, 2, 0}, {length, 1, 1}, {Bricks});
        Session session;
        session.open(Document(stage.level()));
        session.startPlaying();
        Creaks creaks;
        std::vector<EffectEvent> effects;
        for (int tick = 0; tick < 200; ++tick) {
            creaks.advance(0.1, session, Vec3(0, 1, 5), effects);
            session.analysis().collectLoads(true);
        }
        QCOMPARE(effects.empty(), length == 2);
        QVERIFY(std::ranges::all_of(effects, [](const EffectEvent& effect) { return std::abs(effect.at.x) < 1.1; }));
    }
}

} // namespace corbel::test
