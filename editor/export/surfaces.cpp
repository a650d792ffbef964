#include "editor/export/surfaces.h"

#include "editor/scene/patterns.h"
#include "engine/meshing/block_mesher.h"

namespace corbel {
namespace {

constexpr MaterialId coverMaterial = 0xffff;
constexpr Vec3 onMap{1, 0, 1};

Vec3 normalOf(const BlockVertex& vertex) {
    return directionOr({vertex.normal[0], vertex.normal[1], vertex.normal[2]}, upward);
}

/// As the block shader lays patterns on: rows lie level, and are not stretched.
glm::vec2 patternPlaceOf(const Vec3& point, const Vec3& facing) {
    const Vec3 along = std::abs(facing.y) > 0.99 ? Vec3(1, 0, 0) : normalize(Vec3(facing.z, 0, -facing.x));
    return {dot(point, along), -dot(point, cross(facing, along))};
}

/// As the terrain shader colours the ground, without its fine grain.
Vec3f groundColorOf(const TerrainVertex& vertex, const Vec3& point) {
    static const std::vector<Texel> ground = paintGround();
    const auto rise = [](double from, double to, double value) {
        return std::clamp((value - from) / (to - from), 0.0, 1.0);
    };
    const Int3 texel = floorToInt(point * 2.0) & (patternSide - 1);
    const double patch = ground[texel.z * patternSide + texel.x][3] / 255.0;
    const Vec3 grass = mix(Vec3(0.33, 0.50, 0.30), Vec3(0.50, 0.62, 0.35), patch);
    const Vec3 rock = mix(Vec3(0.44, 0.46, 0.50), Vec3(0.57, 0.56, 0.53), patch);
    const Vec3 top = mix(rock, grass, rise(0.7, 0.82, std::max(vertex.normal.y, vertex.groundUpward)));
    const Vec3 color =
        mix(top, mix(Vec3(0.44, 0.36, 0.28), rock, rise(2.7, 3.5, vertex.depth)), rise(0.17, 0.38, vertex.depth));
    return pow(color, Vec3(2.2));
}

} // namespace

std::map<MaterialId, Surface> surfacesOf(const BlockGrid& blocks, const std::vector<const BlockGrid*>& covers,
                                         const Vec3& origin) {
    BlockGrid covered = blocks;
    for (const BlockGrid* cover : covers) {
        cover->forEachIn(blocks.cells().grown(1), [&](const Block& block) {
            if (!covered.firstIn(block.cells()) && blocks.firstIn(block.cells().grown(1))) {
                covered.insert(Block{block.cell, {coverMaterial, block.kind.side, block.kind.shape}});
            }
        });
    }
    const Vec3 corner = floor(origin);
    const BlockMesh mesh = meshBlocks(covered, cellAt(corner));
    std::map<MaterialId, Surface> surfaces;
    // A vertex of a curved face is repeated for each of the three projections that its triangles take.
    constexpr std::uint32_t unused = 0xffffffff;
    std::vector<std::array<std::uint32_t, 3>> numbers(mesh.vertices.size(), {unused, unused, unused});
    for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
        const BlockVertex& vertex = mesh.vertices[mesh.indices[index]];
        if (vertex.material == coverMaterial) {
            continue;
        }
        const bool isRound = vertex.corner == BlockVertex::onRoundFacet;
        const int axis = isRound ? largestAxis(abs(normalOf(mesh.vertices[mesh.indices[index / 3 * 3]]))) : 0;
        Surface& surface = surfaces[vertex.material];
        std::uint32_t& number = numbers[mesh.indices[index]][axis];
        if (number == unused) {
            number = surface.positions.size();
            surface.positions.emplace_back(Vec3(vertex.position) + corner - origin);
            surface.normals.emplace_back(normalOf(vertex));
            surface.patternPlaces.push_back(
                patternPlaceOf(vertex.position, isRound ? Vec3(axisStep(axis)) : normalOf(vertex)));
        }
        surface.indices.push_back(number);
    }
    return surfaces;
}

Vicinity::Vicinity(const std::vector<Box>& boxes, double radius) : radius_(radius) {
    for (const Box& box : boxes) {
        const Box reach{max(box.min - radius, worldBounds.min) * onMap, min(box.max + radius, worldBounds.max) * onMap};
        gridCover(reach, TerrainChunk::cells).forEach([&](const Int3& key) {
            columns_[key].push_back({box.min * onMap, box.max * onMap});
        });
    }
}

std::vector<TerrainChunk> Vicinity::chunksOf(const Terrain& terrain) const {
    constexpr int stride = 4;
    constexpr int side = TerrainChunk::cells / stride + 1;
    std::vector<TerrainChunk> chunks;
    for (const auto& [key, boxes] : columns_) {
        const Box bounds = TerrainChunk{key}.reach();
        std::array<GroundColumn, std::size_t{side} * side> columns;
        terrain.generator().columns({key.x * TerrainChunk::cells, key.z * TerrainChunk::cells, side, side, stride},
                                    columns.data());
        Box heights;
        for (const GroundColumn& column : columns) {
            heights.include({upward * double{column.height - column.relief - column.caveDepth},
                             upward * double{column.height + column.relief}});
        }
        for (const std::uint32_t edit : terrain.editsIn({bounds.min - upward * 2000.0, bounds.max + upward * 2000.0})) {
            heights.include(terrain.edits()[edit].reach());
        }
        const IntBox layers = gridCover(heights.grown(2 * stride), TerrainChunk::cells);
        for (int layer = layers.min.y; layer < layers.max.y; ++layer) {
            chunks.push_back({key + axisStep(1, layer)});
        }
    }
    return chunks;
}

void Vicinity::addGround(const TerrainChunk& chunk, const TerrainMesh& mesh, const Vec3& origin,
                         Surface& surface) const {
    const std::vector<Box>& boxes = columns_.at(chunk.key * Int3(onMap));
    const auto placeOf = [&](std::uint32_t index) {
        return Vec3(mesh.vertices[index].position) + Vec3(chunk.corner());
    };
    std::unordered_map<std::uint32_t, std::uint32_t> numbers;
    for (std::size_t first = 0; first < mesh.surfaceIndices; first += 3) {
        const std::span corners(&mesh.indices[first], 3);
        const Vec3 middle = (placeOf(corners[0]) + placeOf(corners[1]) + placeOf(corners[2])) / 3.0;
        if (std::ranges::none_of(boxes, [&](const Box& box) { return box.distanceTo(middle * onMap) <= radius_; })) {
            continue;
        }
        for (const std::uint32_t index : corners) {
            const auto [number, isNew] = numbers.try_emplace(index, surface.positions.size());
            if (isNew) {
                surface.positions.emplace_back(placeOf(index) - origin);
                surface.normals.emplace_back(directionOr(mesh.vertices[index].normal, upward));
                surface.colors.push_back(groundColorOf(mesh.vertices[index], placeOf(index)));
            }
            surface.indices.push_back(number->second);
        }
    }
}

} // namespace corbel
