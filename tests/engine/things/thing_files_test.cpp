#include "engine/io/base/files.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

using testing::HasSubstr;

std::string thingsSamplePath() {
    return sourcePath("tests/samples/version-2-things.corbel.json");
}

std::string refusalOfThings(const std::string& pointer, const std::string& value) {
    auto file = nlohmann::json::parse(readFile(thingsSamplePath()).value());
    file[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
    const Result<LoadedLevel> loaded = parseLevel(file.dump(), thingsSamplePath());
    return loaded ? "" : loaded.error().text();
}

TEST(ThingFiles, TheSamplesOpenWhole) {
    const LoadedLevel loaded = loadLevel(thingsSamplePath()).value();
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_TRUE(assetWarnings(loaded.level, "").empty());
    // The second post is mirrored, and then turned a quarter.
    EXPECT_EQ(loaded.level.blocks.at(cellAt({10.5, 2.5, 1.5}))->kind.material, Glass);
    EXPECT_EQ(loaded.level.entities.within(Box::around({10.5, 3.2, 0.5}, Vec3(0.01))).size(), 1);
}

TEST(ThingFiles, BadThingsAreRefusedByNameAndPlace) {
    for (const auto& [pointer, value, message] : std::initializer_list<std::array<std::string, 3>>{
             {"/prefabs/0/buildings", R"([{"prefab": "Pair"}])",
              R"(prefabs[1].buildings[0]: the prefab "Post" contains itself)"},
             {"/prefabs/0/prefab", R"("post")", R"(prefabs[0].prefab: the prefab "Post" contains itself)"},
             {"/prefabs/2/file", R"("absent.building.json")", "prefabs[2].file: "},
             {"/buildings/2/prefab", R"("Psot")", R"(buildings[2].prefab: "Psot" is unknown; did you mean "Post")"},
             {"/buildings/2/at", "[1, 0, 0]",
              R"(buildings[2]: this copy overlaps the block at [0, 0, 0] of the building "Gallows")"},
             {"/buildings/2/at", "[0, 1023, 0]", "buildings[2]: this copy reaches past"},
             {"/links/0/to", "[50, 50, 50]", "links[0].to: no block holds the point [50, 50, 50]"},
             {"/links/1/axis", "[0, 0, 0]", "links[1].axis: an axis needs a direction"},
             {"/entities/0/properties/health", R"("much")", "entities[0].properties.health: expected a number"},
             {"/entities/0/properties/list", "[1]", "entities[0].properties.list: expected text, a number"},
             {"/entities/1/properties/text", "7", "entities[1].properties.text: expected text"},
             {"/materials/0/opacity", "2", "materials[0].opacity: expected a number from 0 to 1"},
             {"/scenarios/0/expect/where/0/zone", R"("Yrad")", R"(did you mean "Yard")"}}) {
        EXPECT_THAT(refusalOfThings(pointer, value), HasSubstr(message));
    }
}

TEST(ThingFiles, PrefabsThatMultiplyPastTheLimitsAreRefusedAtOnce) {
    auto file =
        R"({"format": "corbel-level", "version": 2, "prefabs": [{"name": "0", "entities": [{"type": "a", "at": [0, 0, 0]}]}]})"_json;
    for (int depth = 1; depth < 12; ++depth) {
        file["prefabs"].push_back(
            {{"name", std::to_string(depth)},
             {"buildings", std::vector<nlohmann::json>(1001, {{"prefab", std::to_string(depth - 1)}})}});
    }
    EXPECT_THAT(parseLevel(file.dump(), "a").error().text(), HasSubstr("past the limit"));
}

TEST(ThingFiles, ABuildingFileThatNamesItselfIsRefused) {
    const Scratch scratch;
    scratch.write(
        "a.building.json",
        R"({"format": "corbel-building", "version": 2, "prefabs": [{"name": "A", "file": "./a.building.json"}]})");
    const std::string level = scratch.write(
        "l.json", R"({"format": "corbel-level", "version": 2, "prefabs": [{"name": "A", "file": "a.building.json"}]})");
    EXPECT_THAT(loadLevel(level).error().text(), HasSubstr("contains itself"));
}

TEST(ThingFiles, AVersion1FileKeepsItsOwnGlassAndItsUnknownFields) {
    const std::string text = R"({"format": "corbel-level", "version": 1, "entities": 5, "links": "web",
        "materials": [{"name": "Glass", "glow": "faint", "density": 7}],
        "buildings": [{"prefab": 1, "at": "home", "blocks": [{"at": [0, 0, 0], "material": "glass"}]}]})";
    Level level = parseLevel(text, "old").value().level;
    EXPECT_EQ(level.materials[level.blocks.blocks()[0].kind.material].physics.density, 7);
    EXPECT_TRUE(level.materials.isShadowed(Glass));
    level.blocks.insert(Block{{9, 0, 0}, {Steel}});
    const auto moved = nlohmann::json::parse(levelText(parseLevel(levelText(level), "new").value().level));
    EXPECT_EQ(moved["version"], 3);
    EXPECT_EQ(moved["version-1-entities"], 5);
    EXPECT_EQ(moved["materials"][0]["version-1-glow"], "faint");
    EXPECT_EQ(moved["buildings"][0]["version-1-prefab"], 1);
    EXPECT_EQ(moved["buildings"][0]["version-2-at"], "home");
}

