#include "engine/light/occluders.h"

#include "engine/meshing/chisel_mesher.h"
#include "engine/meshing/surface_cells.h"

namespace corbel {
namespace {

/// A bit, by the face's index, for each side of a shape's cube that the shape fills.
unsigned filledSidesOf(Shape shape) {
    const BlockGrid alone(std::array{Block{Cell(0), {.side = 1, .shape = shape}}});
    unsigned sides = 0;
    for (const Face face : allFaces) {
        sides |= coversSide(alone, Cell(0), face) ? 1U << face.index() : 0;
    }
    return sides;
}

} // namespace

Occluders::Occluders(const Terrain& terrain, const BlockGrid& blocks, std::span<const LooseShade> pieces,
                     const IntBox& box)
    : cells(box), fillings(static_cast<std::size_t>(box.size().x) * box.size().y * box.size().z),
      shut(fillings.size()) {
    addGround(terrain);
    std::map<Shape, unsigned> filled;
    blocks.forEachIn(cells, [&](const Block& block) {
        const Shape shape = block.kind.shape;
        block.cells().clipped(cells).forEach(
            [&](const Cell& cell) { fillings[indexOf(cell)] = shape.isCube() ? Filling::Solid : Filling::Chiselled; });
        if (!shape.isCube()) {
            addChiselled(block, filled.contains(shape) ? filled[shape] : filled[shape] = filledSidesOf(shape));
        }
    });
    blocks.forEachInPartsNear(toMetres(cells), [&](const Block& block) { addAskew(block, {}); });
    for (const LooseShade& piece : pieces) {
        if (piece.bounds.overlaps(toMetres(cells))) {
            std::ranges::for_each(*piece.blocks, [&](const Block& block) { addAskew(block, piece.grid); });
        }
    }
    addWalls(blocks);
}

/// The top of a sloping roof and the attic under it lie in the same cells.
void Occluders::addChiselled(const Block& block, unsigned filledSides) {
    for (const Face face : allFaces) {
        if ((filledSides >> face.index() & 1) != 0) {
            block.cellsBeyond(face).moved(-face.step()).clipped(cells).forEach([&](const Cell& cell) {
                shut[indexOf(cell)] |= 1U << face.index();
            });
        }
    }
}

void Occluders::addWalls(const BlockGrid& blocks) {
    walls = thinWallsIn(blocks, cells);
    const auto isSolidAt = [&](const Vec3& point) {
        return cells.contains(cellAt(point)) && fillings[indexOf(cellAt(point))] == Filling::Solid;
    };
    // A plane with something solid on one side, such as the top of a doorstep, parts no two lights.
    for (auto& [cell, near] : walls) {
        const Vec3 centre = toMetres(cell) + cellSize / 2;
        const Mat3 axes = near.axes();
        for (int axis = 0; axis < 3 && !isSolidAt(centre); ++axis) {
            const Vec3& way = axes[axis];
            const Vec3 plane = centre + way * near.offsetOf(axis);
            near.planes[axis] =
                isSolidAt(plane + way * cellSize) || isSolidAt(plane - way * cellSize) ? 0 : near.planes[axis];
        }
    }
    for (const auto& [cell, near] : walls) {
        const std::size_t index = indexOf(cell);
        if (fillings[index] != Filling::Loose) {
            continue;
        }
        bool isReached = false;
        for (const Face face : allFaces) {
            const Cell next = cell + face.step();
            if (near.hides(toMetres(face.step()))) {
                shut[index] |= 1U << face.index();
            } else {
                isReached = isReached || (cells.contains(next) && fillings[indexOf(next)] < Filling::Loose);
            }
        }
        fillings[index] = isReached ? Filling::Loose : Filling::Solid;
    }
}

void Occluders::addGround(const Terrain& terrain) {
    SampleGrid grid(cells.min / 2, cells.size() / 2 + 1);
    terrain.sample(grid);
    IntBox{Int3(0), cells.size() / 2}.forEach([&](const Int3& metre) {
        std::array<float, 8> corners{};
        for (int i = 0; i < 8; ++i) {
            corners[i] = grid.at(metre + cellCorner(i));
        }
        const auto [least, most] = std::ranges::minmax(corners);
        for (int i = 0; i < 8 && most > 0; ++i) {
            // The density at the centre of the cell in corner i.
            const float centre = least > 0
                                     ? 1
                                     : 27 * corners[i] + 9 * (corners[i ^ 1] + corners[i ^ 2] + corners[i ^ 4]) +
                                           3 * (corners[i ^ 3] + corners[i ^ 5] + corners[i ^ 6]) + corners[i ^ 7];
            fillings[indexOf(cells.min + 2 * metre + cellCorner(i))] = centre > 0 ? Filling::Solid : Filling::Air;
        }
    });
}

void Occluders::addAskew(const Block& block, const Pose& grid) {
    if (block.kind.part.isBeam()) {
        return;
    }
    // With this much more, a slanted wall half a metre thick leaves no gaps between its cells. A thinner one counts as
    // that.
    constexpr double margin = 0.05;
    const Box own = Box::around(Vec3(0), max(block.kind.extent(), cellSize) / 2.0 + margin);
    const Pose pose = grid.carrying(block.pose());
    const Mat3 axes = mat3_cast(pose.rotation);
    cellsReachedBy(own.placed(pose)).clipped(cells).forEach([&](const Cell& cell) {
        if (own.contains((toMetres(cell) + cellSize / 2 - pose.position) * axes)) {
            fillings[indexOf(cell)] = std::max(fillings[indexOf(cell)], Filling::Loose);
        }
    });
}

} // namespace corbel
