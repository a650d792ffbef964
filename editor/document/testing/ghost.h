#pragma once

#include "editor/document/modes/playback.h"

namespace corbel {

/// The run of another version of the level, kept at the frame that is shown.
class Ghost {
public:
    Ghost(const Level& level, const Scenario& scenario) : playback_(level, scenario) {}

    [[nodiscard]] const Playback& playback() const { return playback_; }

    /// Takes in what has arrived, and asks for `frame` unless an earlier request is still being worked on.
    void follow(int frame) {
        playback_.advance(0);
        if (!playback_.isWaiting()) {
            playback_.seek(frame);
        }
        // Nobody hears or reads these.
        playback_.takeEffects();
        playback_.takeWarnings();
    }

private:
    Playback playback_;
};

} // namespace corbel
