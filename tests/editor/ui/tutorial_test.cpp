#include "engine/blocks/block_ray.h"
#include "engine/io/base/files.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QRegularExpression>
#include <QTabBar>

namespace corbel::test {
namespace {

/// Does what the numbered steps of the tutorial say, word for word.
class TutorialReader {
public:
    explicit TutorialReader(Driver& driver) : driver_(driver) {}

    void follow(QString text) {
        const QString place = R"(\([-0-9., ]+\))";
        const QRegularExpression instruction(
            R"((?<held>(?:Shift|Ctrl) \+ )?(?<gesture>Begin a drag from|drag from|click|point at) (?<places>(?:)" +
            place +
            R"((?:, | and | to )?)+)|<kbd>(?<key>[^<]+)</kbd>|type `(?<typed>[^`]+)`|(?<release>let go))"
            R"(|set \*(?<field>[^*]+)\* to [*`](?<value>[^*`]+)|(?:choose|tick) \*(?<choice>[^*]+))"
            R"(|wheel (?<notches>\d+) notches (?<way>\w+))");
        text = text.simplified();
        for (const QRegularExpressionMatch& match : instruction.globalMatch(text)) {
            QApplication::processEvents();
            carryOut(match);
            QVERIFY2(!QTest::currentTestFailed() && driver_.text("measure-fault").isEmpty(),
                     qPrintable(match.captured()));
        }
        // Nothing that names a place was passed over.
        QVERIFY(!text.remove(instruction).contains(QRegularExpression(place)));
    }

private:
    void carryOut(const QRegularExpressionMatch& match) {
        if (match.hasCaptured("gesture")) {
            gesture(match.captured("gesture"), match.captured("places"),
                    QKeySequence(match.captured("held").remove(' ') + "A")[0].keyboardModifiers());
        } else if (match.hasCaptured("key")) {
            const QKeyCombination key = QKeySequence(match.captured("key"))[0];
            QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
        } else if (match.hasCaptured("typed")) {
            for (const QChar letter : match.captured("typed")) {
                QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
            }
        } else if (match.hasCaptured("release")) {
            driver_.release(last_);
        } else if (match.hasCaptured("field")) {
            set(match.captured("field"), match.captured("value"));
        } else if (match.hasCaptured("choice")) {
            choose(match.captured("choice"));
        } else {
            driver_.turnWheel(match.captured("notches").toInt() * (match.captured("way") == "back" ? -1 : 1));
        }
    }

    void gesture(const QString& kind, const QString& text, Qt::KeyboardModifiers modifiers) {
        std::vector<Vec3> places;
        for (const QRegularExpressionMatch& place :
             QRegularExpression(R"(\((\S+), (\S+), ([^)]+)\))").globalMatch(text)) {
            last_ = places.emplace_back(place.captured(1).toDouble(), place.captured(2).toDouble(),
                                        place.captured(3).toDouble());
            QVERIFY(driver_.viewport().rect().contains(driver_.pixelOf(last_)));
        }
        if (kind == "drag from") {
            driver_.drag(places[0], last_, modifiers);
        } else if (kind == "click") {
            std::ranges::for_each(places, [&](const Vec3& place) { driver_.click(place, modifiers); });
        } else {
            if (kind != "point at") {
                driver_.press(places[0]);
            }
            driver_.hover(last_);
        }
    }

    /// Docks behind others are visible to Qt, but off the window.
    static bool isOnScreen(const QWidget* widget) { return !widget->visibleRegion().isEmpty(); }

    void set(const QString& name, const QString& value) {
        for (QWidget* widget : driver_.window().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<QLabel*>(widget);
            QWidget* field = label != nullptr && label->text() == name ? label->buddy() : nullptr;
            field = widget->accessibleName() == name ? widget : field;
            if (auto* choice = qobject_cast<QComboBox*>(field); choice != nullptr && isOnScreen(choice)) {
                choice->setFocus();
                QTest::keyClick(choice, Qt::Key_Home);
                for (int row = 0; row < choice->findText(value); ++row) {
                    QTest::keyClick(choice, Qt::Key_Down);
                }
                QCOMPARE(choice->currentText(), value);
                driver_.viewport().setFocus();
                return;
            }
            if (qobject_cast<QDoubleSpinBox*>(field) != nullptr && isOnScreen(field)) {
                Driver::type(field, value + "\n");
                return;
            }
        }
        QFAIL("There is no such field on the screen.");
    }

    void choose(const QString& name) {
        for (QAbstractButton* button : driver_.window().findChildren<QAbstractButton*>()) {
            if (button->text() == name && isOnScreen(button)) {
                QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
                return;
            }
        }
        for (QTabBar* tabs : driver_.window().findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count() && isOnScreen(tabs); ++tab) {
                if (tabs->tabText(tab) == name) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                    return;
                }
            }
        }
        QFAIL("There is no such button or tab on the screen.");
    }

    Driver& driver_;
    Vec3 last_{0};
};

} // namespace

