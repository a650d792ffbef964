#include "engine/light/roof_map.h"

#include <set>

namespace corbel {
namespace {

constexpr int cellsInTile = 2 * RoofMap::tileSide;

std::uint16_t heightShareOf(double y) {
    return static_cast<std::uint16_t>(
        std::clamp((y - limits::worldBottom) / (limits::worldTop - limits::worldBottom), 0.0, 1.0) * 0xffff);
}

} // namespace

RoofMap::Tile RoofMap::tileAt(const Int3& key) const {
    IntBox cells{key * cellsInTile, (key + 1) * cellsInTile};
    cells.min.y = BlockGrid::allCells().min.y;
    cells.max.y = BlockGrid::allCells().max.y;
    std::vector<std::uint16_t> roofs(std::size_t{cellsInTile} * cellsInTile);
    const auto raise = [&](const Cell& cell, double height) {
        std::uint16_t& roof = roofs[(cell.z - cells.min.z) * cellsInTile + cell.x - cells.min.x];
        roof = std::max(roof, heightShareOf(height));
    };
    blocks_.chunks().forEachIn(cells.coarser(BlockChunk::shift), [&](const Int3& chunkKey, const BlockChunk& chunk) {
        for (int z = 0; z < BlockChunk::side; ++z) {
            unsigned found = 0;
            for (int y = BlockChunk::side; y-- > 0; found |= chunk.row(y, z)) {
                for (unsigned bits = chunk.row(y, z) & ~found; bits != 0; bits &= bits - 1) {
                    const Int3 local(std::countr_zero(bits), y, z);
                    const Cell cell = chunkKey * BlockChunk::side + local;
                    raise(cell, chunk.entryAt(local).blockAt(cell).cell.y * cellSize);
                }
            }
        }
    });
    const auto raiseUnder = [&](const Block& block, const Pose& grid) {
        const Vec3 centre = grid.toWorld(block.centre());
        const Vec3 half = block.bounds().size() / 2.0;
        if (!block.kind.part.isBeam()) {
            cellsReachedBy(Box::around(centre, half * Vec3(1, 0, 1))).clipped(cells).forEach([&](const Cell& cell) {
                raise(cell, centre.y - 2 * half.y);
            });
        }
    };
    blocks_.forEachInPartsNear(columnThrough(toMetres(cells)), [&](const Block& block) { raiseUnder(block, {}); });
    for (const LooseShade& piece : pieces_) {
        if (piece.bounds.overlaps(toMetres(cells))) {
            std::ranges::for_each(*piece.blocks, [&](const Block& block) { raiseUnder(block, piece.grid); });
        }
    }
    // Only a square metre that is covered all over counts, so that eaves do not darken their walls.
    Tile tile{};
    for (std::size_t index = 0; index < tile.size(); ++index) {
        const std::size_t first = 2 * (index / tileSide * cellsInTile + index % tileSide);
        tile[index] =
            std::min({roofs[first], roofs[first + 1], roofs[first + cellsInTile], roofs[first + cellsInTile + 1]});
    }
    return tile;
}

void RoofMap::update(const BlockGrid& blocks, const std::vector<LooseShade>& pieces) {
    std::set<Int3, GridOrder> stale;
    const auto mark = [&](const Box& box) {
        gridCover(box, tileSide).forEach([&](const Int3& key) { stale.insert({key.x, 0, key.z}); });
    };
    blocks.chunks().forEachChange(blocks_.chunks(),
                                  [&](const Int3& key, const BlockChunk* before, const BlockChunk* after) {
                                      mark((after != nullptr ? after : before)->boundsAt(key).grown(-joiningGap));
                                  });
    for (const auto& [some, others] : {std::pair{&pieces, &std::as_const(pieces_)}, {&pieces_, &pieces}}) {
        for (const LooseShade& piece : *some) {
            if (std::ranges::find(*others, piece) == others->end()) {
                mark(piece.bounds);
            }
        }
    }
    blocks_ = blocks;
    pieces_ = pieces;
    for (const Int3& key : stale) {
        tiles_.edit()[key] = std::make_shared<Tile>(tileAt(key));
    }
}

} // namespace corbel
