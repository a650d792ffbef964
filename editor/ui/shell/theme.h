#pragma once

#include <QDBusVariant>
#include <QObject>

namespace corbel {

/// The setting that holds "dark" or "light". Without one, the system's choice is taken.
constexpr auto themeKey = "theme";

/// Gives the application its look, and keeps that in step with the desktop's dark or light style.
class Theme : public QObject {
    Q_OBJECT

public:
    explicit Theme(QObject* parent);

    /// The one that `setUpApplication` made.
    static Theme& instance();
    /// After the setting has changed.
    void apply();

public Q_SLOTS:
    /// As the settings portal of freedesktop.org sends it.
    void followSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    bool isDarkWithoutPortal_;
    bool isSystemDark_;
    std::optional<bool> shownDark_;
};

} // namespace corbel
