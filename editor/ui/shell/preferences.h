#pragma once

#include <QSettings>

namespace corbel {

/// One of the user's settings. It is read where it is used, so a change takes effect at once.
template <class T>
struct Preference {
    const char* key;
    T usual;

    T operator()() const { return QSettings().value(key, usual).template value<T>(); }
    void set(const T& value) const { QSettings().setValue(key, value); }
};

namespace preferences {
constexpr Preference<int> lookSpeed{"lookSpeed", 100}; ///< percent
constexpr Preference<bool> invertsLook{"invertsLook", false};
constexpr Preference<int> fieldOfView{"fieldOfView", 69}; ///< the player's, in degrees from top to bottom
constexpr int narrowestView = 40;
constexpr int widestView = 110;
constexpr Preference<bool> harmsPlayer{"harmsPlayer", true};
constexpr Preference<int> volume{"volume", 80}; ///< percent
constexpr Preference<bool> shakesCamera{"shakesCamera", true};
constexpr Preference<int> autosaveSeconds{"autosaveSeconds", 5};
constexpr Preference<bool> showsWelcome{"showsWelcome", true};
constexpr Preference<bool> reopensLastLevel{"reopensLastLevel", true};
} // namespace preferences

} // namespace corbel
