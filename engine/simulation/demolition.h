#pragma once

#include "engine/physics/contacts/static_world.h"
#include "engine/simulation/rule_set.h"
#include "engine/simulation/simulation_state.h"
#include "engine/simulation/things/charge_finder.h"

namespace corbel {

/// The changes that one step makes to a state, other than motion. Each logs its events and wakes the rubble that it
/// affects. Blocks that may have lost their support are queued, and `dropFloating` checks them all at once.
class Demolition {
public:
    Demolition(SimulationState& state, const Level& level, const RuleSet& rules, StaticWorld& staticWorld,
               const Progress* progress, bool resumesRun = false)
        : state_(state), rules_(rules), buildings_(level.buildings), materials_(level.materials),
          staticWorld_(staticWorld), progress_(progress), resumesRun_(resumesRun) {}

    [[nodiscard]] const SimulationState& state() const { return state_; }
    /// For what a set of rules keeps there.
    SimulationState& editState() { return state_; }
    [[nodiscard]] const RuleSettings& settings() const { return rules_.settings(); }
    [[nodiscard]] const MaterialTable& materials() const { return materials_; }
    [[nodiscard]] const Progress* progress() const { return progress_; }
    /// Whether the level is a kept result whose rubble is known to be in balance.
    [[nodiscard]] bool resumesRun() const { return resumesRun_; }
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
    void breakStanding(const Block& block, const Cause& cause);
    void damageStanding(const Block& block, double amount, const Cause& cause);
    /// The same block twice is its joint with the ground.
    void crack(const Block& a, const Block& b, const Vec3& at, const Load& load, const Cause& cause);
    void editTerrain(const TerrainEdit& edit, const Cause& cause);

    /// Makes a falling piece of blocks that stand in the grid `gridPose`.
    PieceId launch(std::vector<Block> blocks, const Pose& gridPose, Cause cause);
    /// Makes a falling piece of joined standing blocks, which are in grid order.
    void tearOut(const std::vector<Block>& group, const Cause& cause);
    /// Splits what is left into its joined groups, each in the same pose. `broken` is in grid order.
    void breakOff(PieceId id, const std::vector<Block>& broken, const Cause& cause);
    /// Replaces a piece by parts of it, each in the same pose and moving as it did there.
    void split(PieceId id, std::vector<std::vector<Block>> groups, const Cause& cause);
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
    void markLoadsDirty(const Disturbance& change);
    /// Turns each floating group among the queued blocks into a piece.
    void dropFloating();

private:
    BuildingId buildingFor(std::span<const Block> blocks);
    BuildingId startBuilding() { return buildings_.nextId() + state_.placedBuildings++; }
    void placeIn(BuildingId building, std::span<const Block> blocks, const Cause& cause);
    void addStanding(const Block& block, const Cause& cause);
    void removeStanding(const Block& block);
    void wakeRubbleAt(const Block& block, const Cause& cause);
    void detach(std::vector<Block> group, const Cause& cause);

    SimulationState& state_;
    const RuleSet& rules_;
    const BuildingList& buildings_;
    const MaterialTable& materials_;
    StaticWorld& staticWorld_;
    const Progress* progress_;
    bool resumesRun_;
    ChargeFinder charges_{state_};
    std::vector<std::pair<Block, Cause>> supportChecks_;
    bool removedAny_ = false;
};

} // namespace corbel
