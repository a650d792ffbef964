#pragma once

#include "engine/core/error.h"
#include "engine/runtime/effect_events.h"
#include "engine/runtime/embedding/piece_names.h"
#include "engine/runtime/game/planning.h"
#include "engine/runtime/world_view.h"
#include "engine/simulation/stepping/history.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// A level that runs inside another program. Without history it keeps only what later frames need.
class EmbeddedRun {
public:
    /// `scripted` happen at their frames, whatever else is done.
    EmbeddedRun(Level level, std::vector<Action> scripted, std::size_t historyBytes);

    [[nodiscard]] const Level& level() const { return history_.simulation().level(); }
    [[nodiscard]] const SimulationState& state() const { return history_.state(); }
    [[nodiscard]] WorldView world() const { return WorldView::of(state(), level().materials); }
    GroundField& ground();

    [[nodiscard]] const PieceNames& names() const { return names_; }
    [[nodiscard]] std::optional<PieceId> pieceNamed(std::uint64_t name) const;

    /// It happens in the next step. After a seek, it replaces what was done from this frame on.
    Result<void> act(Action::Operation operation);
    /// Whether it would find anything to act on in this frame.
    [[nodiscard]] bool wouldAct(const Action::Operation& operation) const;
    /// Those that it has been given for the next step.
    [[nodiscard]] int pendingUsesOf(Gear gear) const;

    void setObserver(History::Observer observer) { history_.setObserver(std::move(observer)); }
    void step();
    /// What the last step logged, as indices of the state's events, and its dust and noise.
    [[nodiscard]] std::pair<EventIndex, EventIndex> lastEvents() const;
    [[nodiscard]] std::vector<EffectEvent> lastEffects() const;

    /// Of a piece that was there in the last step, even if that broke it. It is 0 if that also made it.
    [[nodiscard]] double lastMassOf(PieceId id) const;

    /// The frames that it can seek to.
    [[nodiscard]] int firstFrame() const { return hasHistory_ ? history_.firstFrame() : state().frame; }
    [[nodiscard]] int lastFrame() const { return history_.furthest().frame; }
    void seek(int frame);
    /// Forgets what was done from this frame on.
    void dropFuture();
    /// The same, and the scripted actions of later frames too.
    void dropScript();
    /// Runs other actions in place of all that it has, up to a frame. It needs the history from where they differ.
    Result<void> replan(const Replan& replan);
    /// All that it still knows of.
    [[nodiscard]] const std::vector<Action>& actions() const { return history_.simulation().actions(); }

    [[nodiscard]] std::string snapshot() const;
    /// If it fails, nothing has changed.
    Result<void> restore(std::string_view bytes);

private:
    [[nodiscard]] std::span<const Action> actionsToCome() const;
    [[nodiscard]] bool isPastLimit(const Action::Operation& operation) const;

    std::vector<Action> scripted_;
    bool hasHistory_;
    History history_;
    SimulationState start_; ///< as authored, which snapshots are differences from
    /// Of the frame before the last step, only what its effects follow from. Copying all would slow that step.
    SimulationState before_;
    bool hasStepped_ = false;
    PieceNames names_;
    GroundField ground_;
};

} // namespace corbel
