#include "engine/io/formats/vox/vox_export.h"

#include "engine/blocks/shape_form.h"
#include "engine/core/text.h"
#include "engine/io/json/json_text.h"
#include <numeric>
#include <set>

namespace corbel {
namespace {

constexpr int modelSide = 256;
constexpr std::size_t maxColors = 255;

/// Whole numbers as the format writes them: four bytes each, the lowest first.
std::string wordsOf(std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers) {
        bytes += {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
                  static_cast<char>(number >> 24)};
    }
    return bytes;
}

std::string chunkOf(std::string_view id, const std::string& content) {
    return std::string(id) + wordsOf({std::ssize(content), 0}) + content;
}

using VoxAttributes = std::vector<std::pair<std::string_view, std::string>>;

std::string attributesOf(const VoxAttributes& attributes) {
    std::string bytes = wordsOf({std::ssize(attributes)});
    for (const auto& [key, value] : attributes) {
        bytes.append(wordsOf({std::ssize(key)})).append(key).append(wordsOf({std::ssize(value)})).append(value);
    }
    return bytes;
}

std::string transformOf(int id, int child, const Int3& move, const std::string& name) {
    return chunkOf("nTRN", wordsOf({id}) +
                               attributesOf(name.empty() ? VoxAttributes() : VoxAttributes{{"_name", name}}) +
                               wordsOf({child, -1, id == 0 ? -1 : 0, 1}) +
                               attributesOf({{"_t", fmt::format("{} {} {}", move.x, move.y, move.z)}}));
}

/// All of a look that a palette's entry holds.
struct VoxColor {
    std::uint32_t color;
    double opacity;
    double glow;

    bool operator==(const VoxColor&) const = default;
};

std::string paletteOf(const std::vector<VoxColor>& colors) {
    std::string palette;
    std::string materials;
    for (const auto& [color, opacity, glow] : colors) {
        palette += {static_cast<char>(color >> 16), static_cast<char>(color >> 8), static_cast<char>(color), '\xff'};
        const std::string index = wordsOf({std::ssize(palette) / 4});
        if (opacity < 1) {
            const std::string clearness = fmt::format("{:.4}", 1 - opacity);
            materials += chunkOf(
                "MATL", index + attributesOf({{"_type", "_glass"}, {"_trans", clearness}, {"_alpha", clearness}}));
        } else if (glow > 0) {
            const double power = std::ceil(glow);
            materials += chunkOf("MATL", index + attributesOf({{"_type", "_emit"},
                                                               {"_emit", fmt::format("{:.4}", glow / power)},
                                                               {"_flux", fmt::format("{}", power - 1)}}));
        }
    }
    palette.resize(4 * (maxColors + 1), '\xff');
    return chunkOf("RGBA", palette) + materials;
}

/// The part of one building that lies in one cube of the largest size that a model can have.
struct VoxPart {
    Box bounds;
    std::vector<std::pair<Int3, char>> voxels;
};
using VoxParts = std::map<std::tuple<BuildingId, int, int, int>, VoxPart>;

std::string sceneOf(const VoxParts& parts, const Int3& size, const BuildingList& buildings) {
    std::string models;
    std::string children;
    std::string nodes;
    int index = 0;
    for (const auto& [key, part] : parts) {
        const Int3 corner = part.bounds.min;
        const Int3 own = part.bounds.size() + 1.0;
        std::string voxels = wordsOf({std::ssize(part.voxels)});
        for (const auto& [place, color] : part.voxels) {
            const Int3 local = place - corner;
            voxels += {static_cast<char>(local.x), static_cast<char>(local.y), static_cast<char>(local.z), color};
        }
        models += chunkOf("SIZE", wordsOf({own.x, own.y, own.z})) + chunkOf("XYZI", voxels);
        children += wordsOf({2 + 2 * index});
        const Building* building = buildings.find(std::get<0>(key));
        nodes += transformOf(2 + 2 * index, 3 + 2 * index, corner + own / 2 - size / 2 * Int3(1, 1, 0),
                             building != nullptr ? building->name : "");
        nodes += chunkOf("nSHP", wordsOf({3 + 2 * index, 0, 1, index, 0}));
        ++index;
    }
    return models + transformOf(0, 1, Int3(0), "") + chunkOf("nGRP", wordsOf({1, 0, index}) + children) + nodes;
}

/// The blocks on one grid, whose cells are fine ones if any block has its own part. Those become the voxels whose
/// centres they hold. A thin beam takes all that its axis passes through.
std::vector<Block> onOneGrid(const BlockGrid& grid) {
    std::vector<Block> blocks = grid.blocks();
    if (!grid.hasParts()) {
        return blocks;
    }
    const bool isFinest =
        std::ranges::any_of(blocks, [](const Block& block) { return block.kind.size() == fineCellSize; });
    const std::uint8_t side = isFinest ? 1 : 2;
    const double step = side * fineCellSize;
    std::vector<Block> voxels;
    std::set<Cell, GridOrder> taken;
    for (const Block& block : blocks) {
        const BlockKind& kind = block.kind;
        if (kind.part.isWorld()) {
            voxels.push_back({block.cell * fineCells, kind});
            voxels.back().kind.side *= fineCells;
            continue;
        }
        const ShapeForm form(kind.shape);
        const Pose pose = block.pose();
        const Vec3 half = max(kind.extent(), Vec3(step)) / 2.0;
        gridCover(block.bounds(), step).forEach([&](const Int3& place) {
            const Vec3 centre = (Vec3(place) + 0.5) * step;
            const Vec3 within = pose.toLocal(centre) / half;
            if (all(lessThanEqual(abs(within), Vec3(1))) && form.contains(within) && !grid.at(cellAt(centre)) &&
                taken.insert(place).second) {
                voxels.push_back(
                    {place * int{side}, {.material = kind.material, .side = side, .building = kind.building}});
            }
        });
    }
    return voxels;
}

/// The side of the largest cube that every block is made of, on one grid.
int commonSideOf(const std::vector<Block>& blocks) {
    int side = 0;
    for (const Block& block : blocks) {
        const Int3 offset = block.cell - blocks[0].cell;
        side = std::gcd(std::gcd(side, int{block.kind.side}), std::gcd(offset.x, std::gcd(offset.y, offset.z)));
    }
    return side;
}

/// Calls `visit(cell)` for the voxels of a block. Of a chiselled one those are left out that are cut away whole.
template <class Visit>
void forEachVoxelOf(const Block& block, int side, const Visit& visit) {
    const ShapeForm form(block.kind.shape);
    const int across = block.kind.side / side;
    IntBox{Int3(0), Int3(across)}.forEach([&](const Int3& place) {
        bool isKept = across == 1 || block.kind.shape.isCube();
        for (int corner = 0; corner < 8 && !isKept; ++corner) {
            const Vec3 inside = Vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 0.98 + 0.01;
            isKept = form.contains((Vec3(place) + inside) * (2.0 / across) - 1.0);
        }
        if (isKept) {
            visit(block.cell + place * side);
        }
    });
}

} // namespace

