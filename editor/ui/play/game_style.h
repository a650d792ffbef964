#pragma once

#include <QColor>
#include <QFont>
#include <QPixmap>

/// The game's screens lie over the picture, so they are dark in either theme.
namespace corbel::game_style {

constexpr QRgb text = 0xf4f2ff;
constexpr QRgb dim = 0xbeb8d6;
constexpr QRgb gold = 0xfbbf24;
constexpr QRgb good = 0x86efac;
constexpr QRgb bad = 0xfb7185;
constexpr QColor plate(24, 16, 48, 200);

constexpr auto sheet = R"(
    QDialog, QScrollArea, QWidget#cards { background: #17122b; }
    QFrame#result-screen, QFrame#replay-bar, QFrame#plan-bar { background: rgba(24, 16, 48, 228); border-radius: 12px; }
    QLabel, QCheckBox { color: #f4f2ff; background: transparent; }
    QPushButton { color: #f4f2ff; background: #372e5c; border: 1px solid #4c4179; border-radius: 6px; padding: 7px 14px; }
    QPushButton:hover { background: #4c4179; }
    QPushButton:focus, QPushButton:checked { background: #6d5ce8; border-color: #b3a8ff; }
    QPushButton:disabled { color: #8e87ab; }
)";

inline QFont enlarged(QFont font, double factor) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(true);
    return font;
}

inline QPixmap blankPixmap(const QSize& size, double ratio) {
    QPixmap pixmap(size * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

} // namespace corbel::game_style
