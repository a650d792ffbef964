#pragma once

#include "editor/document/modes/mode.h"

namespace corbel {

class Session;

/// Shows a simulation of a copy of the level, and turns changes into actions in it.
class RunMode : public Mode {
public:
    RunMode(Session& session, std::unique_ptr<Playback> playback) : session_(session), playback_(std::move(playback)) {}

    Playback* playback() final { return playback_.get(); }
    WorldView world() final;
    BlockGrid shownPartOf(const BlockGrid& blocks, ShownBlocks& /*cache*/) final { return blocks; }
    Level levelNow() final;
    [[nodiscard]] bool isEditable(const Block& /*block*/) const final { return true; }
    /// Each is one action. What cannot be done leaves a notice.
    void act(Action::Operation operation);
    void place(const BlockRun& run);
    void erase(const BlockRun& run);
    void eraseLoose(const RayHit& aim) final;

    /// Goes back to frame 0, and forgets what was done since.
    virtual void restart() = 0;
    /// Lets this much real time pass, and returns how much simulated time that is. Footsteps go to `heard`.
    virtual double advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& heard) = 0;
    /// For the mode that takes over this run.
    std::unique_ptr<Playback> releasePlayback() { return std::move(playback_); }

protected:
    [[nodiscard]] Session& session() const { return session_; }
    void replacePlayback(std::unique_ptr<Playback> playback) { playback_ = std::move(playback); }

private:
    Session& session_;
    std::unique_ptr<Playback> playback_;
};

/// For testers: it runs the chosen scenario at any speed, and keeps a long history.
class SimulateMode final : public RunMode {
public:
    using RunMode::RunMode;

    [[nodiscard]] ModeKind kind() const override { return ModeKind::Simulate; }
    void restart() override;
    double advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& heard) override;
};

} // namespace corbel
