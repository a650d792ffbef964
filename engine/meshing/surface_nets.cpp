#include "engine/meshing/surface_cells.h"

namespace corbel {
namespace {

/// The mean of the places where the surface crosses the cell's edges.
TerrainVertex netVertex(const SampleGrid& grid, const Int3& cell, unsigned inside) {
    constexpr std::array<unsigned, 3> lowCorners{0x55, 0x33, 0x0f};
    TerrainVertex sum{Vec3f(0), Vec3f(0)};
    float crossings = 0;
    for (int axis = 0; axis < 3; ++axis) {
        for (unsigned starts = (inside ^ inside >> (1 << axis)) & lowCorners[axis]; starts != 0; starts &= starts - 1) {
            const TerrainVertex crossing = crossingAt(grid, cell + cellCorner(std::countr_zero(starts)), axis);
            sum = {sum.position + crossing.position, sum.normal + crossing.normal};
            ++crossings;
        }
    }
    return finishVertex({sum.position / crossings, sum.normal}, grid.stride);
}

} // namespace

TerrainMesh surfaceNets(const SampleGrid& grid) {
    // A chunk owns the edges that start at its own samples. Their quads need one layer of cells before it.
    constexpr int first = TerrainChunk::padding;
    TerrainMesh mesh;
    std::vector<std::uint32_t> vertexOf(grid.density.size());
    forEachSurfaceCell(
        grid, {Int3(first - 1), Int3(first + TerrainChunk::cells)}, [&](const Int3& cell, unsigned inside) {
            vertexOf[grid.indexOf(cell)] = mesh.vertices.size();
            mesh.vertices.push_back(netVertex(grid, cell, inside));
            for (int axis = 0; axis < 3 && std::min({cell.x, cell.y, cell.z}) >= first; ++axis) {
                if (((inside ^ inside >> (1 << axis)) & 1) == 0) {
                    continue;
                }
                const Int3 u = axisStep((axis + ((inside & 1) != 0 ? 1 : 2)) % 3);
                const Int3 v = Int3(1) - axisStep(axis) - u;
                std::array quad{vertexOf[grid.indexOf(cell)], vertexOf[grid.indexOf(cell - u)],
                                vertexOf[grid.indexOf(cell - u - v)], vertexOf[grid.indexOf(cell - v)]};
                // Splitting between the corners that face most alike keeps ridges and rims from looking sawn.
                const auto alike = [&](int i) {
                    return dot(mesh.vertices[quad[i]].normal, mesh.vertices[quad[i + 2]].normal);
                };
                if (alike(1) > alike(0)) {
                    std::ranges::rotate(quad, quad.begin() + 1);
                }
                mesh.indices.insert(mesh.indices.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
            }
        });
    return mesh;
}

} // namespace corbel
