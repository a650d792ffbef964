#pragma once

#include "engine/math/box_tree.h"
#include "engine/simulation/state/simulation_state.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// What debris and dust meet in one frame. They pass through small pieces that move fast, which no eye could follow.
class Surroundings {
public:
    /// They move in every frame, but look ahead for blocks only once in so many.
    static constexpr int stride = 5;

    struct Hit {
        double distance;
        Vec3 normal;
        PieceId holder; ///< or `standingBlocksId`
    };

    Surroundings(const SimulationState& state, const MaterialTable& materials, GroundField& ground)
        : state_(state), materials_(materials), ground_(ground), wind_(state.forcing.windVelocityIn(state.frame)) {}

    [[nodiscard]] const SimulationState& state() const { return state_; }
    [[nodiscard]] const MaterialTable& materials() const { return materials_; }
    [[nodiscard]] GroundField& ground() const { return ground_; }
    [[nodiscard]] const Vec3& wind() const { return wind_; }
    [[nodiscard]] bool looksAhead() const { return state_.frame % stride == 0; }
    [[nodiscard]] bool isUnderWater(const Vec3& point) const { return point.y < state_.terrain.water(); }

    /// At blocks, standing or loose.
    std::optional<Hit> cast(const Ray& ray, double reach);
    /// Only at those that can shut a room in: what stands, and large pieces that fall.
    std::optional<Hit> castAtWalls(const Ray& ray, double reach);

private:
    /// Some of the falling pieces, found by place.
    struct Index {
        std::vector<PieceId> ids;
        BoxTree tree;
    };

    void castAtPiece(PieceId id, const Ray& ray, double& reach, std::optional<Hit>& nearest) const;
    /// It makes the index of those that are `wanted`, if there is none yet.
    void castAtFalling(std::optional<Index>& index, bool (*wanted)(const Piece&), const Ray& ray, double reach,
                       std::optional<Hit>& nearest) const;

    const SimulationState& state_;
    const MaterialTable& materials_;
    GroundField& ground_;
    Vec3 wind_;
    std::optional<Index> large_;
    std::optional<Index> slow_;
};

} // namespace corbel
