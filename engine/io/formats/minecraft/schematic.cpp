#include "engine/io/formats/minecraft/schematic.h"

#include "engine/io/formats/importing/import_job.h"
#include "engine/io/formats/importing/unpacking.h"
#include "engine/io/formats/minecraft/block_eras.h"
#include "engine/io/formats/minecraft/block_table.h"
#include "engine/io/formats/minecraft/nbt.h"

#include <charconv>

namespace corbel {
namespace {

/// The game's world ends here.
constexpr std::int64_t farthestPlace = 30'000'000;

int coordinateOf(const NbtTag& tag) {
    const std::int64_t value = tag.number();
    if (value < -farthestPlace || value > farthestPlace) {
        tag.refuse(Text::tr("{0} is no place in a Minecraft world", value));
    }
    return static_cast<int>(value);
}

/// From a compound of x, y and z, or a list of three.
Int3 placeOf(const NbtTag& tag) {
    if (tag.isCompound()) {
        return {coordinateOf(tag["x"]), coordinateOf(tag["y"]), coordinateOf(tag["z"])};
    }
    Int3 place(0);
    int count = 0;
    tag.forEachItem([&](const NbtTag& item) { place[count++ % 3] = coordinateOf(item); });
    if (count != 3) {
        tag.refuse(Text::tr("a place has 3 numbers, and this has {0}", count));
    }
    return place;
}

/// Its sides are shorts without a sign.
Int3 sizeOf(const NbtTag& root) {
    const auto side = [&](std::string_view name) { return static_cast<int>(root[name].number() & 0xffff); };
    return {side("Width"), side("Height"), side("Length")};
}

std::optional<NbtTag> firstOf(const NbtTag& compound, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (std::optional<NbtTag> member = compound.find(name)) {
            return member;
        }
    }
    return std::nullopt;
}

BlockState stateOf(const NbtTag& entry) {
    if (entry.isText()) {
        return BlockState::named(entry.text());
    }
    // Java Edition had the first of each until version 26.3, and Bedrock Edition has the last.
    const std::optional<NbtTag> name = firstOf(entry, {"Name", "id", "name"});
    BlockState state{BlockState::nameIn((name ? *name : entry["Name"]).text())};
    if (const std::optional<NbtTag> properties = firstOf(entry, {"Properties", "properties", "states"})) {
        properties->forEachMember([&](std::string_view key, const NbtTag& value) {
            state.properties[std::string(key)] =
                value.isText() ? validText(value.text().substr(0, 200)) : std::to_string(value.number());
        });
    }
    return state;
}

/// The ids of mods' blocks, which differ from world to world, as Schematica and MCEdit 2 list them.
std::map<std::int64_t, std::string> modNamesIn(const NbtTag& root) {
    std::map<std::int64_t, std::string> names;
    if (const std::optional<NbtTag> mapping = root.find("SchematicaMapping")) {
        mapping->forEachMember(
            [&](std::string_view name, const NbtTag& id) { names[id.number()] = BlockState::nameIn(name); });
    }
    if (const std::optional<NbtTag> mapping = root.find("BlockIDs")) {
        mapping->forEachMember([&](std::string_view digits, const NbtTag& name) {
            std::int64_t id = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), id);
            names[id] = BlockState::nameIn(name.text());
        });
    }
    std::erase_if(names,
                  [](const auto& entry) { return entry.first < 256 && entry.second.find(':') == std::string::npos; });
    return names;
}

class SchematicReader {
public:
    explicit SchematicReader(Progress* progress) : progress_(progress) {}

    Schematic read(const NbtTag& file) {
        // Sponge 3 has everything one compound further down.
        const NbtTag root = file.find("Schematic").value_or(file);
        const std::optional<NbtTag> blocks = root.find("Blocks");
        const std::optional<NbtTag> version = firstOf(root, {"DataVersion", "MinecraftDataVersion"});
        BlockEra era = version ? eraOf(version->number()) : BlockEra::Unknown;
        if (const std::optional<NbtTag> structure = root.find("structure")) {
            era = BlockEra::Bedrock;
            readBedrock(root, *structure);
        } else if (const std::optional<NbtTag> regions = root.find("Regions")) {
            regions->forEachMember([&](std::string_view name, const NbtTag& region) { readLitematica(name, region); });
        } else if (root.find("blocks")) {
            readStructure(root);
        } else if (root.find("BlockData")) {
            readSponge(root, root["Palette"], root["BlockData"]);
        } else if (blocks && blocks->isCompound()) {
            readSponge(root, (*blocks)["Palette"], (*blocks)["Data"]);
        } else if (blocks) {
            // The table has today's names for its numbers.
            era = BlockEra::Modern;
            readMcEdit(root, *blocks);
        } else {
            root.refuse(Text::tr("this NBT file holds no blocks; it may be a world's or a player's data"));
        }
        modernise(schematic_.states, era);
        return std::move(schematic_);
    }

private:
    static constexpr std::uint32_t air = 0xffffffff;
    static constexpr std::uint32_t unlisted = air - 1;

