#include "editor/ui/shell/application.h"

#include "editor/ui/shell/theme.h"
#include "engine/core/text.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QKeyEvent>
#include <QLibraryInfo>
#include <QPainter>
#include <QPalette>
#include <QSettings>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTranslator>

#include <clocale>

namespace corbel {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", ink.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

private:
    QByteArray svg_;
};

/// Space plays wherever the focus is, except on a control that was reached with Tab: there it presses the control.
class SpaceKeeper final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            const bool byTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
            if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) {
                tabbedTo_ = byTab && !watched->inherits("QOpenGLWidget") ? watched : nullptr;
            }
        } else if (event->type() == QEvent::ShortcutOverride && watched == tabbedTo_ &&
                   static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
            event->accept();
            return true;
        }
        return false;
    }

private:
    const QObject* tabbedTo_ = nullptr;
};

} // namespace

void setUpApplication() {
    // Qt has taken on the user's locale, in which the C library would read "0.5" as 0.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("Corbel");
    QApplication::setApplicationName("Corbel");
    QApplication::setWindowIcon(themedIcon("corbel"));
    QApplication::instance()->installEventFilter(new SpaceKeeper(QApplication::instance()));

    new Theme(QApplication::instance());
    QApplication::setDesktopFileName("corbel");
    applyLanguage();
    Text::setTranslator([](const char* source) {
        // Within an anonymous namespace, lupdate files a string under the class's bare name.
        const QString text = QCoreApplication::translate("corbel::Text", source);
        return (text != QString::fromUtf8(source) ? text : QCoreApplication::translate("Text", source)).toStdString();
    });
}

void applyLanguage() {
    QStringList wanted = QLocale::system().uiLanguages() << "en";
    wanted.prepend(QSettings().value(languageKey).toString());
    const QString language = std::ranges::find_if(wanted, [](const QString& name) {
                                 return QFile::exists(":/translations/corbel_" + name.section('-', 0, 0) + ".qm");
                             })->section('-', 0, 0);
    qDeleteAll(QApplication::instance()->findChildren<QTranslator*>());
    for (const QString& catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/corbel_")}) {
        if (auto* translator = new QTranslator(QApplication::instance()); translator->load(catalogue + language)) {
            QApplication::installTranslator(translator);
        }
    }
}

QIcon themedIcon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new ThemedIconEngine(file.readAll())) : QIcon();
}

std::filesystem::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString shownPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

QString dataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/corbel/" + name;
}

QString plainTip(const QString& text) {
    return "<span style='white-space:pre'>" + text.toHtmlEscaped() + "</span>";
}

} // namespace corbel
