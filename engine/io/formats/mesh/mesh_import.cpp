#include "engine/io/formats/mesh/mesh_import.h"

#include "engine/blocks/parts/bundles.h"
#include "engine/io/formats/importing/grid_model.h"
#include "engine/io/formats/mesh/mesh_cells.h"
#include "engine/io/formats/mesh/mesh_grid.h"
#include "engine/io/formats/mesh/mesh_survey.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/looks/srgb.h"
#include "engine/math/trigonometry.h"

#include <queue>

namespace corbel {
namespace {

/// A mesh's units count as metres if that gives a building. Else it is made this high.
constexpr double usualMeshHeight = 16;

/// None if it keeps its own size.
std::optional<double> heightFor(const Vec3& size, double blockSize, const ImportJob& job, MeshFile& file) {
    // Nobody fits into less, so it is a miniature, as many models for games are.
    constexpr double smallestBuilding = 2.5;
    constexpr double largestBuilding = 200;
    if (job.options.height) {
        return job.options.height;
    }
    const double longest = size[largestAxis(size)];
    // Many files that claim metres are in centimetres, so the claim is only believed where the result would fit.
    const auto fits = [&] {
        return longest <= limits::worldTop && surfaceOf(file.mesh) <= 0.5 * blockSize * blockSize * limits::meshCells;
    };
    if (longest >= smallestBuilding && (longest <= largestBuilding || (file.statesAxes && fits()))) {
        return std::nullopt;
    }
    const double height = std::min(usualMeshHeight, size.y / longest * 100);
    file.warnings.push_back(Text::tr(
        "the mesh is {0:.3g} units high, and was made {1:.3g} m; --height sets another height", size.y, height));
    return height;
}

/// Turns the mesh so that y is up, and takes out the specks that lie far from it or under it. Returns the bounds of
/// what decides its size.
Box standUp(MeshFile& file, const ImportJob& job, Imported& imported) {
    Box body = boundsWithoutSpecks(file.mesh);
    if (body.empty() || body.size() == Vec3(0)) {
        throw ReadError("", Text::tr("the file has no triangles"));
    }
    imported.isUpByShape = !job.options.up && !file.statesAxes;
    const UpAxis up = imported.isUpByShape ? upAxisByShape(file.mesh, body, file.up) : job.options.up.value_or(file.up);
    imported.up = up;
    if (imported.isUpByShape && up != file.up) {
        file.warnings.push_back(
            Text::tr("by its shape {0} is up, which is unusual in this format; --up {1} turns it back",
                     upAxisNames[static_cast<int>(up)], upAxisNames[static_cast<int>(file.up)]));
    }
    if (up == UpAxis::Z) {
        for (PropMesh::Vertex& vertex : file.mesh.vertices) {
            vertex.position = {vertex.position.x, vertex.position.z, -vertex.position.y};
        }
        body = {{body.min.x, body.min.z, -body.max.y}, {body.max.x, body.max.z, -body.min.y}};
    }
    Box room = body.grown(body.size()[largestAxis(body.size())]);
    room.min.y = body.min.y;
    if (const std::size_t strays = dropOutside(room, file.mesh); strays > 0) {
        file.warnings.push_back(
            Text::tr("stray specks far from the model or under it were left out; triangles: {0}", strays));
    }
    return body;
}

/// Turns a mesh that lies askew along the axes. Returns the frame that turns it back.
Frame straighten(PropMesh& mesh, Box& body) {
    const Frame frame{.yaw = yawOfWalls(mesh)};
    if (!frame.isWorld()) {
        const Pose pose{body.centre(), frame.pose().rotation};
        for (PropMesh::Vertex& vertex : mesh.vertices) {
            vertex.position = pose.toLocal(vertex.position);
        }
        body = boundsWithoutSpecks(mesh);
    }
    return frame;
}

/// Blocks that were laid out on the world's grid, cell for cell on another.
BlockGrid onPart(const BlockGrid& blocks, PartRef part) {
    BlockGrid moved;
    blocks.forEach([&](Block block) {
        block.cell += part->origin;
        block.kind.part = part;
        moved.insert(block);
    });
    Shared<DamageMap> none;
    bundleFineBlocks(moved, none);
    return moved;
}

/// Scales and moves the mesh so that a unit is a block and the corner of `body` is the origin. Returns its size in
/// blocks.
Vec3 fitToGrid(MeshFile& file, const Box& body, double blockSize, std::optional<double> height) {
    const Vec3 size = body.size();
    const double layers = std::max(1.0, std::round(height.value_or(0) / blockSize));
    // A flat mesh has no height to scale by.
    const double scale = height && size.y > 1e-6 * length(size) ? layers / size.y : 1 / blockSize;
    const Vec3 blocks = max(ceil(size * scale - 1e-3), 1.0);
    // Shrinking it unevenly by a hair puts faces that lie between two cubes into the inner one, and keeps slopes from
    // passing exactly through the cubes' edges, where the cubes would not be joined.
    const Vec3 hair = Vec3(0.002, 0.0053, 0.0089) / blocks;
    const Vec3 middle(blocks.x / 2, std::max(size.y * scale, 0.5) / 2, blocks.z / 2);
    const Vec3 nudge(0.00011, 0.00037, 0.00023);
    for (PropMesh::Vertex& vertex : file.mesh.vertices) {
        vertex.position = (Vec3(vertex.position) - body.centre()) * scale * (1.0 - hair) + middle + nudge;
    }
    return blocks;
}

/// Replaces each colour by the nearest of a few, the commonest first, so that a texture makes no flood of materials.
void reduceColors(std::vector<MeshCell>& cells) {
    constexpr std::size_t mostColors = 32;
    const auto bucketOf = [](std::uint32_t color) { return color & 0xf8f8f8; };
    std::map<std::uint32_t, std::pair<std::int64_t, std::uint32_t>> buckets;
    for (const MeshCell& cell : cells) {
        ++buckets.try_emplace(bucketOf(cell.color), 0, cell.color).first->second.first;
    }
    std::vector<std::pair<std::int64_t, std::uint32_t>> common;
    std::ranges::copy(std::views::values(buckets), std::back_inserter(common));
    std::ranges::sort(common, std::greater());

    std::vector<std::uint32_t> palette;
    const auto nearestTo = [&](std::uint32_t color) {
        return std::ranges::min(palette, {},
                                [&](std::uint32_t other) { return distance(srgbBytesOf(color), srgbBytesOf(other)); });
    };
    for (int apart = 16; !common.empty() && (palette.empty() || palette.size() > mostColors); apart += apart / 4) {
        palette = {common[0].second};
        for (const std::uint32_t color : std::views::values(common)) {
            if (palette.size() <= mostColors && distance(srgbBytesOf(color), srgbBytesOf(nearestTo(color))) > apart) {
                palette.push_back(color);
            }
        }
    }
    for (auto& [count, color] : std::views::values(buckets)) {
        color = nearestTo(color);
    }
    for (MeshCell& cell : cells) {
        cell.color = buckets[bucketOf(cell.color)].second;
    }
}

/// Fills what cannot be reached from outside. The ground closes a building that has no floor.
void fillEnclosed(BlockGrid& blocks, int side, Progress* progress) {
    const IntBox cells = blocks.cells();
    const Int3 size = cells.size() / side + Int3(2, 1, 2);
    if (1.0 * size.x * size.y * size.z > limits::importedPlaces) {
        throw ReadError("", Text::tr("{0} x {1} x {2} is over the limit of {3} places", size.x, size.y, size.z,
                                     limits::importedPlaces));
    }
    const IntBox places{Int3(0), size};
    const auto cellOf = [&](const Int3& place) { return cells.min + (place - Int3(1, 0, 1)) * side; };
    const auto indexOf = [&](const Int3& place) { return (place.y * size.z + place.z) * size.x + place.x; };
    std::vector<bool> isOutside(static_cast<std::size_t>(size.x) * size.y * size.z);
    std::queue<Int3> front({Int3(0)});
    for (isOutside[0] = true; !front.empty(); front.pop()) {
        throwIfCancelled(progress);
        for (const Face face : allFaces) {
            const Int3 next = front.front() + face.step();
            if (places.contains(next) && !isOutside[indexOf(next)] && !blocks.at(cellOf(next))) {
                isOutside[indexOf(next)] = true;
                front.push(next);
            }
        }
    }
    if (std::ranges::count(isOutside, false) > limits::blocks) {
        throw ReadError("", Text::tr("the scene holds more than the limit of {0} blocks", limits::blocks));
    }
    BlockKind wall;
    places.forEach([&](const Int3& place) {
        if (isOutside[indexOf(place)]) {
            return;
        }
        if (const std::optional<Block> block = blocks.at(cellOf(place))) {
            wall = {block->kind.material, block->kind.side};
        } else {
            blocks.insert(Block{cellOf(place), wall});
        }
    });
}

} // namespace

Imported importMesh(MeshFile file, const ImportJob& job) {
    const PropMesh& mesh = file.mesh;
    Imported imported;
    Box body = standUp(file, job, imported);
    const Frame frame = straighten(file.mesh, body);
    const std::optional<double> height = heightFor(body.size(), job.options.size.value_or(cellSize), job, file);
    const double scale = height && body.size().y > 0 ? *height / body.size().y : 1;
    const double blockSize = job.options.size ? *job.options.size : blockSizeFor(mesh, body, scale);
    const PartRef part({frame, blockSize < cellSize});
    const auto side = static_cast<std::uint8_t>(blockSize / part->cell.x);
    const Vec3 size = fitToGrid(file, body, blockSize, height);
    const Cell corner = cornerOnGround(size, side);
    std::vector<MeshCell> cells = meshCellsOf(mesh, job.progress);
    // A speck beside a model that fills the world would lie outside it.
    std::erase_if(cells, [&](const MeshCell& cell) {
        return !insideWorld(Block{corner + cell.place * int{side}, {.side = side}}.cells());
    });
    reduceColors(cells);

    imported.size = size;
    imported.cells = std::ssize(cells);
    imported.warnings = std::move(file.warnings);
    imported.blockSize = blockSize;
    imported.level.buildings.add({.name = job.name(), .frame = frame});
    MaterialChooser chooser(job.options, imported);
    std::map<std::tuple<std::string_view, float, float, std::uint32_t>, std::optional<MaterialId>> materials;
    for (const MeshCell& cell : cells) {
        const PropMesh::Part& look = mesh.parts[cell.part];
        const auto [chosen, isNew] = materials.try_emplace({look.material, cell.opacity, look.glow, cell.color});
        std::optional<MaterialId>& material = chosen->second;
        if (isNew) {
            material = chooser.choose({look.material, colorText(cell.color)},
                                      chooser.materialOf(cell.color, cell.opacity, look.glow, look.material));
        }
        if (material) {
            imported.level.blocks.insert(Block{corner + cell.place * int{side}, {*material, side, cell.shape}});
        } else {
            ++imported.skipped[look.material.empty() ? colorText(cell.color) : look.material];
        }
    }
    if (imported.level.blocks.empty()) {
        throw ReadError("", Text::tr("nothing in the file makes a block"));
    }
    if (job.options.fills) {
        imported.cells -= imported.level.blocks.size();
        fillEnclosed(imported.level.blocks, side, job.progress);
        imported.cells += imported.level.blocks.size();
    }
    if (job.options.hollows) {
        imported.level.blocks = hollowed(imported.level.blocks);
    }
    if (!part.isWorld()) {
        imported.level.blocks = onPart(imported.level.blocks, part);
    }
    return imported;
}

} // namespace corbel
