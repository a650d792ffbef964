#include "engine/io/formats/gltf/vicinity.h"

#include "engine/looks/ground_color.h"
#include "engine/math/box_tree.h"
#include "engine/meshing/terrain_mesher.h"

#include <bit>
#include <set>
#include <unordered_map>

namespace corbel {
namespace {

constexpr Vec3 onMap{1, 0, 1};

/// The distance from `box` of the point of `other` that is nearest to it, and of the one that is furthest.
std::pair<double, double> distancesBetween(const Box& box, const Box& other) {
    const Vec3 nearest = max(box.min - other.max, other.min - box.max);
    const Vec3 furthest = max(box.min - other.min, other.max - box.max);
    return {length(max(nearest, 0.0)), length(max(furthest, 0.0))};
}

} // namespace

std::vector<Box> footprintOf(const BlockGrid& blocks) {
    std::map<Int3, std::array<unsigned, BlockChunk::side>, GridOrder> columns;
    std::vector<Box> rectangles;
    blocks.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        if (!chunk.part().isWorld()) {
            rectangles.push_back(boundsAround(blocks.blocksIn(BlockChunk::cellsOf(key))));
            return;
        }
        auto& rows = columns[key * Int3(onMap)];
        IntBox{Int3(0), {1, BlockChunk::side, BlockChunk::side}}.forEach(
            [&](const Int3& row) { rows[row.z] |= chunk.row(row.y, row.z); });
    });
    for (const auto& [key, rows] : columns) {
        // Equal rows go together, and each run of cells in them is one rectangle.
        for (int first = 0, end = 0; first < BlockChunk::side; first = end) {
            while (end < BlockChunk::side && rows[end] == rows[first]) {
                ++end;
            }
            for (unsigned bits = rows[first]; bits != 0;) {
                const int from = std::countr_zero(bits);
                const int to = from + std::countr_one(bits >> from);
                rectangles.push_back(toMetres(IntBox{{from, 0, first}, {to, 0, end}}.moved(key * BlockChunk::side)));
                bits &= ~0U << to;
            }
        }
    }
    return rectangles;
}

Vicinity::Vicinity(std::vector<Box> boxes, double radius) : radius_(radius) {
    constexpr double side = TerrainChunk::cells;
    const Box world{worldBounds.min * onMap, worldBounds.max * onMap};
    std::set<Int3, GridOrder> occupied;
    for (Box& box : boxes) {
        box = {box.min * onMap, box.max * onMap};
        gridCover(box, side).forEach([&](const Int3& key) { occupied.insert(key); });
    }
    const Int3 margin = Int3(onMap * (radius / side + 2));
    for (const Int3& key : occupied) {
        IntBox{key - margin, key + margin + 1}.clipped(gridCover(world, side)).forEach([&](const Int3& near) {
            columns_[near];
        });
    }
    const BoxTree tree(boxes);
    for (auto& [key, near] : columns_) {
        // A chunk's triangles reach a little past its sides.
        const Box reach = TerrainChunk{key}.reach();
        const Box column{reach.min * onMap, reach.max * onMap};
        bool isCovered = false;
        tree.forEachOverlap(column.grown(radius), [&, &found = near](std::uint32_t index) {
            if (isCovered) {
                return;
            }
            const auto [nearest, furthest] = distancesBetween(boxes[index], column);
            isCovered = furthest <= radius;
            if (isCovered) {
                found = {boxes[index]};
            } else if (nearest <= radius) {
                found.push_back(boxes[index]);
            }
        });
    }
    std::erase_if(columns_, [](const auto& column) { return column.second.empty(); });
}

std::vector<TerrainChunk> Vicinity::chunksOf(const Terrain& terrain) const {
    std::vector<TerrainChunk> chunks;
    for (const auto& [key, boxes] : columns_) {
        std::ranges::copy(chunksInColumnOf({key}, terrain), std::back_inserter(chunks));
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
