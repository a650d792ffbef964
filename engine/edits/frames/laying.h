#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// Finds the moves that lay some blocks along a path, or along a face of another building. Their front is the side that
/// looks along z in their own frame, after `quarterTurns`.
class Laying {
public:
    /// There is at least one block.
    Laying(const BlockGrid& blocks, int quarterTurns);

    /// With the front to the nearest path, and as near to `point` as the verge allows. From a point on the path it
    /// goes onto its middle. None if no path is near.
    [[nodiscard]] std::optional<GridMove> alongPath(const Vec3& point, GroundField& ground) const;
    /// With its back to a wall, or on top of a floor.
    [[nodiscard]] GridMove alongFace(const Block& block, Face face, const Vec3& point, GroundField& ground) const;

private:
    /// So that no corner of its foot floats.
    [[nodiscard]] double groundUnder(const Frame& place, GroundField& ground) const;

    GridMove straight_; ///< takes it onto the world's grid, around the origin
    Box foot_;          ///< its lowest metre, after that. Eaves and beams do not count.
};

} // namespace corbel
