#include "engine/meshing/terrain_mesher.h"
#include "engine/meshing/ground_cover.h"

#include <set>

namespace corbel {
namespace {

/// The generator's columns under a chunk's padded samples.
class ColumnSheet {
public:
    ColumnSheet(const Terrain& terrain, const TerrainChunk& chunk)
        : stride_(static_cast<float>(chunk.stride())), lowest_(terrain.cutHeight()) {
        const Int3 first = chunk.corner() - TerrainChunk::padding * chunk.stride();
        std::array<GroundColumn, std::size_t{width} * width> columns;
        terrain.generator().columns({first.x, first.z, width, width, chunk.stride()}, columns.data());
        for (int i = 0; i < width * width; ++i) {
            const GroundColumn& column = columns[i];
            // Overhangs move the surface by up to the relief, and grass grows on them too.
            heights_[i] = column.height - column.relief;
            lowest_ = std::min<double>(lowest_, column.height - column.relief - column.caveDepth);
            highest_ = std::max<double>(highest_, column.height + column.relief);
        }
    }

    [[nodiscard]] Box heights() const { return {upward * lowest_, upward * highest_}; }

    /// The height, and the y of the normal.
    [[nodiscard]] std::pair<float, float> surfaceAt(const Vec3f& inChunk) const {
        const Vec3f at = inChunk / stride_ + float{TerrainChunk::padding};
        const Int3 cell(at);
        const float* corner = &heights_[cell.z * width + cell.x];
        const Vec3f t = at - Vec3f(cell);
        return {glm::mix(glm::mix(corner[0], corner[1], t.x), glm::mix(corner[width], corner[width + 1], t.x), t.z),
                normalize(Vec3f(corner[0] - corner[1], stride_, corner[0] - corner[width])).y};
    }

private:
    static constexpr int width = TerrainChunk::cells + 2 * TerrainChunk::padding;
    float stride_;
    std::array<float, std::size_t{width} * width> heights_{};
    double lowest_;
    double highest_ = std::numeric_limits<double>::lowest();
};

bool maySurfaceIn(const TerrainChunk& chunk, const Terrain& terrain, Box heights) {
    const std::vector<std::uint32_t> edits = terrain.editsIn(chunk.reach());
    if (!std::ranges::all_of(edits, [&](std::uint32_t id) { return terrain.edits()[id].grades(); })) {
        return true;
    }
    // Grading reaches through the whole column, but leaves the surface between its own height and the old one.
    for (const std::uint32_t id : edits.empty() ? edits : terrain.editsIn(columnThrough(chunk.reach()))) {
        const TerrainEdit& edit = terrain.edits()[id];
        heights.include(edit.op == EditOp::Path ? edit.path.bounds() : Box::around(edit.at, edit.halfExtent()));
    }
    const Box reach = chunk.reach().grown(chunk.stride());
    return heights.min.y <= reach.max.y && heights.max.y >= reach.min.y;
}

/// Ridges and ledges that are finer than a coarse grid would alias into saw teeth and loose shards. A tent filter takes
/// them out, and leaves any plane where it is.
SampleGrid samplesOf(const TerrainChunk& chunk, const Terrain& terrain) {
    constexpr int finestFiltered = 2;
    SampleGrid grid = chunk.emptyGrid();
    if (chunk.level < finestFiltered) {
        terrain.sample(grid);
        return grid;
    }
    SampleGrid wide(grid.origin - grid.stride, grid.size + 2, grid.stride);
    terrain.sample(wide);
    // Each pass leaves its result one sample lower along its axis, so it can work in place.
    for (const int step : {1, wide.size.x, wide.size.x * wide.size.z}) {
        float* const density = wide.density.data();
        for (int index = 0, end = static_cast<int>(wide.density.size()) - 2 * step; index < end; ++index) {
            density[index] = 0.25F * (density[index] + density[index + 2 * step]) + 0.5F * density[index + step];
        }
    }
    IntBox{Int3(0), {1, grid.size.y, grid.size.z}}.forEach(
        [&](const Int3& row) { std::copy_n(&wide.at(row), grid.size.x, &grid.at(row)); });
    return grid;
}

/// Graded ground is a new surface, on which grass grows, though it lies below the generated one.
void healGradedGround(TerrainMesh& mesh, const Terrain& terrain, const TerrainChunk& chunk) {
    for (const std::uint32_t id : terrain.editsIn(chunk.reach())) {
        const TerrainEdit& edit = terrain.edits()[id];
        if (edit.op != EditOp::Path) {
            continue;
        }
        const double reach = edit.radius + std::max(2.0, edit.radius / 2) + 1;
        const std::vector<std::uint32_t> segments = edit.path.segmentsIn(chunk.reach().grown(reach));
        for (TerrainVertex& vertex : mesh.vertices) {
            const Vec3 place = Vec3(chunk.corner()) + Vec3(vertex.position);
            const auto [distance, height] = edit.path.nearestAmong(segments, place);
            if (distance < reach && place.y > height - 0.3) {
                vertex.depth = std::min(vertex.depth, 0.0F);
            }
        }
    }
}

/// Ground that nobody has dug is in a cave if it lies well under the generated surface.
void guessSkyLight(TerrainMesh& mesh, const Terrain& terrain, const TerrainChunk& chunk) {
    constexpr float openDepth = 3;
    constexpr float darkDepth = 12;
    for (TerrainVertex& vertex : mesh.vertices) {
        const Vec3 place = Vec3(chunk.corner()) + Vec3(vertex.position);
        const float cover = std::min(vertex.depth, static_cast<float>(terrain.cutHeight() - place.y));
        if (cover > openDepth && terrain.editsIn(Box::around(place, Vec3(chunk.stride()))).empty()) {
            vertex.skyLight = 1 - glm::smoothstep(openDepth, darkDepth, cover);
        }
    }
}

void addSkirt(TerrainMesh& mesh, float stride) {
    const auto outwardAt = [&](std::uint32_t index) {
        const Vec3f cell = mesh.vertices[index].position / stride;
        return Vec3f(greaterThanEqual(cell, Vec3f(TerrainChunk::cells - 1))) - Vec3f(lessThanEqual(cell, Vec3f(0)));
    };
    // An edge is on the rim if no triangle runs along it the other way.
    std::set<std::pair<std::uint32_t, std::uint32_t>> rim;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint32_t from = mesh.indices[i];
        const std::uint32_t to = mesh.indices[i % 3 == 2 ? i - 2 : i + 1];
        if (outwardAt(from) != Vec3f(0) && outwardAt(to) != Vec3f(0) && rim.erase({to, from}) == 0) {
            rim.emplace(from, to);
        }
    }
    for (const auto& [from, to] : rim) {
        const auto tucked = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t index : {from, to}) {
            TerrainVertex vertex = mesh.vertices[index];
            const Vec3f outward = outwardAt(index);
            vertex.position +=
                (1.5F * (outward - vertex.normal * dot(outward, vertex.normal)) - 2.0F * vertex.normal) * stride;
            mesh.vertices.push_back(vertex);
        }
        mesh.indices.insert(mesh.indices.end(), {to, from, tucked, to, tucked, tucked + 1});
    }
}

