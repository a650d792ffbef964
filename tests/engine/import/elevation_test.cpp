#include "engine/io/formats/import.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <map>

namespace corbel::test {
namespace {

using testing::HasSubstr;

template <class Number>
std::string bytesOf(const std::vector<Number>& numbers, bool isBigEndian = false) {
    std::string all;
    for (const Number& number : numbers) {
        const std::string bytes(reinterpret_cast<const char*>(&number), sizeof(number));
        all += isBigEndian ? std::string(bytes.rbegin(), bytes.rend()) : bytes;
    }
    return all;
}

/// It rises by `east` with each column and by `south` with each row.
template <class Number>
std::vector<Number> slopeOf(int width, int depth, double base, double east, double south) {
    std::vector<Number> samples;
    IntBox{Int3(0), {width, 1, depth}}.forEach(
        [&](const Int3& at) { samples.push_back(static_cast<Number>(base + east * at.x + south * at.z)); });
    return samples;
}

struct TiffEntry {
    std::uint16_t type;
    std::uint32_t count;
    std::string bytes;
};

/// Floats in one strip.
std::string tiffOf(int width, int depth, const std::vector<float>& samples, std::map<std::uint16_t, TiffEntry> tags) {
    const auto whole = [](std::size_t number) {
        return TiffEntry{4, 1, bytesOf<std::uint32_t>({static_cast<std::uint32_t>(number)})};
    };
    tags.insert({{256, whole(width)},
                 {257, whole(depth)},
                 {258, whole(32)},
                 {262, whole(1)},
                 {273, whole(8)},
                 {279, whole(4 * samples.size())},
                 {339, whole(3)}});
    std::string body = bytesOf(samples);
    std::string directory = bytesOf<std::uint16_t>({static_cast<std::uint16_t>(tags.size())});
    for (const auto& [tag, entry] : tags) {
        directory += bytesOf<std::uint16_t>({tag, entry.type}) + bytesOf<std::uint32_t>({entry.count});
        directory += entry.bytes.size() == 4 ? entry.bytes : whole(8 + body.size()).bytes;
        body += entry.bytes.size() == 4 ? "" : entry.bytes;
    }
    return std::string("II*\0", 4) + whole(8 + body.size()).bytes + body + directory + whole(0).bytes;
}

/// Floats in a channel Y, a line at a time.
std::string exrOf(int width, int depth, const std::vector<float>& samples) {
    const auto attribute = [](const std::string& name, const std::string& type, const std::string& value) {
        return name + '\0' + type + '\0' + bytesOf<int>({static_cast<int>(value.size())}) + value;
    };
    const std::string window = bytesOf<int>({0, 0, width - 1, depth - 1});
    std::string file = bytesOf<int>({20000630, 2}) +
                       attribute("channels", "chlist", std::string("Y") + '\0' + bytesOf<int>({2, 0, 1, 1}) + '\0') +
                       attribute("compression", "compression", {'\0'}) + attribute("dataWindow", "box2i", window) +
                       attribute("displayWindow", "box2i", window) + attribute("lineOrder", "lineOrder", {'\0'}) +
                       attribute("pixelAspectRatio", "float", bytesOf<float>({1})) +
                       attribute("screenWindowCenter", "v2f", bytesOf<float>({0, 0})) +
                       attribute("screenWindowWidth", "float", bytesOf<float>({1})) + '\0';
    file += bytesOf(slopeOf<std::uint64_t>(depth, 1, static_cast<double>(file.size()) + 8 * depth, 8 + 4 * width, 0));
    for (int row = 0; row < depth; ++row) {
        file += bytesOf<int>({row, 4 * width}) +
                bytesOf(samples).substr(std::size_t{4} * width * row, std::size_t{4} * width);
    }
    return file;
}

/// The ground as it is after the level has been saved and opened again.
Terrain savedGround(const Imported& imported) {
    const Scratch scratch;
    EXPECT_TRUE(saveLevel(imported.level, scratch.path("a.corbel.json")));
    return loadLevel(scratch.path("a.corbel.json")).value().level.terrain;
}

double heightAt(const Terrain& terrain, int x, int z) {
    return terrain.generator().column(x, z).height;
}

} // namespace

TEST(ElevationImport, RawFilesOfAnyShapeDepthAndByteOrder) {
    const std::vector<std::pair<RawLayout, std::string>> files{
        {{9, 5, 8}, bytesOf(slopeOf<std::uint8_t>(9, 5, 0, 5, 10))},
        {{9, 5, 16}, bytesOf(slopeOf<std::uint16_t>(9, 5, 0, 5 * 257, 10 * 257))},
        {{9, 5, 16, true}, bytesOf(slopeOf<std::uint16_t>(9, 5, 0, 5 * 257, 10 * 257), true)},
        {{9, 5, 32, true}, bytesOf(slopeOf<float>(9, 5, 0, 5.0 / 255, 10.0 / 255), true)}};
    for (const auto& [layout, bytes] : files) {
        const Terrain ground =
            savedGround(importBytes({bytes, "a.bin", {.spacing = 2, .heights = {{0, 255}}, .raw = layout}}).value());
        EXPECT_NEAR(heightAt(ground, 6, -2), 7 * 5 + 1 * 10, 0.01) << layout.bits;
    }
}

TEST(ElevationImport, AWrongLayoutNamesTheOptionThatWouldBeRight) {
    const Scratch scratch;
    const std::vector<std::uint16_t> ramp = slopeOf<std::uint16_t>(33, 33, 400, 7, 3);
    EXPECT_THAT(importFile(scratch.write("big.raw", bytesOf(ramp, true))).value().warnings,
                testing::ElementsAre(HasSubstr("--raw 33x33,16,big")));
    EXPECT_THAT(importFile(scratch.write("little.raw", bytesOf(ramp))).value().warnings, testing::IsEmpty());
    EXPECT_THAT(importFile(scratch.write("a.raw", std::string(4096, 'a'))).error().cause, HasSubstr("--raw 64x64,8,"));
    EXPECT_THAT(importFile(scratch.write("a.r16", std::string(4290, 'a'))).error().cause, HasSubstr("--raw WxH"));
    EXPECT_THAT(importFile(scratch.path("a.r16"), {.raw = {{65, 34}}}).error().cause, HasSubstr("takes 4420 bytes"));
}

TEST(ElevationImport, AGeoTiffGivesItsSpacingAndItsGapsAreFilled) {
    std::vector<float> samples = slopeOf<float>(9, 5, 300, 2, 0);
    samples[2 * 9 + 4] = -9999;
    const std::string file = tiffOf(9, 5, samples,
                                    {{33550, {12, 3, bytesOf<double>({10, 5, 0})}},
                                     {34735, {3, 8, bytesOf<std::uint16_t>({1, 1, 0, 1, 1024, 0, 1, 1})}},
                                     {42113, {2, 6, std::string("-9999") + '\0'}}});
    const Imported imported = importBytes({file, "a.tif"}).value();
    EXPECT_EQ(imported.cells, 44);
    const Terrain ground = savedGround(imported);
    for (const int x : {-40, -15, 0, 25, 40}) {
        EXPECT_NEAR(heightAt(ground, x, 0), (x + 40) / 10.0 * 2, 0.01) << x;
    }
    for (std::size_t length = 0; length + 4 < file.size(); ++length) {
        ASSERT_THAT(importBytes({file.substr(0, length), "a.tif"}).error().text(), HasSubstr("a.tif: byte "));
    }
    EXPECT_THAT(importBytes({tiffOf(20'000, 1, samples, {}), "a.tif"}).error().cause, HasSubstr("over the limit"));
}

TEST(ElevationImport, AGeoTiffsUnitsComeFromItsKeysItsCodesOrGdal) {
    struct Case {
        std::vector<std::uint16_t> keys; ///< each with its code
        std::array<double, 2> corner;
        double step;
        std::string gdal;
        double spacing;
        double relief;
    };
    for (const auto& [keys, corner, step, gdal, spacing, relief] : std::vector<Case>{
             {{1024, 1, 3072, 32632}, {5e5, 5e6}, 10, "", 10, 100},
             {{1024, 1, 3072, 2263, 4096, 6360}, {1e6, 2e5}, 10, "", 3.048, 30.48},
             {{1024, 1, 3076, 9030, 4099, 9014}, {0, 0}, 0.01, "", 18.52, 182.88},
             {{1024, 1, 3072, 3857}, {0, 8'399'738}, 10, R"(<Item sample="0" role="scale">0.1</Item>)", 5, 10},
             {{1024, 1, 3072, 32632},
              {5e5, 5e6},
              10,
              R"(<Item sample="0" role="unittype">US survey foot</Item>)",
              10,
              30.48},
             {{1024, 2, 2048, 4807}, {0, 0}, 1e-4, "", 9.95, 100}}) {
        std::vector<std::uint16_t> directory{1, 1, 0, static_cast<std::uint16_t>(keys.size() / 2)};
        for (std::size_t key = 0; key < keys.size(); key += 2) {
            directory.insert(directory.end(), {keys[key], 0, 1, keys[key + 1]});
        }
        const std::string metadata = "<GDALMetadata>" + gdal + "</GDALMetadata>" + '\0';
        const std::string file = tiffOf(5, 5, slopeOf<float>(5, 5, 7, 25, 0),
                                        {{33550, {12, 3, bytesOf<double>({step, step, 0})}},
                                         {33922, {12, 6, bytesOf<double>({0, 0, 0, corner[0], corner[1], 0})}},
                                         {34735, {3, static_cast<std::uint32_t>(directory.size()), bytesOf(directory)}},
                                         {42112, {2, static_cast<std::uint32_t>(metadata.size()), metadata}}});
        const GeneratorSettings settings = importBytes({file, "a.tif"}).value().level.terrain.settings();
        EXPECT_NEAR(settings.spacing, spacing, 0.011) << keys[3];
        EXPECT_NEAR(settings.heights[1], relief, 0.011) << keys[3];
    }
}

TEST(ElevationImport, AGeoTiffInAnyOfEightWaysHasNorthAtTheTop) {
    // As TIFF numbers them: the steps east and south from column to column, and from row to row.
    const std::vector<std::array<double, 4>> ways{{1, 0, 0, 1}, {-1, 0, 0, 1}, {-1, 0, 0, -1}, {1, 0, 0, -1},
                                                  {0, 1, 1, 0}, {0, 1, -1, 0}, {0, -1, -1, 0}, {0, -1, 1, 0}};
    for (std::uint32_t number = 0; number < ways.size(); ++number) {
        const auto& [a, b, c, d] = ways[number];
        const std::vector<float> samples = slopeOf<float>(5, 3, 100, 2 * a + 7 * b, 2 * c + 7 * d);
        const TiffEntry matrix{12, 16, bytesOf<double>({a, c, 0, 0, -b, -d, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1})};
        for (const auto& tag : {std::pair<std::uint16_t, TiffEntry>(34264, matrix),
                                {274, {3, 1, bytesOf<std::uint32_t>({number + 1})}}}) {
            const Terrain ground = importBytes({tiffOf(5, 3, samples, {tag}), "a.tif"}).value().level.terrain;
            EXPECT_NEAR(heightAt(ground, 1, 0) - heightAt(ground, 0, 0), 2, 0.01) << number << " " << tag.first;
            EXPECT_NEAR(heightAt(ground, 0, 1) - heightAt(ground, 0, 0), 7, 0.01) << number << " " << tag.first;
        }
    }
}

TEST(ElevationImport, TheStripsThatASparseTiffLeavesOutAreGaps) {
    const std::string file = tiffOf(4, 3, slopeOf<float>(4, 2, 50, 1, 0),
                                    {{273, {4, 3, bytesOf<std::uint32_t>({8, 0, 24})}},
                                     {278, {4, 1, bytesOf<std::uint32_t>({1})}},
                                     {279, {4, 3, bytesOf<std::uint32_t>({16, 0, 16})}},
                                     {42113, {2, 6, std::string("-9999") + '\0'}}});
    const Imported imported = importBytes({file, "a.tif"}).value();
    EXPECT_EQ(imported.cells, 8);
    EXPECT_EQ(imported.level.terrain.settings().heights[1], 3);
}

TEST(ElevationImport, ATiffIsReadUpToTheLimitOfItsSides) {
    const auto refusalAt = [](std::uint32_t side) {
        const TiffEntry leftOut{4, side, bytesOf(std::vector<std::uint32_t>(side))};
        const std::string file = tiffOf(static_cast<int>(side), static_cast<int>(side), {},
                                        {{273, leftOut},
                                         {278, {4, 1, bytesOf<std::uint32_t>({1})}},
                                         {279, leftOut},
                                         {42113, {2, 6, std::string("-9999") + '\0'}}});
        return importBytes({file, "a.tif"}).error().cause;
    };
    EXPECT_THAT(refusalAt(limits::heightmapSide), HasSubstr("no sample of the file has a height"));
    EXPECT_THAT(refusalAt(limits::heightmapSide + 1), HasSubstr("16385 a side"));
}

TEST(ElevationImport, AnSrtmTileMayBeZipped) {
    const std::string tile = bytesOf(slopeOf<std::int16_t>(3, 3, -20, 1, 0), true);
    // One stored block of deflate.
    const std::string packed = '\1' + bytesOf<std::uint16_t>({18, 0xffff - 18}) + tile;
    const std::string zip =
        "PK\3\4" + bytesOf<std::uint16_t>({20, 0, 8, 0, 0, 0, 0, 23, 0, 18, 0, 1, 0}) + "a" + packed;
    EXPECT_EQ(importBytes({zip, "N57E011.hgt.zip"}).value().cells, 9);
    EXPECT_THAT(importBytes({zip.substr(0, 40), "N57E011.hgt.zip"}).error().cause, HasSubstr("cut short"));
}

TEST(ElevationImport, AnSrtmTileNarrowsWithItsLatitude) {
    const std::string tile = bytesOf(slopeOf<std::int16_t>(121, 121, -20, 1, 0), true);
    // At 60.5 degrees, a degree of latitude is 111.42 km and one of longitude 54.96 km.
    const Imported imported = importBytes({tile, "s61w070.hgt"}).value();
    const Terrain ground = savedGround(imported);
    EXPECT_NEAR(ground.settings().spacing, 111'420.0 / 120, 0.1);
    EXPECT_NEAR(heightAt(ground, 10'992, 0), 60 + 24, 0.05);
    EXPECT_THAT(imported.warnings, testing::ElementsAre(HasSubstr("--spacing")));
    EXPECT_THAT(importBytes({tile.substr(9), "s61w070.hgt"}).error().cause, HasSubstr("cut short"));
}

TEST(ElevationImport, ExrHoldsMetresOrShadesAndTooHighAMountainIsFlattened) {
    const auto importSlope = [](double base, double east) {
        return importBytes({exrOf(5, 3, slopeOf<float>(5, 3, base, east, 0)), "a.exr"}).value();
    };
    EXPECT_NEAR(heightAt(savedGround(importSlope(-7, 3)), 1, 0), 9, 0.01);
    EXPECT_NEAR(heightAt(savedGround(importSlope(0.1, 0.2)), 1, 0), 70, 0.01);
    EXPECT_THAT(importSlope(0, 2000).warnings, testing::ElementsAre(HasSubstr("--heights")));
    EXPECT_THAT(importBytes({exrOf(5, 3, std::vector<float>(15)).substr(0, 100), "a.exr"}).error().cause,
                HasSubstr("cut short"));
}

TEST(ElevationImport, ThePublicFilesHaveTheirHeights) {
    for (const auto& [name, size, relief] :
         std::initializer_list<std::tuple<std::string, Int3, double>>{{"dem_squared.tif", {129, 1, 129}, 318.4 - 65.4},
                                                                      {"dem_portrait.tif", {125, 1, 200}, 920.8 + 6.3},
                                                                      {"N57E011.hgt", {1201, 1, 1201}, 169}}) {
        if (publicFile("elevation/" + name).empty()) {
            GTEST_SKIP() << "the public files are absent";
        }
        const Imported imported = importFile(publicFile("elevation/" + name)).value();
        EXPECT_EQ(imported.size, size);
        EXPECT_NEAR(imported.level.terrain.settings().heights[1], relief, 0.11) << name;
    }
    EXPECT_NEAR(heightAt(importFile(publicFile("elevation/dem_squared.tif")).value().level.terrain, 0, 0), 251.7 - 65.4,
                0.11);
}

} // namespace corbel::test
