#include "editor/ui/shell/application.h"
#include "engine/io/formats/vox/vox_export.h"
#include "engine/simulation/checks/level_check.h"
#include "tests/editor/ui/driver.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QGroupBox>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QToolButton>

namespace corbel::test {
namespace {

/// Controls that have no name for a screen reader, or that neither Tab nor a menu reaches.
QStringList inaccessibleIn(const QWidget& root) {
    QStringList faults;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const auto isA = [](const QObject* object, std::initializer_list<const char*> kinds) {
            return std::ranges::any_of(kinds, [&](const char* kind) { return object->inherits(kind); });
        };
        const bool isControl = isA(widget, {"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QAbstractItemView",
                                            "QLineEdit", "QAbstractSlider", "QOpenGLWidget", "corbel::EdgeCube"});
        const bool isQtsOwn =
            widget->objectName().startsWith("qt_") ||
            isA(widget, {"QScrollBar", "QHeaderView", "QTableCornerButton"}) ||
            isA(widget->parent(), {"QComboBoxPrivateContainer", "QTabBar", "QKeySequenceEdit", "QComboBox"});
        if (!isControl || isQtsOwn) {
            continue;
        }
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
        // On Linux a combo box gives its value as its name, and its label is found by relation.
        const bool isNamed = widget->inherits("QComboBox") ? !widget->accessibleName().isEmpty() ||
                                                                 !accessible->relations(QAccessible::Label).isEmpty()
                                                           : !accessible->text(QAccessible::Name).isEmpty();
        const auto* button = qobject_cast<QToolButton*>(widget);
        if (!isNamed || ((widget->focusPolicy() & Qt::TabFocus) == 0 &&
                         (button == nullptr || button->defaultAction() == nullptr))) {
            faults += QString("%1 %2 in %3")
                          .arg(widget->metaObject()->className(), widget->objectName(),
                               widget->parent()->metaObject()->className());
        }
    }
    return faults;
}

} // namespace

void WindowTest::aModelIsPreviewedHollowedStampedAndExported() {
    Driver driver;
    driver.click({-4.5, 0, 0.5});
    Level lump = Stage().blocks({0, 0, 0}, {4, 5, 3}).level();
    lump.renameBuilding(0, "lump");
    driver.answerWithPath(driver.scratch().write("model.vox", voxOf(lump).value()));
    driver.whenAsked([](QDialog& dialog) {
        QCOMPARE(inaccessibleIn(dialog), QStringList());
        QTest::keyClick(dialog.findChild<QWidget*>("block-size"), Qt::Key_Down);
        QTest::keyClick(dialog.findChild<QWidget*>("hollow"), Qt::Key_Space);
        QTRY_COMPARE(dialog.findChild<QLabel*>("result")->text(), "4 × 3 m, 5 m high\nBlocks: 54");
        QTest::mouseClick(dialog.findChild<QWidget*>("stamp"), Qt::LeftButton);
    });
    driver.key(Qt::Key_I, Qt::ControlModifier);
    driver.click({3, 0, 0});
    QCOMPARE(driver.level().blocks.size(), 55);
    QCOMPARE(driver.level().buildings[1].name, "lump");

    driver.whenAsked([](QDialog& dialog) { dialog.accept(); });
    driver.answerWithPath(driver.scratch().path("out"));
    driver.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(driver.scratch().read("out.glb").starts_with("glTF"));
}

void WindowTest::oneClickTurnsAMeshInTheImportDialog() {
    Driver driver;
    driver.answerWithPath(driver.scratch().write("slab.obj", "v 0 0 0\nv 8 0 0\nv 8 0 4\nv 0 0 4\nf 1 2 3 4\n"));
    driver.whenAsked([](QDialog& dialog) {
        const auto close = qScopeGuard([&] { dialog.reject(); });
        QTRY_VERIFY(dialog.findChild<QLabel*>("result")->text().startsWith("8 × 4 m, 0.5 m high"));
        QVERIFY(dialog.findChild<QAbstractButton*>("up")->text().contains("by its shape"));
        QTest::mouseClick(dialog.findChild<QWidget*>("up"), Qt::LeftButton);
        QTRY_VERIFY(dialog.findChild<QLabel*>("result")->text().startsWith("8 × 0.5 m, 4 m high"));
    });
    driver.key(Qt::Key_I, Qt::ControlModifier);
}

