#include "engine/io/formats/file_format.h"
#include "engine/io/formats/minecraft/exporting/level_cells.h"
#include "engine/io/formats/minecraft/exporting/nbt_writer.h"
#include "engine/io/formats/minecraft/exporting/nearest_states.h"

namespace corbel {
namespace {

using NbtType = NbtWriter::Type;

/// Java Edition 1.20.4, which has all the blocks that an export chooses. Later games bring them up to date.
constexpr int dataVersion = 3700;

Int3 sizeOfSchematic(const Schematic& schematic) {
    return schematic.bounds.size();
}

/// Calls `visit(state)` for each place, with the air, by y, then z, then x. The cells are in that order too.
template <class Visit>
void forEachPlace(const Schematic& schematic, const Visit& visit) {
    std::span<const Schematic::Filled> rest = schematic.regions[0].cells;
    IntBox{Int3(0), sizeOfSchematic(schematic)}.forEach([&](const Int3& place) {
        const bool isFilled = !rest.empty() && rest[0].place == place;
        visit(isFilled ? rest[0].state : 0);
        rest = rest.subspan(isFilled ? 1 : 0);
    });
}

void addPalette(NbtWriter& file, std::string_view name, const Schematic& schematic) {
    file.list(name, NbtType::Compound, schematic.states.size());
    for (const BlockState& state : schematic.states) {
        file.text("Name", state.fullName());
        if (!state.properties.empty()) {
            file.open("Properties");
            std::ranges::for_each(state.properties,
                                  [&](const auto& property) { file.text(property.first, property.second); });
            file.close();
        }
        file.close();
    }
}

/// Version 2, which more programs read than version 3.
ExportedFile spongeOf(const Schematic& schematic, const std::string& name) {
    const Int3 size = sizeOfSchematic(schematic);
    NbtWriter file("Schematic");
    file.whole("Version", 2).whole("DataVersion", dataVersion);
    file.open("Metadata").text("Name", name).whole("WEOffsetX", 0).whole("WEOffsetY", 0).whole("WEOffsetZ", 0).close();
    file.number(NbtType::Short, "Width", size.x)
        .number(NbtType::Short, "Height", size.y)
        .number(NbtType::Short, "Length", size.z);
    file.member(NbtType::Ints, "Offset").raw(3, 4).raw(0, 4).raw(0, 4).raw(0, 4);
    file.whole("PaletteMax", std::ssize(schematic.states)).open("Palette");
    for (std::size_t number = 0; number < schematic.states.size(); ++number) {
        const BlockState& state = schematic.states[number];
        file.whole(BlockState{state.fullName(), state.properties}.text(), static_cast<std::int64_t>(number));
    }
    std::vector<std::uint8_t> data;
    forEachPlace(schematic, [&](std::uint32_t number) {
        for (; number >= 0x80; number >>= 7) {
            data.push_back(number | 0x80);
        }
        data.push_back(number);
    });
    file.close().member(NbtType::Bytes, "BlockData").raw(data.size(), 4);
    std::ranges::for_each(data, [&](std::uint8_t byte) { file.raw(byte, 1); });
    return {file.list("BlockEntities", NbtType::Compound, 0).gzipped()};
}

ExportedFile litematicaOf(const Schematic& schematic, const std::string& name) {
    const Int3 size = sizeOfSchematic(schematic);
    const std::int64_t volume = std::int64_t{size.x} * size.y * size.z;
    NbtWriter file("");
    const auto addPlace = [&](std::string_view key, const Int3& place) {
        file.open(key).whole("x", place.x).whole("y", place.y).whole("z", place.z).close();
    };
    file.whole("Version", 6).whole("SubVersion", 1).whole("MinecraftDataVersion", dataVersion);
    file.open("Metadata").text("Name", name).text("Author", "").text("Description", "").whole("RegionCount", 1);
    file.whole("TotalBlocks", std::ssize(schematic.regions[0].cells)).whole("TotalVolume", volume);
    file.number(NbtType::Long, "TimeCreated", 0).number(NbtType::Long, "TimeModified", 0);
    addPlace("EnclosingSize", size);
    file.close().open("Regions").open(name);
    addPlace("Position", Int3(0));
    addPlace("Size", size);
    addPalette(file, "BlockStatePalette", schematic);
    const std::size_t bits = std::bit_width(std::max<std::size_t>(schematic.states.size(), 4) - 1);
    std::vector<std::uint64_t> words((volume * bits + 63) / 64);
    std::size_t at = 0;
    forEachPlace(schematic, [&](std::uint64_t number) {
        words[at / 64] |= number << at % 64;
        if (at % 64 + bits > 64) {
            words[at / 64 + 1] = number >> (64 - at % 64);
        }
        at += bits;
    });
    file.member(NbtType::Longs, "BlockStates").raw(words.size(), 4);
    std::ranges::for_each(words, [&](std::uint64_t word) { file.raw(word, 8); });
    for (const char* empty : {"TileEntities", "Entities", "PendingBlockTicks", "PendingFluidTicks"}) {
        file.list(empty, NbtType::Compound, 0);
    }
    return {file.close().close().gzipped()};
}

ExportedFile structureOf(const Schematic& schematic, const std::string& /*name*/) {
    constexpr int largestInABlock = 48;
    const Int3 size = sizeOfSchematic(schematic);
    NbtWriter file("");
    const auto addPlace = [&](std::string_view key, const Int3& place) {
        file.list(key, NbtType::Int, 3).raw(place.x, 4).raw(place.y, 4).raw(place.z, 4);
    };
    file.whole("DataVersion", dataVersion);
    addPlace("size", size);
    addPalette(file, "palette", schematic);
    file.list("blocks", NbtType::Compound, schematic.regions[0].cells.size());
    for (const auto& [place, state] : schematic.regions[0].cells) {
        addPlace("pos", place);
        file.whole("state", state).close();
    }
    ExportedFile exported{file.list("entities", NbtType::Compound, 0).gzipped()};
    if (any(greaterThan(size, Int3(largestInABlock)))) {
        exported.warnings.push_back(
            {.cause = Text::tr("a structure block saves at most {0} cells a side, so put this one "
                               "down with /place template",
                               largestInABlock)});
    }
    return exported;
}

template <ExportedFile (*Encode)(const Schematic&, const std::string&)>
Result<ExportedFile> writeForMinecraft(const Level& level, const BakedRun& run, const ExportSettings& settings,
                                       Progress& progress) {
    constexpr int longestSide = 32'767;
    const GameCells cells = gameCellsOf(level, run, progress);
    if (cells.empty()) {
        return failure("", Text::tr("there are no blocks to export"));
    }
    const Schematic schematic = schematicOf(cells, level.materials);
    if (const Vec3 size = schematic.bounds.size();
        size.x * size.y * size.z > limits::importedPlaces || size[largestAxis(size)] > longestSide) {
        return failure("", Text::tr("{0} x {1} x {2} is over the limit of {3} places", size.x, size.y, size.z,
                                    limits::importedPlaces));
    }
    return Encode(schematic, settings.levelName.empty() ? "Corbel" : validText(settings.levelName.substr(0, 200)));
}

} // namespace

FileFormat spongeFormat() {
    return {.name = Text::tr("Minecraft, for WorldEdit"),
            .extensions = {".schem"},
            .write = writeForMinecraft<spongeOf>,
            .holdsScenes = true};
}

FileFormat litematicaFormat() {
    return {.name = Text::tr("Minecraft, for Litematica"),
            .extensions = {".litematic"},
            .write = writeForMinecraft<litematicaOf>,
            .holdsScenes = true};
}

FileFormat structureFormat() {
    return {.name = Text::tr("Minecraft structure"),
            .extensions = {".nbt"},
            .write = writeForMinecraft<structureOf>,
            .holdsScenes = true};
}

} // namespace corbel
