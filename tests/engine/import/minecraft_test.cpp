#include "engine/blocks/shape_form.h"
#include "engine/io/formats/import.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <zlib.h>

#include <bit>

namespace corbel::test {
namespace {

using testing::HasSubstr;

/// A tag's type and its payload.
using Tag = std::pair<char, std::string>;

std::string bigEndian(std::uint64_t number, int width) {
    std::string bytes;
    for (int byte = width - 1; byte >= 0; --byte) {
        bytes += static_cast<char>(number >> 8 * byte);
    }
    return bytes;
}

Tag shortTag(int number) {
    return {2, bigEndian(number, 2)};
}

Tag intTag(int number) {
    return {3, bigEndian(number, 4)};
}

Tag bytesTag(const std::string& bytes) {
    return {7, bigEndian(bytes.size(), 4) + bytes};
}

Tag textTag(const std::string& text) {
    return {8, bigEndian(text.size(), 2) + text};
}

Tag listTag(const std::vector<Tag>& items) {
    std::string bytes = items.at(0).first + bigEndian(items.size(), 4);
    for (const Tag& item : items) {
        bytes += item.second;
    }
    return {9, bytes};
}

Tag compoundTag(const std::vector<std::pair<std::string, Tag>>& members) {
    std::string bytes;
    for (const auto& [name, tag] : members) {
        bytes += tag.first + textTag(name).second + tag.second;
    }
    return {10, bytes + '\0'};
}

std::string nbtFile(const Tag& root) {
    return root.first + textTag("").second + root.second;
}

std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

/// Blocks by their numbers in `names`, along x, then z, then y.
struct Plot {
    Int3 size;
    std::vector<std::string> names;
    std::vector<int> numbers;

    [[nodiscard]] std::string sponge(int version) const {
        std::vector<std::pair<std::string, Tag>> palette;
        palette.reserve(names.size());
        for (const std::string& name : names) {
            palette.emplace_back(name, intTag(static_cast<int>(palette.size())));
        }
        std::string data;
        for (const int number : numbers) {
            data += number < 128 ? bigEndian(number, 1) : bigEndian((number % 128 + 128) << 8 | number / 128, 2);
        }
        std::vector<std::pair<std::string, Tag>> root{{"Version", intTag(version)},
                                                      {"Width", shortTag(size.x)},
                                                      {"Height", shortTag(size.y)},
                                                      {"Length", shortTag(size.z)}};
        if (version == 3) {
            root.emplace_back("Blocks", compoundTag({{"Palette", compoundTag(palette)}, {"Data", bytesTag(data)}}));
            return nbtFile(compoundTag({{"Schematic", compoundTag(root)}}));
        }
        root.insert(root.end(), {{"Palette", compoundTag(palette)}, {"BlockData", bytesTag(data)}});
        return nbtFile(compoundTag(root));
    }

    [[nodiscard]] Tag paletteList() const {
        std::vector<Tag> entries;
        entries.reserve(names.size());
        for (const std::string& name : names) {
            entries.push_back(compoundTag({{"Name", textTag(name)}}));
        }
        return listTag(entries);
    }

    /// It reaches back from its position along the axes in which `signs` is negative.
    [[nodiscard]] Tag region(const Int3& corner, const Int3& signs) const {
        const std::size_t bits = std::max<std::size_t>(2, std::bit_width(names.size() - 1));
        std::vector<std::uint64_t> words((numbers.size() * bits + 63) / 64);
        for (std::size_t bit = 0; bit < numbers.size() * bits; ++bit) {
            words[bit / 64] |= static_cast<std::uint64_t>(numbers[bit / bits] >> bit % bits & 1) << bit % 64;
        }
        std::string states = bigEndian(words.size(), 4);
        for (const std::uint64_t word : words) {
            states += bigEndian(word, 8);
        }
        const auto point = [](const Int3& v) {
            return compoundTag({{"x", intTag(v.x)}, {"y", intTag(v.y)}, {"z", intTag(v.z)}});
        };
        return compoundTag({{"Position", point(corner + (size - 1) * (1 - signs) / 2)},
                            {"Size", point(size * signs)},
                            {"BlockStatePalette", paletteList()},
                            {"BlockStates", {12, states}}});
    }

