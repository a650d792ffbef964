#pragma once

#include "editor/document/modes/simulation_thread.h"
#include "engine/core/error.h"
#include "engine/runtime/aftermath/aftermath.h"

namespace corbel {

/// A simulation as the window runs it: played at some speed, paused, stepped and scrubbed. Only `wait` waits for the
/// simulation; until a frame arrives, the last one stays.
class Playback {
public:
    Playback(const Level& level, const Scenario& scenario, std::size_t historyBytes = History::defaultBudget);

    [[nodiscard]] const SimulationState& state() const { return state_; }
    [[nodiscard]] const RunRecord& record() const { return record_; }
    /// Of that state's pieces, once the first frame has arrived.
    [[nodiscard]] const std::optional<PieceMeshes>& meshes() const { return meshes_; }
    [[nodiscard]] const BrokenStanding& brokenStanding() const { return brokenStanding_; }
    /// The pieces of the frame before, and how far on from it to draw them.
    [[nodiscard]] const PieceSet& earlierPieces() const { return earlier_; }
    [[nodiscard]] double blend() const { return playing_ ? std::min(owed_, 1.0) : pausedBlend_; }
    /// For a film in slow motion. It holds while paused.
    void setBlend(double blend) { pausedBlend_ = blend; }
    /// Of the last step in which something moved.
    [[nodiscard]] double stepMilliseconds() const { return stepMilliseconds_; }

    /// Whether a frame was asked for that has not arrived.
    [[nodiscard]] bool isWaiting() const { return wanted_.has_value(); }
    /// The frame that is shown, or about to be.
    [[nodiscard]] int frame() const { return wanted_.value_or(state_.frame); }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);
    /// While a clock runs, a world at rest is not over.
    void setClockRunning(bool running);
    /// Whether it plays on in a world at rest until the dust has settled.
    void setLingering(bool lingers) { lingers_ = lingers; }
    /// Playing stops after a step with such an event, which `pausedBy` then names.
    void pauseOn(std::optional<EventType> type) { pauseOn_ = type; }
    [[nodiscard]] std::optional<EventIndex> pausedBy() const { return pausedBy_; }

    /// Takes in a frame that was asked for, or plays on by this much simulated time. If the steps cannot keep up, it
    /// only slows down. It pauses once all is at rest and no action is left.
    void advance(double seconds);
    /// Pauses and asks for a frame.
    void seek(int frame);
    /// Records an action at the frame that is shown, and asks for the next so that it shows. A run that has only
    /// stopped because all was at rest plays on. One that the user has paused stays so.
    void act(Action::Operation operation);
    /// As `record` will have them, once the frames that were asked for have arrived.
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    /// Whether an action now would replace any that came later.
    [[nodiscard]] bool hasLaterActions() const { return !actions_.empty() && actions_.back().frame > state_.frame; }
    /// Blocks until the frame that was asked for is shown.
    void wait();

    /// The run up to this frame, with expectations that it meets. Not while waiting.
    [[nodiscard]] Scenario asScenario(std::string name) const;

    /// Whether all is at rest, and no action is left.
    [[nodiscard]] bool isOver() const;
    /// The one that it began with.
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    /// Each is of the steps that were shown since the last call.
    std::vector<Problem> takeWarnings() { return std::exchange(warnings_, {}); }
    std::vector<EffectEvent> takeEffects() { return std::exchange(effects_, {}); }
    [[nodiscard]] const std::vector<EffectEvent>& effects() const { return effects_; }

private:
    bool showNext(bool waits);
    void pauseIfDue(std::size_t firstNewEvent);

    SimulationThread thread_;
    Scenario scenario_;
    std::vector<Action> actions_;
    SimulationState state_;
    std::optional<PieceMeshes> meshes_;
    BrokenStanding brokenStanding_;
    RunRecord record_;
    PieceSet earlier_;
    std::vector<EffectEvent> effects_;
    std::vector<Problem> warnings_;
    std::optional<int> wanted_ = 0;
    bool playing_ = false;
    bool hasRunOut_ = false; ///< it was playing, and stopped by itself
    bool isClockRunning_ = false;
    bool lingers_ = false;
    double pausedBlend_ = 1;
    double owed_ = 0; ///< frames
    double stepMilliseconds_ = 0;
    std::optional<EventType> pauseOn_;
    std::optional<EventIndex> pausedBy_;
};

} // namespace corbel
