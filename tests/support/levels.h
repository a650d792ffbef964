#pragma once

#include "engine/simulation/stepping/simulation.h"

#include <functional>
#include <random>

namespace corbel::test {

/// Puts a level and its actions together, all moved by one offset, so that a test can be run again far from the origin.
class Stage {
public:
    explicit Stage(const Vec3& offset = Vec3(0));

    Stage& blocks(const Vec3& at, const Int3& count = Int3(1), const BlockKind& kind = {});
    /// Kept rubble: an array of blocks whose centre lies at `centre`.
    Stage& rubble(const Vec3& centre, const Quat& rotation, const Int3& count, const BlockKind& kind = {});
    /// A loose building of its own.
    Stage& loose(const Vec3& at, const Int3& count = Int3(1), BlockKind kind = {});
    Stage& link(const Link& link);
    Stage& entity(const Entity& entity);
    Stage& edit(TerrainEdit edit);
    Stage& act(int frame, Action::Operation operation);

    [[nodiscard]] Level& level() { return level_; }
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    /// A piece's centre of mass, without the offset.
    [[nodiscard]] Vec3 centreOf(const Piece& piece) const { return piece.pose.position - offset_; }

    /// The state after this many frames. `watch` sees each one.
    SimulationState run(int frames, const std::function<void(const SimulationState&)>& watch = {}) const;

private:
    Vec3 offset_;
    Level level_;
    std::vector<Action> actions_;
};

Stage classicStage(const Vec3& offset = Vec3(0));

BlockKind kindOf(MaterialId material, double size = 1, std::string_view shape = "cube");
MaterialId addUnbreakable(Level& level, MaterialId like = Stone);

std::vector<Event> eventsOf(const SimulationState& state, EventType type);

/// The deepest that any piece reaches into another, or under y = 0.
double deepestOverlap(const PieceSet& pieces);

/// The same numbers from the same seed with any standard library, which its distributions do not give.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    int whole(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<std::uint64_t>(most - least + 1));
    }
    double real(double least, double most) {
        return least + (most - least) * static_cast<double>(engine_() >> 11) * 0x1p-53;
    }
    bool chance(double share) { return real(0, 1) < share; }
    Vec3 point(const Box& box) {
        return Vec3{real(box.min.x, box.max.x), real(box.min.y, box.max.y), real(box.min.z, box.max.z)};
    }
    Vec3 direction() { return directionOr(point({Vec3(-1), Vec3(1)}), upward); }
    Shape shape();
    BlockKind kind(double chiselledShare);
    /// Tries this many blocks of any size, and keeps those that fit.
    BlockGrid blocks(const IntBox& cells, int tries, double chiselledShare = 0);
    Action::Operation operation(const Box& box);

private:
    std::mt19937_64 engine_;
};

/// Stone walls under plank floors, cut at the foot so that it falls toward -x, or if `isMirrored` toward +x.
Stage felledTower(int side, int storeys, const Vec3& offset = Vec3(0), bool isMirrored = false);
/// Of bricks and 3 m wide, cut so that it falls toward +x.
Stage felledChimney(int height);

/// A small building on rough ground, with actions of every kind in its first 60 frames.
Stage randomStage(std::uint64_t seed);

} // namespace corbel::test