    /// Returns how many places it has.
    std::size_t startRegion(const IntBox& places, const NbtTag& tag, std::string_view name = "") {
        const Vec3 size = places.size();
        volume_ += size.x * size.y * size.z;
        if (volume_ > limits::importedPlaces) {
            tag.refuse(Text::tr("{0} x {1} x {2} is over the limit of {3} places", size.x, size.y, size.z,
                                limits::importedPlaces));
        }
        schematic_.bounds.include(Box{places.min, places.max});
        schematic_.regions.push_back({validText(fromJavaText(name))});
        palette_.clear();
        return places.empty() ? 0 : static_cast<std::size_t>(size.x * size.y * size.z);
    }

    void list(std::uint64_t number, BlockState state, const NbtTag& tag) {
        if (std::max<std::uint64_t>(number, schematic_.states.size()) >= limits::blockStates) {
            tag.refuse(Text::tr("more than the limit of {0} kinds of block", limits::blockStates));
        }
        palette_.resize(std::max<std::size_t>(palette_.size(), number + 1), unlisted);
        palette_[number] = state.isAir() ? air : schematic_.states.size();
        schematic_.states.push_back(std::move(state));
    }

    void listAll(const NbtTag& palette) {
        palette.forEachItem([&](const NbtTag& entry) { list(palette_.size(), stateOf(entry), entry); });
    }

    [[nodiscard]] bool isListed(std::uint64_t number) const {
        return number < palette_.size() && palette_[number] != unlisted;
    }

    void fill(const Int3& place, std::uint64_t number, const NbtTag& tag) {
        if (!isListed(number)) {
            tag.refuse(Text::tr("the block at {0}, {1}, {2} is number {3}, which the palette lacks", place.x, place.y,
                                place.z, number));
        }
        if (palette_[number] == air) {
            return;
        }
        if (++cells_ > limits::blocks) {
            tag.refuse(Text::tr("the scene holds more than the limit of {0} blocks", limits::blocks));
        }
        schematic_.regions.back().cells.push_back({place, palette_[number]});
    }

    /// All formats but structures list their places in this order. `numberAt(index)` gives the entry of the palette.
    template <class NumberAt>
    void fillAll(const IntBox& places, const NbtTag& tag, const NumberAt& numberAt) {
        // Pages that air leaves unused are never touched, and the caller has checked that the file is as long as this.
        const Int3 size = places.size();
        schematic_.regions.back().cells.reserve(std::min(std::int64_t{size.x} * size.y * size.z, limits::blocks));
        std::size_t index = 0;
        for (int y = places.min.y; y < places.max.y && !places.empty(); ++y) {
            reportProgress(progress_, 0.3 * (y - places.min.y) / places.size().y);
            IntBox{{places.min.x, y, places.min.z}, {places.max.x, y + 1, places.max.z}}.forEach(
                [&](const Int3& place) { fill(place, numberAt(index++), tag); });
        }
    }

    static std::string_view arrayOfAtLeast(std::size_t count, std::size_t width, const NbtTag& tag) {
        const std::string_view bytes = tag.array(width);
        if (bytes.size() / width < count) {
            tag.refuse(Text::tr("the size calls for {0} entries, but there are {1}", count, bytes.size() / width));
        }
        return bytes;
    }

    void readSponge(const NbtTag& root, const NbtTag& palette, const NbtTag& data) {
        constexpr int latestVersion = 3;
        if (const std::optional<NbtTag> version = root.find("Version"); version && version->number() > latestVersion) {
            version->refuse(Text::tr("Sponge schematics are read up to version {0}", latestVersion));
        }
        const IntBox places{Int3(0), sizeOf(root)};
        std::string_view rest = arrayOfAtLeast(startRegion(places, root), 1, data);
        palette.forEachMember([&](std::string_view text, const NbtTag& number) {
            list(number.number(), BlockState::named(text), number);
        });
        fillAll(places, data, [&](std::size_t index) {
            // Seven bits a byte, the lowest first. The top bit says that more follow.
            std::uint64_t number = 0;
            for (int shift = 0; shift < 35 && !rest.empty(); shift += 7) {
                const auto byte = static_cast<unsigned char>(rest[0]);
                rest.remove_prefix(1);
                number |= std::uint64_t{byte & 0x7fU} << shift;
                if (byte < 0x80) {
                    return number;
                }
            }
            data.refuse(Text::tr("the number of block {0} has no end", index));
        });
    }

