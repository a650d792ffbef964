#include "editor/render/renderer.h"
#include "editor/ui/application.h"
#include "tests/window/window_test.h"

#include <QApplication>
#include <QTest>

int main(int argc, char** argv) {
    QSurfaceFormat::setDefaultFormat(corbel::requiredFormat());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    corbel::setUpApplication();
    corbel::test::WindowTest test;
    return QTest::qExec(&test, argc, argv);
}
