#include "engine/io/formats/import.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {

/// The files beside the checkout that were once imported wrongly.
class ImportCases : public testing::Test {
protected:
    void SetUp() override {
        if (publicFile("../cases/imports").empty()) {
            GTEST_SKIP() << "the shared files are absent";
        }
    }

    static Imported read(const std::string& name, const ImportOptions& options = {}) {
        const Result<Imported> imported = importFile(publicFile("../cases/imports") / name, options);
        EXPECT_TRUE(imported) << imported.error().text();
        return imported.value_or(Imported());
    }

    static std::set<std::string> materialsOf(const Imported& imported) {
        std::set<std::string> names;
        imported.level.blocks.forEach(
            [&](const Block& block) { names.insert(imported.level.materials[block.kind.material].name); });
        return names;
    }
};

TEST_F(ImportCases, MeshesHaveTheirBlocksAndColours) {
    for (const auto& [name, blocks] : {std::pair("doorway.obj", 318),
                                       {"dart.obj", 224},
                                       {"continued.obj", 128},
                                       {"far.obj", 88},
                                       {"stray.obj", 800},
                                       {"instancing.gltf", 3 * 128},
                                       {"plus.gltf", 128}}) {
        EXPECT_EQ(read(name).level.blocks.size(), blocks) << name;
    }
    EXPECT_EQ(read("skin.gltf").size, Int3(16, 8, 1));
    EXPECT_NEAR(read("blend.gltf").level.blocks.size(), 64, 8);
    for (const std::string name :
         {"space.obj", "cr.obj", "letter-case.obj", "comma.obj", "mirror.gltf", "specgloss.gltf", "clamp.gltf"}) {
        // At this size a wall is one block, which takes the colour of its outside.
        const Imported imported = read(name, {.size = 0.5});
        ASSERT_EQ(imported.level.materials.own().size(), 1) << name;
        const std::uint32_t color = imported.level.materials.own()[0].look.color;
        EXPECT_GT(name == "clamp.gltf" ? color & 0xff : color >> 16, 2 * (color >> 8 & 0xff)) << name;
    }
}

TEST_F(ImportCases, ElevationHasItsSpacingAndRelief) {
    for (const auto& [name, spacing, relief] :
         {std::tuple("feet_by_code.tif", 3.048, 91.44), {"scaled.tif", 10, 30}, {"mercator.tif", 5, 300}}) {
        const GeneratorSettings settings = read(name).level.terrain.settings();
        EXPECT_NEAR(settings.spacing, spacing, 0.02) << name;
        EXPECT_NEAR(settings.heights[1], relief, 0.01) << name;
    }
    const auto pixelsOf = [](const char* name) { return read(name).level.terrain.settings().heightmap->pixels; };
    EXPECT_EQ(pixelsOf("decreasing.exr"), pixelsOf("rows_ok.exr"));
    EXPECT_EQ(pixelsOf("layer.exr"), pixelsOf("rows_ok.exr"));
    EXPECT_GT(read("N57E011.hgt.gz").cells, 0);
}

TEST_F(ImportCases, MinecraftNamesOfEveryEra) {
    using testing::UnorderedElementsAre;
    EXPECT_THAT(materialsOf(read("mc112.nbt")),
                UnorderedElementsAre("stone", "turf", "snow", "stone bricks", "acacia logs", "red sandstone",
                                     "light gray wool"));
    EXPECT_THAT(materialsOf(read("v1.schem")), UnorderedElementsAre("spruce", "oak logs", "red wool"));
    EXPECT_THAT(materialsOf(read("modid.schematic")), UnorderedElementsAre("stone", "bricks"));
    EXPECT_EQ(read("mc263.nbt").level.blocks.size(), 2);
    EXPECT_EQ(read("emoji.litematic").level.buildings[0].name, "Home 🏠");
}

TEST_F(ImportCases, ThePostOfficeHasItsSizeAndItsTextureAndTheOthersStandUpright) {
    const Imported office = importFile(publicFile("meshes/post_office/meshes/post_office.dae")).value();
    EXPECT_EQ(office.level.blocks.bounds().size(), Vec3(10.5, 4, 7.375));
    EXPECT_THAT(office.warnings, testing::IsEmpty());
    for (const std::string name : {"building_church_red.obj", "building_home_A_red.obj"}) {
        EXPECT_EQ(importFile(publicFile("meshes/" + name)).value().up, UpAxis::Y);
    }
    const Imported house = importFile(publicFile("minecraft/house1.mcstructure")).value();
    EXPECT_EQ(house.size, Int3(6, 6, 4));
    EXPECT_THAT(materialsOf(house), testing::UnorderedElementsAre("oak", "glass", "furniture"));
}

} // namespace corbel::test
