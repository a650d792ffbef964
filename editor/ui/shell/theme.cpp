#include "editor/ui/shell/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QFile>
#include <QPalette>
#include <QSettings>

namespace corbel {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto colorSchemeKey = "color-scheme";

QPalette paletteFor(bool isDark) {
    struct Role {
        QPalette::ColorRole role;
        QRgb dark;
        QRgb light;
    };
    QPalette palette;
    for (const auto& [role, dark, light] : std::initializer_list<Role>{{QPalette::Window, 0x23222d, 0xf1f0f5},
                                                                       {QPalette::Base, 0x1a1922, 0xffffff},
                                                                       {QPalette::AlternateBase, 0x201f29, 0xf8f7fb},
                                                                       {QPalette::Button, 0x32303f, 0xfcfbfe},
                                                                       {QPalette::Light, 0x46435a, 0xffffff},
                                                                       {QPalette::Midlight, 0x3b394b, 0xe2e0eb},
                                                                       {QPalette::Mid, 0x3f3d50, 0xcbc8d8},
                                                                       {QPalette::Dark, 0x15141b, 0xdad8e4},
                                                                       {QPalette::Shadow, 0x0c0b10, 0x8f8ba3},
                                                                       {QPalette::WindowText, 0xe8e6f2, 0x252233},
                                                                       {QPalette::Text, 0xe8e6f2, 0x252233},
                                                                       {QPalette::ButtonText, 0xe8e6f2, 0x252233},
                                                                       {QPalette::PlaceholderText, 0xa19db8, 0x68647d},
                                                                       {QPalette::Highlight, 0x6c5ce0, 0x6450d8},
                                                                       {QPalette::HighlightedText, 0xffffff, 0xffffff},
                                                                       {QPalette::Link, 0xa99fff, 0x5340c0},
                                                                       {QPalette::ToolTipBase, 0x32303f, 0xffffff},
                                                                       {QPalette::ToolTipText, 0xe8e6f2, 0x252233}}) {
        palette.setColor(role, isDark ? dark : light);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, isDark ? 0x6e6a82 : 0xa3a0b2);
    }
    return palette;
}

} // namespace

Theme::Theme(QObject* parent)
    : QObject(parent), isDarkWithoutPortal_(QApplication::palette().window().color().lightness() < 128),
      isSystemDark_(isDarkWithoutPortal_) {
    QApplication::setStyle("Fusion");
    apply();
    // Qt tells the colour scheme itself only from 6.5 on.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(followSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    read << appearanceGroup << colorSchemeKey;
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* call) {
                // This method wraps its answer in two variants.
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
                    followSetting(appearanceGroup, colorSchemeKey, reply.value().variant().value<QDBusVariant>());
                }
            });
}

Theme& Theme::instance() {
    return *QApplication::instance()->findChild<Theme*>();
}

void Theme::followSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr unsigned prefersDark = 1;
    constexpr unsigned prefersLight = 2;
    if (group == appearanceGroup && key == colorSchemeKey) {
        const unsigned scheme = value.variant().toUInt();
        isSystemDark_ = scheme == prefersDark || (scheme != prefersLight && isDarkWithoutPortal_);
        apply();
    }
}

void Theme::apply() {
    const QString chosen = QSettings().value(themeKey).toString();
    const bool isDark = chosen == "dark" || (chosen != "light" && isSystemDark_);
    if (QFile sheet(":/theme.qss"); std::exchange(shownDark_, isDark) != isDark && sheet.open(QIODevice::ReadOnly)) {
        QApplication::setPalette(paletteFor(isDark));
        // The sheet takes its colours from the palette at the moment when it is set.
        // Before Qt 6.5 it has no name for this one.
        const QString muted = QApplication::palette().placeholderText().color().name();
        qobject_cast<QApplication*>(QApplication::instance())
            ->setStyleSheet(QString::fromUtf8(sheet.readAll()).replace("palette(placeholder-text)", muted));
    }
}

} // namespace corbel
