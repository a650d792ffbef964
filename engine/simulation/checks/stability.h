#pragma once

#include "engine/core/progress.h"
#include "engine/level/level.h"

namespace corbel {

/// How a level ends if it is left alone.
struct Stability {
    enum class Outcome : std::uint8_t { Sound, Cracks, Falls };
    static constexpr std::array<std::string_view, 3> outcomeNames{"sound", "cracks", "falls"};

    std::optional<Outcome> outcome; ///< none if a solve did not settle, and nothing is known to fall
    BlockGrid falling;              ///< the first blocks to come away
    BlockGrid cracked;              ///< those that stay, with a new crack
};

/// Runs the level without actions until something breaks or comes away, or all is at rest, so the answer is a run's.
/// Blocks that float make it fall, but are not among `falling`. It throws if it is cancelled.
Stability stabilityOf(Level level, Progress* progress = nullptr);

} // namespace corbel
