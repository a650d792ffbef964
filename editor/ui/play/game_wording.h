#pragma once

#include "editor/document/modes/mode.h"

#include <QCoreApplication>

namespace corbel {

/// What the game says to the player.
class GameWording {
    Q_DECLARE_TR_FUNCTIONS(GameWording)

public:
    static QString name(Gear gear);
    /// A challenge's title or text. Those of the built-in ones are translated.
    static QString authored(const std::string& text);
    /// Its own text, or without one what it asks.
    static QString goal(const Challenge::Goal& goal);
    static QString clock(double seconds);
    /// Filled and empty ones.
    static QString stars(int count);
    /// How many tools each number of stars allows.
    static QString thresholds(const Challenge& challenge);

    static QString headline(const Ending& ending);
    /// `challenge` is null in free play.
    static QString reason(const Ending& ending, const Challenge* challenge);
};

} // namespace corbel
