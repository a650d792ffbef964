#pragma once
#include "editor/document/session.h"
#include "editor/tools/brush.h"
#include "editor/tools/preview.h"

namespace corbel {

/// The delays that the wheel and the strip of time can set, in seconds.
namespace gear {
constexpr double delayStep = 0.25;
constexpr double longestDelay = 10;
} // namespace gear

/// The tools for demolition, as the player holds them. Only while the brush has one of them.
class GearTools {
public:
    GearTools(Session& session, Brush& brush) : session_(session), brush_(brush) {}

    /// Those that the challenge gives, or in free play all.
    [[nodiscard]] std::vector<Gear> kit() const;
    /// None in free play, where nothing is counted.
    [[nodiscard]] std::optional<int> left(Gear gear) const { return game().left(gear, state()); }
    [[nodiscard]] int primedCharges() const { return Game::primedCharges(state()); }
    [[nodiscard]] bool awaitsOrdeal() const { return game().awaitsOrdeal(state()); }
    [[nodiscard]] bool isCarrying() const { return state().things.gear.hold.has_value(); }

    /// Each of these three acts, or says why not. They are for when no frame is awaited.
    void useTool();
    /// Puts down what is carried, or else fires the charges.
    void useSecond();
    void fireCharges() { act(game().fire(state())); }

    /// Sets the delay of the next charge, or takes the next tool.
    void scroll(int notches);
    void takeNext(int by);
    /// Keeps what is carried before the player's eyes.
    void advance(double seconds);
    Preview preview();

private:
    [[nodiscard]] Gear gear() const { return brush_.gear.value_or(Gear::Sledgehammer); }
    [[nodiscard]] Game& game() const { return *session_.mode().game(); }
    [[nodiscard]] const SimulationState& state() const { return session_.playback()->state(); }
    [[nodiscard]] ToolUse toolUse() const;
    /// Returns false, and leaves a notice, for one that cannot be done.
    bool act(const Result<Action::Operation>& operation);

    Session& session_;
    Brush& brush_;
    double sinceUse_ = 10;
};

} // namespace corbel