Result<std::string> voxOf(const Level& level) {
    const std::vector<Block> blocks = onOneGrid(level.blocks);
    if (blocks.empty()) {
        return failure("", Text::tr("there is nothing to export"));
    }
    const int side = commonSideOf(blocks);
    const IntBox cells = cellsAround(blocks);
    const Int3 size = cells.size() / side;
    std::vector<VoxColor> colors;
    VoxParts parts;
    std::int64_t count = 0;
    for (const Block& block : blocks) {
        const MaterialLook& look = level.materials[block.kind.material].look;
        const VoxColor wanted{look.color, look.opacity, look.glow};
        const std::size_t color = std::ranges::find(colors, wanted) - colors.begin();
        if (color == maxColors) {
            return failure("", Text::tr("a .vox file holds at most {0} colours; export a .glb file", maxColors));
        }
        colors.resize(std::max(colors.size(), color + 1), wanted);
        forEachVoxelOf(block, side, [&](const Cell& cell) {
            // The format's z is up, and its y runs the other way from our z.
            const Int3 place = (cell - cells.min) / side;
            const Int3 voxel(place.x, size.z - 1 - place.z, place.y);
            const Int3 cube = voxel / modelSide;
            VoxPart& part = parts[{block.kind.building, cube.x, cube.y, cube.z}];
            part.bounds.include(Vec3(voxel));
            part.voxels.emplace_back(voxel, static_cast<char>(color + 1));
            ++count;
        });
        if (count > limits::blocks) {
            return failure("", Text::tr("the scene holds more than the limit of {0} blocks", limits::blocks));
        }
    }
    const std::string chunks = sceneOf(parts, {size.x, size.z, size.y}, level.buildings) + paletteOf(colors);
    return "VOX " + wordsOf({150}) + "MAIN" + wordsOf({0, std::ssize(chunks)}) + chunks;
}

std::vector<std::string> lostInVox(const Level& level) {
    std::vector<std::string> losses;
    if (const std::int64_t count =
            level.blocks.ofKinds([](const BlockKind& kind) { return !kind.shape.isCube(); }).size();
        count > 0) {
        losses.push_back(Text::tr("chiselled blocks become cubes: {0}", count));
    }
    if (const std::int64_t count =
            level.blocks
                .ofKinds([](const BlockKind& kind) { return kind.part.isBeam() || !kind.part->frame.isWorld(); })
                .size();
        count > 0) {
        losses.push_back(Text::tr("beams and blocks in a frame of their own become steps of voxels: {0}", count));
    }
    // The scene is centred on the origin, and stands on it.
    constexpr int reach = 1000;
    if (const std::vector<Block> blocks = onOneGrid(level.blocks); !blocks.empty()) {
        const Int3 size = cellsAround(blocks).size() / commonSideOf(blocks);
        if (std::max(size.x, size.z) > 2 * reach || size.y > reach) {
            losses.push_back(Text::tr("at {0} x {1} x {2} voxels it reaches past the {3} from the origin that "
                                      "MagicaVoxel shows; export fewer buildings",
                                      size.x, size.y, size.z, reach));
        }
    }
    if (!level.rubble->empty()) {
        losses.push_back(Text::tr("rubble is left out"));
    }
    return losses;
}

} // namespace corbel