    void readMcEdit(const NbtTag& root, const NbtTag& blocks) {
        const IntBox places{Int3(0), sizeOf(root)};
        const std::size_t count = startRegion(places, root);
        const std::string_view ids = arrayOfAtLeast(count, 1, blocks);
        const std::optional<NbtTag> dataTag = root.find("Data");
        const std::string_view data = dataTag ? arrayOfAtLeast(count, 1, *dataTag) : "";
        // The ids of mods have four more bits, two blocks to a byte. WorldEdit has the halves the other way round.
        const std::optional<NbtTag> addedTag = root.find("AddBlocks");
        const std::string_view added = addedTag ? addedTag->array(1) : "";
        const std::size_t lowHalf = root.find("WEOffsetX") ? 0 : 1;
        const std::map<std::int64_t, std::string> modNames = modNamesIn(root);
        fillAll(places, blocks, [&](std::size_t index) {
            int id = static_cast<unsigned char>(ids[index]);
            if (index / 2 < added.size()) {
                id |= (added[index / 2] >> (index % 2 == lowHalf ? 0 : 4) & 15) << 8;
            }
            const int variant = data.empty() ? 0 : data[index] & 15;
            const std::size_t number = id << 4 | variant;
            if (!isListed(number)) {
                BlockState state =
                    modNames.contains(id) ? BlockState{modNames.at(id)} : BlockTable::get().legacyState(id, variant);
                state.properties = legacyProperties(BlockTable::get().formOf(state), variant);
                list(number, std::move(state), blocks);
            }
            return number;
        });
    }

    void readLitematica(std::string_view name, const NbtTag& region) {
        // A negative size reaches back from the position, which is itself inside.
        const Int3 size = placeOf(region["Size"]);
        const Int3 corner = placeOf(region["Position"]) + min(size + 1, 0);
        const IntBox places{corner, corner + abs(size)};
        const std::size_t count = startRegion(places, region, name);
        listAll(region["BlockStatePalette"]);
        const std::size_t bits = std::bit_width(std::max<std::size_t>(palette_.size(), 4) - 1);
        const NbtTag states = region["BlockStates"];
        const std::string_view words = arrayOfAtLeast((count * bits + 63) / 64, 8, states);
        const auto word = [&](std::size_t index) { return numberIn(words.substr(8 * index, 8), std::endian::big); };
        fillAll(places, states, [&](std::size_t index) {
            // Unlike the game's own chunks, an entry may run on into the next word.
            const std::size_t first = index * bits / 64;
            const std::size_t shift = index * bits % 64;
            const std::uint64_t high = shift + bits > 64 ? word(first + 1) << (64 - shift) : 0;
            return (word(first) >> shift | high) & ((1U << bits) - 1);
        });
    }

    void readStructure(const NbtTag& root) {
        startRegion({Int3(0), max(placeOf(root["size"]), 0)}, root);
        if (const std::optional<NbtTag> palettes = root.find("palettes")) {
            // The game picks one at random.
            palettes->forEachItem([&](const NbtTag& palette) {
                if (palette_.empty()) {
                    listAll(palette);
                }
            });
        } else {
            listAll(root["palette"]);
        }
        root["blocks"].forEachItem([&](const NbtTag& block) {
            throwIfCancelled(progress_);
            fill(placeOf(block["pos"]), block["state"].number(), block);
        });
    }

    /// Of its two layers the second holds only the water in other blocks.
    void readBedrock(const NbtTag& root, const NbtTag& structure) {
        const Int3 size = max(placeOf(root["size"]), 0);
        const auto count = static_cast<std::int64_t>(startRegion({Int3(0), size}, root));
        listAll(structure["palette"]["default"]["block_palette"]);
        std::int64_t index = 0;
        bool isFirst = true;
        structure["block_indices"].forEachItem([&](const NbtTag& layer) {
            if (!std::exchange(isFirst, false)) {
                return;
            }
            layer.forEachItem([&](const NbtTag& number) {
                throwIfCancelled(progress_);
                if (index < count && number.number() >= 0) {
                    fill(Int3(index / size.z / size.y, index / size.z % size.y, index % size.z), number.number(),
                         number);
                }
                ++index;
            });
        });
        if (index < count) {
            structure.refuse(Text::tr("the size calls for {0} entries, but there are {1}", count, index));
        }
    }

    Progress* progress_;
    Schematic schematic_;
    std::vector<std::uint32_t> palette_; ///< from the region's numbers to the schematic's states
    double volume_ = 0;
    std::int64_t cells_ = 0;
};

} // namespace

Schematic readSchematic(std::string_view bytes, Progress* progress) {
    const std::string plain = unpacked(bytes);
    return SchematicReader(progress).read(NbtTag::rootOf(plain));
}

} // namespace corbel
