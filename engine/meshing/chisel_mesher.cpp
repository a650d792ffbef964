#include "engine/meshing/chisel_mesher.h"

#include "engine/blocks/shape_geometry.h"

namespace corbel {
namespace {

/// All here is in the metres that a block would take up in the world's own grid, counted from a cell nearby.
Box cubeOf(const Block& block, const Cell& origin) {
    return toMetres(block.cells().moved(-origin));
}

bool holdsPoint(const Box& cube, const ShapeForm& form, const Vec3& point) {
    return form.contains((point - cube.centre()) / (cube.size() / 2.0), 1e-7);
}

/// A facet in the cube's side is hidden if, cell by cell, the shape beyond holds all of it.
bool isCovered(const BlockGrid& blocks, const Block& block, const Facet& facet, Face side) {
    bool covered = true;
    block.cellsBeyond(side).forEach([&](const Cell& cell) {
        const std::optional<Block> neighbour = blocks.at(cell);
        if (!covered || (neighbour && neighbour->kind.shape.isCube())) {
            return;
        }
        Polygon inCell;
        Polygon scratch;
        const Box cube = cubeOf(block, cell);
        for (const Vec3& corner : facet.corners) {
            inCell.push_back(cube.centre() + corner * cube.size() / 2.0);
        }
        const Box square{Vec3(0), Vec3(cellSize)};
        for (const int axis : {side.u(), side.v()}) {
            clipPolygon(inCell, {Vec3(axisStep(axis)), square.max[axis]}, 1e-8, scratch);
            clipPolygon(scratch, {Vec3(axisStep(axis, -1)), -square.min[axis]}, 1e-8, inCell);
        }
        covered = inCell.size() < 3 || (neighbour && std::ranges::all_of(
                                                         inCell,
                                                         [&](const Vec3& point) {
                                                             return holdsPoint(cubeOf(*neighbour, cell),
                                                                               ShapeForm(neighbour->kind.shape), point);
                                                         }));
    });
    return covered;
}

} // namespace

bool coversSide(const BlockGrid& blocks, const Cell& cell, Face side) {
    const std::optional<Block> block = blocks.at(cell);
    if (!block || block->kind.shape.isCube()) {
        return block.has_value();
    }
    const ShapeForm form(block->kind.shape);
    const Cell low = max(side.step(), 0);
    const Int3 u = axisStep(side.u());
    const Int3 v = axisStep(side.v());
    return std::ranges::all_of(std::array{low, low + u, low + v, low + u + v}, [&](const Cell& corner) {
        return holdsPoint(cubeOf(*block, cell), form, toMetres(corner));
    });
}

unsigned hiddenSidesOf(const BlockGrid& blocks, const Block& block, const ShapeGeometry& geometry) {
    unsigned hidden = 0;
    for (const Facet& facet : std::span(geometry.facets).first(geometry.flatFacets)) {
        if (facet.side && isCovered(blocks, block, facet, *facet.side)) {
            hidden |= 1U << facet.side->index();
        }
    }
    return hidden;
}

void meshChiselledBlock(const Block& block, const ShapeGeometry& geometry, unsigned hiddenSides, const Cell& origin,
                        BlockMesh& mesh) {
    const Box cube = cubeOf(block, origin);
    for (std::size_t index = 0; index < geometry.facets.size(); ++index) {
        const Facet& facet = geometry.facets[index];
        // A plane that leans two ways is a part of a dome or a cone, and takes its pattern as a curved face does.
        const bool isRound = index >= geometry.flatFacets || all(notEqual(facet.plane.normal, Vec3(0)));
        const std::int8_t surface = isRound ? BlockVertex::onRoundFacet : BlockVertex::onFlatFacet;
        if (facet.side && (hiddenSides >> facet.side->index() & 1) != 0) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t i = 0; i < facet.corners.size(); ++i) {
            const glm::vec<3, std::int8_t> normal(round(facet.normals[i] * 127.0));
            mesh.vertices.push_back({Vec3f(cube.centre() + facet.corners[i] * cube.size() / 2.0),
                                     {normal.x, normal.y, normal.z},
                                     surface,
                                     block.kind.material});
            if (i >= 2) {
                mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
            }
        }
    }
}

} // namespace corbel
