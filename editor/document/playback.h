#pragma once

#include "engine/simulation/history.h"

namespace corbel {

/// A simulation as the window runs it: played at some speed, paused, stepped and scrubbed.
class Playback {
public:
    Playback(const Level& level, const Scenario& scenario);

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const SimulationState& state() const { return history_.state(); }
    /// The pieces of the frame before, and how far on from it to draw them.
    [[nodiscard]] const PieceSet& earlierPieces() const { return earlier_; }
    [[nodiscard]] double blend() const { return playing_ ? owed_ : 1; }
    /// Of the last step in which something moved.
    [[nodiscard]] double stepMilliseconds() const { return stepMilliseconds_; }

    [[nodiscard]] bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);

    /// Plays on by this much simulated time. If the steps take too long it drops the rest, so that the window stays
    /// alive and only slows down. It pauses once all is at rest and no action is left.
    void advance(double seconds);
    /// Pauses and goes to a frame.
    void seek(int frame);
    /// Records an action at this frame, takes one step so that it shows, and plays on if anything was playing or at
    /// rest.
    void act(Action::Deed deed);

    /// The run up to this frame, with expectations that it meets.
    [[nodiscard]] Scenario asScenario(std::string name) const;

private:
    void step();
    [[nodiscard]] bool isOver() const;

    History history_;
    PieceSet earlier_;
    bool playing_ = false;
    double owed_ = 0; ///< frames
    double stepMilliseconds_ = 0;
};

} // namespace corbel
