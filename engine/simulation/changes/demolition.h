#pragma once

#include "engine/blocks/parts/bundles.h"
#include "engine/simulation/changes/charge_finder.h"
#include "engine/simulation/changes/step_context.h"
#include "engine/simulation/state/simulation_state.h"
#include "engine/simulation/ties/tie_finder.h"

namespace corbel {

/// The one place where a step changes blocks, joints and pieces. Each change logs its events and wakes the rubble that
/// it affects. Blocks that may have lost their support are queued, and `dropFloating` checks them all at once.
class Demolition {
public:
    Demolition(SimulationState& state, StepContext& context)
        : state_(state), context_(context), materials_(context.level.materials) {}

    [[nodiscard]] const SimulationState& state() const { return state_; }
    [[nodiscard]] const Level& level() const { return context_.level; }
    [[nodiscard]] const Settings& settings() const { return context_.settings; }
    [[nodiscard]] const MaterialTable& materials() const { return materials_; }
    [[nodiscard]] const Progress* progress() const { return context_.progress; }
    /// Each subject changes its own part of the state.
    ThingStates& things() { return state_.things; }
    LoadState& loads() { return state_.loads; }
    Forcing& forcing() { return state_.forcing; }
    Collapses& collapses() { return state_.collapses; }
    /// For its motion and the forces on it.
    Piece& editPiece(PieceId id) { return state_.pieces.edit(id); }
    void editFalling(const std::function<void(std::size_t, Piece&)>& change) { state_.pieces.editFalling(change); }
    [[nodiscard]] const GraphMender& graphs() const { return context_.graphs; }
    GraphMender& graphs() { return context_.graphs; }
    Sway& lastSway() { return context_.lastSway; }
    /// That of a standing block.
    CollapseId collapseOf(const Block& block) { return state_.collapses.rootOf(context_.origins.of(block)); }
    /// It holds until the pieces move.
    ChargeFinder& charges() { return charges_; }
    /// As they are now.
    StaticWorld& staticWorld();
    EventIndex log(Event event);
    /// What a piece's next event follows from.
    [[nodiscard]] Cause causeOfMotion(PieceId id) const;

    /// The blocks join a building that one of them touches, for choice one that can be edited, or else start their own.
    void place(std::span<const Block> blocks, const Cause& cause);
    /// They start a building of their own, whatever they touch.
    void placeApart(std::span<const Block> blocks, const Cause& cause);
    void reshape(const Block& block, Shape shape, const Cause& cause);
    /// Splits a standing bundle so that the picked blocks can go. Returns the parts that they make.
    std::vector<Block> unbundle(const Block& bundle, const BlockTest& isPicked);
    /// The same for those of a piece that come near a box in the world. It is about to be split.
    std::vector<Block> unbundle(PieceId id, const Box& near, const BlockTest& isPicked);
    void breakStanding(const Block& block, const Cause& cause);
    void damageStanding(const Block& block, double amount, const Cause& cause);
    /// Of a piece, or without one of the standing blocks. Returns whether any of them was stronger until now.
    bool breakJoints(std::optional<PieceId> piece, std::span<const JointStates::Pair> joints, JointState state);
    void editTerrain(const TerrainEdit& edit, const Cause& cause);

    /// Makes a falling piece of blocks that stand in the grid `gridPose`.
    PieceId launch(std::vector<Block> blocks, const Pose& gridPose, Cause cause);
    /// Makes a falling piece of joined standing blocks, which are in grid order.
    void tearOut(const std::vector<Block>& group, const Cause& cause, const Parting& parting = {});
    /// Splits what is left into its joined groups, each in the same pose. `broken` is in grid order. Any `parts` come
    /// away as they are, and get the first ids.
    void breakOff(PieceId id, const std::vector<Block>& broken, const Cause& cause,
                  std::vector<std::vector<Block>> parts = {});
    /// Replaces a piece by parts of it, each in the same pose and moving as it did there.
    void split(PieceId id, std::vector<std::vector<Block>> groups, const Cause& cause, const Parting& parting = {});
    /// Adds `amounts[i]` to the piece's `i`th block.
    void damagePiece(PieceId id, const std::vector<double>& amounts, const Cause& cause);
    void accelerate(PieceId id, const Vec3& velocity, const Vec3& spin);
    /// Wakes the piece, if it is rubble, and all rubble that it touches.
    void wakeHeap(PieceId id, const Cause& cause);
    void noteWoken(PieceId id, const Cause& cause);
    void lose(PieceId id);
    /// Takes a tool's piece out of the world. It is not counted as lost.
    void haulAway(PieceId id, const Cause& cause);
    void noteBuriedThrow(const Vec3& at) { state_.buriedThrows.append({state_.frame, at}); }
    /// Whether a piece at rest reaches into a standing one or a piece, or has its centre in the ground.
    bool isBuried(PieceId id);

    void queueSupportCheck(const Block& block, const Cause& cause);
    /// Under rules with loads, its building will be solved again.
    void disturb(const Disturbance& change);
    /// The load on an anchor's block has changed: its building is solved again, or its piece wakes.
    void disturb(const Anchor& anchor, const Cause& cause);
    /// Turns each floating group among the queued blocks into a piece. The blocks outside `within` stay queued.
    void dropFloating(const Box& within = Box::around(Vec3(0), Vec3(std::numeric_limits<double>::max())));
    /// A piece that was about to rest may just have lost what carried it, and needs some frames to show that.
    void restartSleepTimers();
    /// Takes the pieces as a step of the physics left them. `moved` are those that took part.
    void keepMotion(const PieceSet& after, std::span<const PieceId> moved,
                    std::span<const std::pair<PieceId, PieceId>> meetings);

private:
    BuildingId buildingFor(std::span<const Block> blocks);
    BuildingId startBuilding() { return level().buildings.nextId() + state_.placedBuildings++; }
    void placeIn(BuildingId building, std::span<const Block> blocks, const Cause& cause);
    void addStanding(const Block& block, const Cause& cause);
    void removeStanding(const Block& block);
    void wakeRubbleAt(const Block& block, const Cause& cause);
    /// Drops the ties to standing blocks that have gone, and wakes what hung on them.
    void releaseTies();
    void detach(std::vector<Block> group, const Cause& cause);

    /// A piece has gone and left no parts, so the blocks that it weighed on are solved again.
    void releaseReaction(PieceId id, const Cause& cause);

    SimulationState& state_;
    StepContext& context_;
    const MaterialTable& materials_;
    ChargeFinder charges_{state_};
    std::vector<std::pair<Block, Cause>> supportChecks_;
    std::optional<Cause> lastBreak_; ///< of a standing block, since ties were last released
    std::vector<Box> vacated_;       ///< where something was taken away, since the sleep timers were last restarted
};

} // namespace corbel
