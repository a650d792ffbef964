#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/terrain/terrain.h"

namespace corbel {

/// A large piece that lies still enough to keep light out.
struct LooseShade {
    std::shared_ptr<const std::vector<Block>> blocks;
    Pose grid;
    Box bounds;

    bool operator==(const LooseShade& other) const {
        return blocks == other.blocks && grid.position == other.grid.position && grid.rotation == other.grid.rotation;
    }
};

/// The surface of a chiselled block or of a piece lies inside its cells, so those take light in, but pass none on to
/// the air.
enum class Filling : std::uint8_t { Air, Chiselled, Loose, Solid };

/// What fills each cell of a box, in grid order. The box's corners must lie on whole metres.
struct Occluders {
    IntBox cells;
    std::vector<Filling> fillings;

    Occluders(const Terrain& terrain, const BlockGrid& blocks, std::span<const LooseShade> pieces, const IntBox& box);

    [[nodiscard]] std::size_t indexOf(const Cell& cell) const {
        const Int3 local = cell - cells.min;
        return (static_cast<std::size_t>(local.y) * cells.size().z + local.z) * cells.size().x + local.x;
    }

private:
    void addGround(const Terrain& terrain);
    /// For a block that does not lie on the cells. A beam is too thin to keep light out.
    void addAskew(const Block& block, const Pose& grid);
};

} // namespace corbel
