#pragma once

#include "engine/math/box_tree.h"
#include "engine/simulation/changes/demolition.h"
#include <map>

namespace corbel {

/// The damage that a blast does to blocks, where they are behind neither a bank of ground nor blocks that hold. Under
/// the classic rules nothing shelters, and a block of any size takes what reaches its centre.
class BlastField {
public:
    /// It takes the shelters as they are now.
    BlastField(const BlastAction& blast, Demolition& demolition);

    /// Its volume times the mean of the blast's strength over it.
    [[nodiscard]] double damageTo(const Block& block, const Pose& grid = {}) const;
    /// Whether so much breaks a block, with what it has taken before.
    [[nodiscard]] bool breaks(const Block& block, double amount, const DamageMap& earlier) const;

private:
    /// The blocks of one structure that hold.
    struct Shelter {
        Pose grid;
        BlockGrid blocks;
    };

    void findShelters(const SimulationState& state);
    [[nodiscard]] double damageInTheOpen(const Block& block, const Pose& grid) const;
    [[nodiscard]] Vec3 nearestPointOf(const Block& block, const Pose& grid) const;
    [[nodiscard]] bool isSheltered(const Vec3& point) const;
    [[nodiscard]] bool isInShadowOfGround(const Vec3& point) const;
    [[nodiscard]] bool isBehindGround(const Vec3& point) const;

    BlastAction blast_;
    const MaterialTable& materials_;
    GroundField& ground_;
    bool isClassic_;
    std::vector<Shelter> shelters_; ///< one for each piece within reach, and last that of the standing blocks
    BoxTree pieceBounds_;
    mutable std::map<std::array<int, 4>, bool> shadows_; ///< by the side and the place of a cube
};

} // namespace corbel
