#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/light/thin_walls.h"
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
    std::vector<std::uint8_t>
        shut; ///< for each cell, a bit by each face's index for the sides that let no light through
    std::vector<std::pair<Cell, CellWalls>> walls;

    Occluders(const Terrain& terrain, const BlockGrid& blocks, std::span<const LooseShade> pieces, const IntBox& box);

    [[nodiscard]] std::size_t indexOf(const Cell& cell) const {
        const Int3 local = cell - cells.min;
        return (static_cast<std::size_t>(local.y) * cells.size().z + local.z) * cells.size().x + local.x;
    }

    /// Whether light cannot go from a cell through this side, into the one beyond.
    [[nodiscard]] bool isShut(std::size_t from, Face side, std::size_t to) const {
        return ((shut[from] >> side.index() | shut[to] >> side.opposite().index()) & 1) != 0;
    }

private:
    void addChiselled(const Block& block, unsigned filledSides);
    /// A cell that a thin wall passes through takes light only from the side that its centre is on.
    void addWalls(const BlockGrid& blocks);
    void addGround(const Terrain& terrain);
    /// For a block that does not lie on the cells. A beam is too thin to keep light out.
    void addAskew(const Block& block, const Pose& grid);
};

} // namespace corbel