TEST(ThingFiles, PathsFollowALevelThatIsSavedElsewhere) {
    const Scratch scratch;
    ASSERT_TRUE(saveLevel(loadLevel(thingsSamplePath()).value().level, scratch.path("moved.json")));
    EXPECT_TRUE(assetWarnings(loadLevel(scratch.path("moved.json")).value().level, "").empty());
}

TEST(Assets, AMeshIsReadWithItsNodesAndColours) {
    const PropMesh mesh = loadPropMesh(sourcePath("tests/samples/flag.gltf")).value();
    EXPECT_EQ(mesh.indices.size(), 3);
    EXPECT_EQ(mesh.bounds, (Box{{0, 1, 0}, {2, 3, 0}}));
    EXPECT_EQ(mesh.vertices[0].color, Vec3f(1, 0, 0));
}

TEST(Assets, MissingDamagedAndHugeFilesGiveWarnings) {
    const Scratch scratch;
    const std::string png = readFile(sourcePath("tests/samples/quarters.png")).value();
    const std::string huge = std::string(png).replace(16, 4, std::string("\0\0\x40\0", 4));
    Level level;
    for (const std::string& path :
         {scratch.path("none.png"), scratch.write("cut.png", png.substr(0, 40)), scratch.write("huge.png", huge)}) {
        level.materials.add({.name = path, .look = {.texture = path}});
    }
    level.entities.add(
        {.type = "prop", .name = "Cart", .properties = {{"mesh", scratch.write("cart.glb", "glTF and no more")}}});
    const std::vector<Problem> warnings = assetWarnings(level, "level");
    ASSERT_EQ(warnings.size(), 4);
    EXPECT_THAT(warnings[1].text(),
                HasSubstr("materials[1].texture: " + scratch.path("cut.png") + ": the image is damaged; a stand-in"));
    EXPECT_THAT(warnings[2].text(), HasSubstr("over the limit of 8192"));
    EXPECT_THAT(warnings[3].text(), HasSubstr("\"Cart\""));
}

TEST(Assets, NoChangedNumberInAMeshFileCrashesItsReader) {
    const Scratch scratch;
    const auto whole = nlohmann::json::parse(readFile(sourcePath("tests/samples/flag.gltf")).value());
    int refused = 0;
    const auto flat = whole.flatten();
    for (const auto& [pointer, value] : flat.items()) {
        for (const std::int64_t number : {-7LL, 0LL, 1LL, 5121LL, 4'000'000'000LL}) {
            auto file = whole;
            file[nlohmann::json::json_pointer(pointer)] = number;
            const Result<PropMesh> mesh = loadPropMesh(scratch.write("a.gltf", file.dump()));
            refused += mesh ? 0 : 1;
            EXPECT_TRUE(!mesh || std::ranges::max(mesh->indices) < mesh->vertices.size());
        }
    }
    EXPECT_GT(refused, 20);
}

TEST(GridMoves, ComposingAndInvertingAgreeWithDoingEachInTurn) {
    forSeeds(100, [](Dice& dice) {
        const auto any = [&] {
            return GridMove{{dice.whole(-9, 9), dice.whole(-9, 9), dice.whole(-9, 9)},
                            dice.whole(0, 3),
                            dice.chance(0.5) ? std::optional(2 * dice.whole(0, 1)) : std::nullopt};
        };
        const GridMove first = any();
        const GridMove second = any();
        const Block block{{1, 2, 3}, dice.kind(1)};
        EXPECT_EQ(first.then(second)(block), second(first(block)));
        EXPECT_EQ(first.inverse()(first(block)), block);
        EXPECT_EQ(first.point(block.centre()), first(block).centre());
        const Entity entity{.yaw = dice.real(-180, 180)};
        EXPECT_LT(distance(entity.moved(first).pose().rotation * Vec3(0, 0, 1),
                           first.direction(entity.pose().rotation * Vec3(0, 0, 1))),
                  1e-6);
    });
}

} // namespace
} // namespace corbel::test