/// Sorts the triangles from index `first` up to `end` into patches.
void addPatches(TerrainMesh& mesh, const TerrainChunk& chunk, std::size_t first, std::size_t end) {
    constexpr int perSide = 4;
    std::array<std::vector<std::uint32_t>, std::size_t{perSide} * perSide> sorted;
    for (std::size_t i = first; i < end; i += 3) {
        const Int3 at =
            clamp(Int3(mesh.vertices[mesh.indices[i]].position * (float{perSide} / chunk.side())), 0, perSide - 1);
        auto& indices = sorted[at.z * perSide + at.x];
        indices.insert(indices.end(), &mesh.indices[i], &mesh.indices[i] + 3);
    }
    for (const std::vector<std::uint32_t>& indices : sorted) {
        if (indices.empty()) {
            continue;
        }
        TerrainPatch& patch = mesh.patches.emplace_back(
            TerrainPatch{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(indices.size())});
        for (const std::uint32_t index : indices) {
            mesh.indices[first++] = index;
            patch.bounds.include(Vec3(mesh.vertices[index].position));
            patch.minUpward = std::min(patch.minUpward, mesh.vertices[index].normal.y);
        }
        patch.bounds = patch.bounds.moved(chunk.corner());
        mesh.bounds.include(patch.bounds);
    }
}

} // namespace

TerrainMesh meshTerrain(const Terrain& terrain, const TerrainChunk& chunk, Mesher mesher) {
    const ColumnSheet columns(terrain, chunk);
    if (!maySurfaceIn(chunk, terrain, columns.heights())) {
        return {};
    }
    const SampleGrid grid = samplesOf(chunk, terrain);
    TerrainMesh mesh = mesher == Mesher::SurfaceNets ? surfaceNets(grid) : marchingCubes(grid);
    const auto stride = static_cast<float>(chunk.stride());
    for (TerrainVertex& vertex : mesh.vertices) {
        const auto [height, upright] = columns.surfaceAt(vertex.position);
        // A coarse mesh strays from the surface by itself, which must not lay the soil bare.
        vertex.depth = height - (static_cast<float>(chunk.corner().y) + vertex.position.y) -
                       (chunk.level > 1 ? 0.5F : 0.2F) * (stride - 1);
        vertex.groundUpward = upright * glm::smoothstep(-1.0F, -0.3F, vertex.depth);
    }
    healGradedGround(mesh, terrain, chunk);
    guessSkyLight(mesh, terrain, chunk);
    mesh.nearSurface = true;
    mesh.surfaceIndices = mesh.indices.size();
    addSkirt(mesh, stride);
    addPatches(mesh, chunk, 0, mesh.surfaceIndices);
    addPatches(mesh, chunk, mesh.surfaceIndices, mesh.indices.size());
    return repainted(std::move(mesh), terrain, chunk);
}

TerrainMesh repainted(TerrainMesh mesh, const Terrain& terrain, const TerrainChunk& chunk) {
    applyPaint(mesh, terrain, chunk);
    mesh.plants = scatterOver(mesh, terrain, chunk);
    return mesh;
}

} // namespace corbel