void WindowTest::theTutorialGivesItsHouseAndBridge() {
    Driver driver;
    driver.window().resize(1600, 900);
    driver.key(Qt::Key_Shift);
    const QString page = QString::fromStdString(readFile(sourcePath("docs/tutorial.md")).value());
    TutorialReader(driver).follow(page.section("## ", 1, 2));
    QVERIFY(!QTest::currentTestFailed());

    const Level& level = driver.level();
    const auto hitFrom = [&](const Vec3& from, const Vec3& way) {
        return castAtBlocks(level.blocks, {from, way}, 60).value();
    };
    const auto reaches = [&](const Vec3& from, const Vec3& way, double metres) {
        return std::abs(hitFrom(from, way).distance - metres) < 0.01;
    };
    // The walls enclose 12 x 8 m in both storeys.
    for (const double y : {3.25, 6.75}) {
        QVERIFY(reaches({20, y, 0}, {-1, 0, 0}, 14) && reaches({-20, y, 0}, {1, 0, 0}, 14));
        QVERIFY(reaches({2.6, y, 20}, {0, 0, -1}, 16) && reaches({2.6, y, -20}, {0, 0, 1}, 16));
    }
    for (const auto& [from, way] :
         {Ray{{20, 2.2, -2.1}, {-1, 0, 0}}, {{4.1, 5.2, -20}, {0, 0, 1}}, {{-3.4, 5.2, 20}, {0, 0, -1}}}) {
        QCOMPARE(hitFrom(from, way).block.kind.material, Glass);
    }
    QVERIFY(!castAtBlocks(level.fixedBlocks(), {{1.1, 1.4, 20}, {0, 0, -1}}, 60));
    QVERIFY(level.buildings[hitFrom({1.1, 1.4, 20}, {0, 0, -1}).block.kind.building].name.starts_with("Door"));
    // The roof is the higher of two prisms, so that their valley is closed.
    for (const auto& [x, z] :
         {std::pair{3.1, 0.2}, {-3.4, 8.1}, {-3.4, 2.3}, {-5.1, 3.9}, {-1.9, 3.9}, {-1.6, 1.2}, {-3.4, -3.1}}) {
        const double roof = 7.5 + std::max(4 - std::abs(z), z > 0 ? 2.5 - std::abs(x + 3.5) : 0);
        QVERIFY2(reaches({x, 30, z}, -upward, 30 - roof), qPrintable(QString("%1, %2").arg(x).arg(z)));
    }
    int arches = 0;
    for (int step = 0, wasOpen = 0; step < 56; ++step) {
        const int isOpen = level.blocks.at(cellAt({-39.75 + 0.5 * step, -3.6, 13})) ? 0 : 1;
        arches += isOpen > std::exchange(wasOpen, isOpen) ? 1 : 0;
    }
    QCOMPARE(arches, 3);
    QCOMPARE(level.terrain.water(), -4);
    QCOMPARE(level.terrain.edits().size(), 2);
    QVERIFY(level.terrain.scatter().size() > 4);

    driver.answerWithPath(driver.scratch().path("tutorial.corbel.json"));
    driver.key(Qt::Key_S, Qt::ControlModifier);
    const auto checked = runCorbel({"check", "--strict", driver.scratch().path("tutorial.corbel.json")});
    QVERIFY2(checked.status == 0, checked.out.c_str());
}

void WindowTest::theSecondTutorialGivesItsStreetAndBridge() {
    Driver driver;
    driver.window().resize(1600, 900);
    driver.key(Qt::Key_Shift);
    driver.whenAsked([](QDialog& dialog) { dialog.accept(); });
    const QString page = QString::fromStdString(readFile(sourcePath("docs/tutorial-street.md")).value());
    TutorialReader(driver).follow(page.section("## ", 1, 3));
    QVERIFY(!QTest::currentTestFailed());
    driver.answerWithPath(driver.scratch().path("street.corbel.json"));
    driver.key(Qt::Key_S, Qt::ControlModifier);
    const auto checked = runCorbel({"check", "--strict", driver.scratch().path("street.corbel.json")});
    QVERIFY2(checked.status == 0, checked.out.c_str());

    const Level& level = driver.level();
    std::set<double> angles;
    level.buildings.forEach([&](BuildingId, const Building& building) {
        if (building.copyOf) {
            angles.insert(building.copyOf->move.frame.yaw);
        }
    });
    QCOMPARE(angles.size(), 8);
    const BlockGrid& house = level.prefabs[0].whole.blocks;
    const auto materialAt = [&](const Vec3& from, const Vec3& way) {
        return castAtBlocks(house, {from + house.bounds().centre() * Vec3(1, 0, 1), way}, 60)
            .value()
            .block.kind.material;
    };
    QCOMPARE(materialAt({-1.1, 5.1, -20}, {0, 0, 1}), Glass);
    QCOMPARE(materialAt({1.1, 2.1, -20}, {0, 0, 1}), Plaster);
    QCOMPARE(materialAt({0.05, 2.1, 20}, {0, 0, -1}), Logs);
    QCOMPARE(materialAt({1.1, 30, 1.1}, -upward), Slate);
    // The deck runs the whole way, and lies in the frame of the trusses.
    for (int step = 0; step <= 24; ++step) {
        const std::optional<Block> deck = level.blocks.holding({25 + step, 0.11, 8.5 - step / 2.0 + 1});
        QVERIFY(deck && deck->kind.material == Planks && std::abs(deck->kind.part->frame.yaw - 26.565) < 0.01);
    }
}

} // namespace corbel::test