void WindowTest::aRawHeightmapIsGivenItsLayoutInTheImportDialog() {
    Driver driver;
    driver.answerWithPath(driver.scratch().write("strip.raw", std::string(12, '\x40')));
    driver.whenAsked([](QDialog& dialog) {
        auto* open = dialog.findChild<QWidget*>("open");
        QTRY_VERIFY(dialog.findChild<QPlainTextEdit*>("notes")->toPlainText().contains("12 bytes is no square"));
        QVERIFY(!open->isEnabled());
        dialog.findChild<QGroupBox*>("raw")->setChecked(true);
        dialog.findChild<QDoubleSpinBox*>("raw-width")->setValue(3);
        dialog.findChild<QDoubleSpinBox*>("raw-depth")->setValue(2);
        QTRY_VERIFY(open->isEnabled());
        QTest::mouseClick(open, Qt::LeftButton);
    });
    driver.key(Qt::Key_I, Qt::ControlModifier);
    QCOMPARE(driver.level().terrain.settings().heightmap->width, 3);
    QCOMPARE(driver.level().rules, Rules::Physical);
}

void WindowTest::makeItStandIsOneStepAndSaysWhatItDid() {
    Driver driver;
    const Level level = Stage().blocks({0, 0, 0}, {1, 3, 1}).blocks({1, 2, 0}, {12, 1, 1}).blocks({0, 9, 5}).level();
    driver.window().editor().open(Document(level));
    QString said;
    driver.whenAsked([&](QDialog& dialog) {
        said = dynamic_cast<QMessageBox&>(dialog).text();
        dialog.accept();
    });
    driver.find<QAction>("make-stand")->trigger();
    QVERIFY2(said.contains("dropped: 1") && said.contains("posts: 4"), qPrintable(said));
    QVERIFY(checkLevel(driver.level()).stands());
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(driver.level().blocks.sameAs(level.blocks));
}

void WindowTest::theLanguageSwitchesWhileRunningAndKeepsTheWork() {
    Driver driver;
    driver.click({0.5, 0, 0.5});
    driver.find<QDockWidget>("terrain-dock")->hide();
    for (const auto& [code, title, aqueduct] : {std::array{"de", "Materialien", "Aquädukt"},
                                                {"ja", "マテリアル", "水道橋"},
                                                {"en", "Materials", "Aqueduct"}}) {
        driver.find<QAction>(QString("language-") + code)->trigger();
        QTRY_COMPARE(driver.find<QDockWidget>("materials-dock")->windowTitle(), title);
        QTRY_COMPARE(driver.find<QListWidget>("library")->item(0)->text(), aqueduct);
        QCOMPARE(driver.window().menuBar()->actions().size(), 7);
        QVERIFY(driver.find<QDockWidget>("terrain-dock")->isHidden());
        QVERIFY2(driver.window().minimumSizeHint().width() <= 1280, code);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.level().blocks.size(), 0);
        driver.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(driver.level().blocks.size(), 1);
    }
}

void WindowTest::everyControlHasANameAndAWayByKeyboard() {
    Driver driver;
    QCOMPARE(inaccessibleIn(driver.window()), QStringList());
    const auto checkDialog = [](QDialog& dialog) {
        dialog.reject();
        QCOMPARE(inaccessibleIn(dialog), QStringList());
    };
    driver.whenAsked(checkDialog);
    driver.clickButton("add-material");
    driver.key(Qt::Key_F5);
    for (const char* action : {"preferences", "export", "save-scenario"}) {
        driver.whenAsked(checkDialog);
        driver.find<QAction>(action)->trigger();
    }
}

} // namespace corbel::test