    [[nodiscard]] std::string structure() const {
        const auto point = [](const Int3& v) { return listTag({intTag(v.x), intTag(v.y), intTag(v.z)}); };
        std::vector<Tag> blocks;
        IntBox{Int3(0), size}.forEach([&](const Int3& place) {
            blocks.push_back(compoundTag({{"state", intTag(numbers[blocks.size()])}, {"pos", point(place)}}));
        });
        return nbtFile(compoundTag({{"size", point(size)}, {"palette", paletteList()}, {"blocks", listTag(blocks)}}));
    }
};

std::string litematicOf(const std::vector<std::pair<std::string, Tag>>& regions) {
    return nbtFile(compoundTag({{"Regions", compoundTag(regions)}}));
}

std::string mcEditOf(const Int3& size, const std::string& ids, const std::string& data) {
    return nbtFile(compoundTag({{"Width", shortTag(size.x)},
                                {"Height", shortTag(size.y)},
                                {"Length", shortTag(size.z)},
                                {"Blocks", bytesTag(ids)},
                                {"Data", bytesTag(data)}}));
}

Result<Imported> importSchem(const std::string& bytes, const ImportOptions& options = {}) {
    return importBytes({bytes, "plot.schem", options});
}

Imported importOne(const std::string& name, const ImportOptions& options = {}) {
    return importSchem(Plot{Int3(1), {name}, {0}}.sponge(2), options).value();
}

Material materialOfOne(const std::string& name, const ImportOptions& options = {}) {
    const Level level = importOne(name, options).level;
    return level.materials[level.blocks.blocks().at(0).kind.material];
}

} // namespace

TEST(MinecraftImport, EveryFormatPutsEachBlockInItsPlace) {
    forSeeds(20, [](Dice& dice) {
        Plot plot{Int3{dice.whole(1, 7), dice.whole(1, 7), dice.whole(1, 7)}, {"minecraft:air"}};
        const std::array<std::pair<std::string, MaterialId>, 3> families{
            {{"glass", Glass}, {"bricks", Bricks}, {"planks", Planks}}};
        for (int count = dice.whole(1, 300); count > 0; --count) {
            plot.names.push_back(fmt::format("mod:m{}_{}", count, families[plot.names.size() % 3].first));
        }
        IntBox{Int3(0), plot.size}.forEach([&](const Int3&) {
            plot.numbers.push_back(dice.chance(0.3) ? 0 : dice.whole(1, static_cast<int>(plot.names.size()) - 1));
        });
        plot.numbers.front() = plot.numbers.back() = 1;
        const Int3 signs = Int3{dice.whole(0, 1), dice.whole(0, 1), dice.whole(0, 1)} * 2 - 1;
        for (const std::string& file : {plot.sponge(1), deflated(plot.sponge(2)), plot.sponge(3), plot.structure(),
                                        litematicOf({{"a", plot.region({-3, 60, 9}, signs)}})}) {
            const Imported imported = importSchem(file).value();
            EXPECT_EQ(imported.size, plot.size);
            EXPECT_EQ(imported.cells, std::ssize(plot.numbers) - std::ranges::count(plot.numbers, 0));
            auto number = plot.numbers.begin();
            IntBox{Int3(0), plot.size}.forEach([&](const Int3& place) {
                const std::optional<Block> block =
                    imported.level.blocks.at(imported.level.blocks.cells().min + 2 * place);
                ASSERT_EQ(block.has_value(), *number != 0);
                ASSERT_TRUE(!block || block->kind.material == families[*number % 3].second);
                ++number;
            });
        }
    });
}

TEST(MinecraftImport, RegionsKeepTheirNamesAndTheirPlaces) {
    const Plot plot{{2, 1, 1}, {"air", "stone"}, {1, 1}};
    const Level level = importSchem(litematicOf({{"Keep", plot.region({-5, 0, 0}, Int3(-1))},
                                                 {"Gate", plot.region({4, 2, 0}, Int3(1))}}))
                            .value()
                            .level;
    EXPECT_EQ(level.blocks.bounds().size(), Vec3(11, 3, 1));
    EXPECT_EQ(level.buildings[sorted(level.blocks.blocks()).back().kind.building].name, "Gate");
}

TEST(MinecraftImport, ShapesAreTurnedAsTheBlocksWere) {
    struct Case {
        std::string state;
        Vec3 inside;
        Vec3 outside;
    };
    for (const auto& [state, inside, outside] : std::initializer_list<Case>{
             {"oak_stairs[facing=east,half=bottom,shape=straight]", {0.9, 0.8, 0}, {-0.5, 0.5, 0}},
             {"oak_stairs[facing=north,half=top,shape=straight]", {0, -0.8, -0.9}, {0, -0.5, 0.5}},
             {"oak_stairs[facing=north,half=bottom,shape=outer_left]", {-0.9, 0.8, -0.9}, {0.9, 0.8, -0.9}},
             {"oak_stairs[facing=north,half=bottom,shape=inner_left]", {-0.9, 0.8, 0.9}, {0.9, 0.8, 0.9}},
             {"stone_slab[type=top]", {0, 0.5, 0}, {0, -0.5, 0}},
             {"stone_slab[type=double]", {0, 0.9, 0}, {0, 1.1, 0}},
             {"oak_log[axis=x]", {0.95, 0.95, 0}, {0, 0.95, 0.95}},
             {"glass_pane[north=true,south=true,east=false,west=false]", {0, 0, 0.9}, {0.5, 0, 0}},
             {"glass_pane[north=true,south=false,east=true,west=false]", {0.95, 0, 0}, {-0.5, 0, 0.5}},
             {"cobblestone_wall[north=none,south=none,east=low,west=tall]", {0.9, 0, 0}, {0, 0, 0.9}},
             {"oak_door[facing=east,open=false,hinge=left]", {-0.9, 0, 0}, {0, 0, 0}},
             {"oak_trapdoor[facing=north,open=true,half=top]", {0, 0, 0.9}, {0, 0.9, 0}}}) {
        const ShapeForm form(importOne(state).level.blocks.blocks().at(0).kind.shape);
        EXPECT_TRUE(form.contains(inside) && !form.contains(outside)) << state;
    }
}

TEST(MinecraftImport, OldNumbersGiveColoursTurnsAndPanesThatFollowTheirNeighbours) {
    // From north to south: red wool, a pane, stairs that climb to the west, water, and a mod's block.
    const Imported imported = importSchem(mcEditOf({1, 1, 5}, "\x23\x66\x35\x09\xfd", {14, 0, 1, 0, 0})).value();
    const std::vector<Block> blocks = sorted(imported.level.blocks.blocks());
    ASSERT_EQ(blocks.size(), 4);
    EXPECT_EQ(imported.level.materials[blocks[0].kind.material].name, "red wool");
    EXPECT_TRUE(ShapeForm(blocks[1].kind.shape).contains({0, 0, 0.9}));
    EXPECT_EQ(blocks[2].kind.shape, shapeNamed("ramp"));
    EXPECT_THAT(imported.skipped, testing::ElementsAre(std::pair("minecraft:water", 1)));
    EXPECT_THAT(imported.warnings, testing::ElementsAre(HasSubstr("block_253")));
}

TEST(MinecraftImport, OldAndBedrockNamesGiveWhatTodaysDo) {
    // Bedrock's file is little-endian, so each number and length is written in reverse.
    const auto text = [](const std::string& own) { return std::string{static_cast<char>(own.size()), '\0'} + own; };
    const auto one = std::string("\1\0\0\0", 4);
    const auto bedrockOf = [&](const std::string& name, const std::map<std::string, std::string>& states) {
        std::string entry = "\10" + text("name") + text("minecraft:" + name) + "\12" + text("states");
        for (const auto& [key, value] : states) {
            entry += value.size() == 1 ? "\1" + text(key) + static_cast<char>(value[0] - '0')
                                       : "\10" + text(key) + text(value);
        }
        return "\12" + text("") + "\11" + text("size") + std::string("\3\3\0\0\0", 5) + one + one + one + "\12" +
               text("structure") + "\11" + text("block_indices") + "\11" + one + "\3" + one + std::string(4, '\0') +
               "\12" + text("palette") + "\12" + text("default") + "\11" + text("block_palette") + "\12" + one + entry +
               std::string(6, '\0');
    };
    const auto oldOf = [](const std::string& state) { return Plot{Int3(1), {state, "planks"}, {0}}.sponge(1); };
    const auto lookOf = [](const std::string& file) -> std::pair<std::string, Shape> {
        const Result<Imported> imported = importSchem(file);
        if (!imported) {
            return {imported.error().cause, {}};
        }
        const BlockKind kind = imported->level.blocks.blocks().at(0).kind;
        return {imported->level.materials[kind.material].name, kind.shape};
    };
    for (const auto& [file, today] : std::vector<std::pair<std::string, std::string>>{
             {oldOf("grass"), "grass_block"},
             {oldOf("snow"), "snow_block"},
             {oldOf("snow_layer[layers=1]"), "snow"},
             {oldOf("tallgrass"), "short_grass"},
             {oldOf("log2[variant=dark_oak,axis=x]"), "dark_oak_log[axis=x]"},
             {oldOf("stone[variant=smooth_granite]"), "polished_granite"},
             {oldOf("stone_slab[variant=brick,half=top]"), "brick_slab[type=top]"},
             {oldOf("double_wooden_slab[variant=birch]"), "birch_planks"},
             {oldOf("stained_hardened_clay[color=silver]"), "light_gray_terracotta"},
             {bedrockOf("grass", {}), "grass_block"},
             {bedrockOf("log", {{"old_log_type", "birch"}, {"pillar_axis", "z "}}), "birch_log[axis=z]"},
             {bedrockOf("oak_stairs", {{"weirdo_direction", "3"}, {"upside_down_bit", "1"}}),
              "oak_stairs[facing=north,half=top]"},
             {bedrockOf("oak_slab", {{"minecraft:vertical_half", "top"}}), "oak_slab[type=top]"},
             {bedrockOf("trapdoor", {{"direction", "0"}, {"open_bit", "1"}}), "oak_trapdoor[facing=east,open=true]"},
             {bedrockOf("wool", {{"color", "red"}}), "red_wool"}}) {
        EXPECT_EQ(lookOf(file), lookOf(Plot{Int3(1), {today}, {0}}.sponge(2))) << today;
    }
}

TEST(MinecraftImport, OldStairsAndDoorsGoByTheirNeighboursAsInTheGame) {
    const auto shapesOf = [](const std::string& file) {
        std::vector<Shape> shapes;
        std::ranges::transform(sorted(importSchem(file).value().level.blocks.blocks()), std::back_inserter(shapes),
                               [](const Block& block) { return block.kind.shape; });
        return shapes;
    };
    const std::vector<Shape> row = shapesOf(mcEditOf({3, 1, 2}, {0, 53, 0, 53, 53, 53}, {0, 0, 0, 3, 3, 3}));
    EXPECT_TRUE(row.at(1) == row.at(2) && row.at(2) == row.at(3));
    const std::vector<Shape> doors = shapesOf(mcEditOf({2, 2, 1}, "@@@@", {7, 7, 8, 9}));
    EXPECT_TRUE(ShapeForm(doors.at(0)).contains({-0.9, 0, 0}) && ShapeForm(doors.at(1)).contains({0.9, 0, 0}));
    EXPECT_TRUE(doors.at(0) == doors.at(2) && doors.at(1) == doors.at(3));
}

TEST(MinecraftImport, FamiliesHaveTheirMaterialsAndTheUsersTableComesFirst) {
    EXPECT_TRUE(materialOfOne("minecraft:light_blue_stained_glass_pane").look.isClear());
    EXPECT_GT(materialOfOne("minecraft:sea_lantern").look.glow, 0);
    EXPECT_EQ(materialOfOne("minecraft:dark_oak_slab").name, "dark oak");
    EXPECT_EQ(materialOfOne("minecraft:waxed_oxidized_cut_copper_stairs").like, Copper);
    const Scratch scratch;
    const std::string table = scratch.write(
        "map.json",
        "\xef\xbb\xbf{\"*\": null, \"Oak_*\": \"steel\", \"minecraft:oak_log\": {\"like\": \"thatch\"}}\r\n");
    const ImportOptions options{.map = loadMaterialMap(table).value()};
    EXPECT_EQ(materialOfOne("minecraft:oak_sapling", options).name, "steel");
    EXPECT_EQ(materialOfOne("minecraft:oak_log", options).like, Thatch);
    EXPECT_EQ(materialOfOne("minecraft:oak_log", options).look.color, materialOfOne("oak_log").look.color);
    EXPECT_THAT(loadMaterialMap(scratch.write("bad.json", R"({"dirt": "stoen"})")).error().text(),
                testing::AllOf(HasSubstr("bad.json: dirt"), HasSubstr("stone")));
}

TEST(MinecraftImport, EveryCutIsRefusedWithItsPlaceAndLimitsComeBeforeMemory) {
    const Plot plot{{2, 1, 1}, {"air", "stone"}, {1, 1}};
    for (const std::string& file : {plot.sponge(3), deflated(plot.structure()), mcEditOf(Int3(1), "\1", "\1"),
                                    litematicOf({{"a", plot.region(Int3(0), Int3(1))}})}) {
        for (std::size_t length = 0; length < file.size(); ++length) {
            ASSERT_THAT(importSchem(file.substr(0, length)).error().text(), HasSubstr("plot.schem: byte "));
        }
    }
    EXPECT_THAT(importSchem(mcEditOf(Int3(60'000), "\1", "\1")).error().cause, HasSubstr("over the limit"));
    EXPECT_THAT(importSchem(mcEditOf(Int3(9), "\1", "\1")).error().cause, HasSubstr("729 entries"));
    EXPECT_THAT(importSchem(Plot{Int3(1), {"stone"}, {5}}.sponge(2)).error().cause, HasSubstr("palette lacks"));
    Tag nested = intTag(0);
    for (int depth = 0; depth < 100; ++depth) {
        nested = compoundTag({{"a", nested}});
    }
    EXPECT_THAT(importSchem(nbtFile(nested)).error().cause, HasSubstr("nested deeper"));
}

TEST(MinecraftImport, ThePublicFilesHaveTheirCounts) {
    for (const auto& [name, size, cells] :
         std::initializer_list<std::tuple<std::string, Int3, int>>{{"green-cottage.schem", {17, 12, 12}, 627},
                                                                   {"crafting-nook.schem", {5, 4, 5}, 56},
                                                                   {"bulk-campus.schem", {48, 16, 48}, 6926},
                                                                   {"house.schematic", {40, 60, 40}, 1079},
                                                                   {"Station.schematic", {113, 121, 227}, 797'742},
                                                                   {"simple.litematic", {5, 5, 5}, 101},
                                                                   {"tower.litematic", {17, 58, 17}, 2433},
                                                                   {"mansion.litematic", {39, 41, 40}, 7815},
                                                                   {"run_down_house_left_side.nbt", {11, 9, 11}, 367},
                                                                   {"sky_fan.nbt", {27, 12, 27}, 420}}) {
        if (publicFile("minecraft/" + name).empty()) {
            GTEST_SKIP() << "the public files are absent";
        }
        const Imported imported = importFile(publicFile("minecraft/" + name)).value();
        std::int64_t accounted = imported.level.blocks.size();
        for (const auto& [block, count] : imported.skipped) {
            accounted += count;
        }
        EXPECT_EQ(std::tuple(imported.size, imported.cells, accounted), std::tuple(size, cells, cells)) << name;
        EXPECT_THAT(imported.warnings, testing::IsEmpty()) << name;
    }
}

} // namespace corbel::test
