#include "engine/io/base/files.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/meshing/terrain_mesher.h"
#include "engine/terrain/ground_field.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

double groundHeightAt(GroundField& ground, const Vec3& place) {
    return 90 - ground.cast({{place.x, 90, place.z}, -upward}, 200).value().distance;
}

std::vector<std::pair<Vec3, TerrainVertex>> surfaceAroundOrigin(const Terrain& terrain) {
    std::vector<std::pair<Vec3, TerrainVertex>> all;
    IntBox{Int3(-1), Int3(1)}.forEach([&](const Int3& key) {
        const TerrainMesh mesh = meshTerrain(terrain, {key}, Mesher::SurfaceNets);
        for (const std::uint32_t index : std::span(mesh.indices).first(mesh.surfaceIndices)) {
            all.emplace_back(Vec3(key * 32) + Vec3(mesh.vertices[index].position), mesh.vertices[index]);
        }
    });
    return all;
}

std::map<std::uint32_t, Vec3> treesAt(const Terrain& terrain, int level) {
    std::map<std::uint32_t, Vec3> trees;
    IntBox{Int3(-2), Int3(2)}.forEach([&](const Int3& key) {
        const TerrainChunk chunk{key, level};
        for (const Plant& plant : meshTerrain(terrain, chunk, Mesher::SurfaceNets).plants) {
            EXPECT_TRUE(trees.emplace(plant.seed, Vec3(chunk.corner()) + Vec3(plant.position)).second);
        }
    });
    return trees;
}

} // namespace

TEST(Landscape, APathGradesTheLandThroughItsPointsAndLeavesTheRest) {
    forSeeds(8, [](Dice& dice) {
        Terrain terrain({GeneratorKind::Hills, 7});
        GroundField before(terrain);
        std::vector<Vec3> points;
        points.reserve(5);
        for (int index = 0; index < 5; ++index) {
            points.emplace_back(15 * index - 30 + dice.real(-3, 3), dice.real(-2, 2), dice.real(-6, 6));
        }
        terrain.add({.op = EditOp::Path, .radius = dice.real(1.5, 4), .path = PathCurve(points)});
        GroundField after(terrain);
        for (const Vec3& point : points) {
            EXPECT_NEAR(groundHeightAt(after, point), point.y, 0.08);
            EXPECT_EQ(groundHeightAt(after, point + Vec3(0, 0, 24)), groundHeightAt(before, point + Vec3(0, 0, 24)));
        }
    });
}

TEST(Landscape, StrengthIsTheShareOfTheWayAndFalloffFadesItToTheRim) {
    Terrain half;
    half.add({.op = EditOp::Flatten, .at = {0, 4, 0}, .radius = 10, .strength = 0.5});
    GroundField ground(half);
    EXPECT_NEAR(groundHeightAt(ground, {8, 0, 0}), 2, 1e-3);
    Terrain faded;
    faded.add({.op = EditOp::Flatten, .at = {0, 4, 0}, .radius = 10, .falloff = 0.6});
    ground.setTerrain(faded);
    EXPECT_NEAR(groundHeightAt(ground, {3, 0, 0}), 4, 1e-3);
    EXPECT_LT(groundHeightAt(ground, {9, 0, 0}), 3);
}

TEST(Landscape, LaterPaintCoversEarlierAndNoneChangesTheSimulation) {
    Terrain terrain;
    terrain.add({.op = EditOp::Paint, .radius = 12, .ground = GroundType::Sand});
    terrain.add({.op = EditOp::Paint, .radius = 5, .ground = GroundType::Snow});
    terrain.addScatter({ScatterType::Trees, Vec3(0), 30});
    EXPECT_EQ(terrain.digest(), Terrain().digest());
    EXPECT_NE(terrain.lookDigest(), Terrain().lookDigest());
    for (const auto& [place, vertex] : surfaceAroundOrigin(terrain)) {
        if (const double away = length(place); std::abs(away - 5) > 0.1 && std::abs(away - 12) > 0.1) {
            EXPECT_EQ(vertex.paint[static_cast<std::size_t>(GroundType::Snow)] > 127, away < 5);
            EXPECT_EQ(vertex.paint[static_cast<std::size_t>(GroundType::Sand)] > 127, away > 5 && away < 12);
        }
    }
}

TEST(Landscape, TreesKeepTheirPlacesAtEveryDetailAndStayOffPathsAndOutOfWater) {
    Terrain terrain;
    terrain.addScatter({ScatterType::Trees, Vec3(0), 60, 0.5});
    const std::map<std::uint32_t, Vec3> fine = treesAt(terrain, 0);
    // Half of the places, which are 4.5 m apart, in a circle whose rim is frayed inward by an eighth on average.
    EXPECT_NEAR(fine.size(), 0.5 * 3.14 * 52.5 * 52.5 / (4.5 * 4.5), 40);
    const std::map<std::uint32_t, Vec3> coarse = treesAt(terrain, 3);
    ASSERT_EQ(coarse.size(), fine.size());
    for (const auto& [seed, place] : fine) {
        EXPECT_LT(distance(coarse.at(seed), place), 1e-3);
    }
    terrain.add(
        {.op = EditOp::Path, .radius = 4, .ground = GroundType::Gravel, .path = PathCurve({{-70, 0, 0}, {70, 0, 0}})});
    terrain.addScatter({ScatterType::Trees, {0, 0, 30}, 12, 0});
    for (const auto& [seed, place] : treesAt(terrain, 0)) {
        EXPECT_GT(std::abs(place.z), 3);
        EXPECT_GE(distance(place, {0, 0, 30}), 12);
    }
    terrain.setWater(1);
    EXPECT_TRUE(treesAt(terrain, 0).empty());
}

TEST(Landscape, TheSampleOpensWhole) {
    const std::string text = readFile(sourcePath("tests/samples/version-2-landscape.corbel.json")).value();
    const LoadedLevel loaded = parseLevel(text, "").value();
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(loaded.level.terrain.water(), -1.5);
    EXPECT_EQ(loaded.level.terrain.edits()[2].path.points().size(), 3);
    EXPECT_EQ(loaded.level.buildings[0].folder, "Yard");
    // Three quarters lie under the first plane, and two thirds behind the second.
    EXPECT_NEAR(massOf(loaded.level.blocks.blocks()[0].kind, loaded.level.materials), 2600 * 0.75 * 2 / 3, 1e-6);
}

TEST(Landscape, InVersion1ItsFieldsAreUnknownAndDoNothing) {
    const std::string head = R"({"format": "corbel-level", "terrain": {"water": "deep", "edits": [)";
    const LoadedLevel loaded =
        parseLevel(head + R"({"op": "dig", "at": [0, 0, 0], "radius": 3, "strength": 0.1}]}, "version": 1})", "")
            .value();
    EXPECT_EQ(loaded.warnings.size(), 2);
    EXPECT_FALSE(loaded.level.terrain.water());
    EXPECT_EQ(loaded.level.terrain.edits()[0].strength, 1);
    Level watered = loaded.level;
    watered.terrain.setWater(2);
    const Level again = parseLevel(levelText(watered), "").value().level;
    EXPECT_EQ(again.terrain.water(), 2);
    EXPECT_EQ(again.terrain.edits()[0].strength, 1);
    EXPECT_THAT(levelText(again), testing::HasSubstr(R"("version-1-water": "deep")"));
}

TEST(Landscape, FaultsAreNamedWithTheirPlace) {
    for (const auto& [terrain, cause] :
         {std::pair{R"("edits": [{"op": "paint", "at": [0, 0, 0], "radius": 1, "ground": "lava"}])", "edits[0].ground"},
          {R"("edits": [{"op": "path", "points": [[0, 0, 0]], "width": 2}])", "edits[0].points: a path needs"},
          {R"("edits": [{"op": "dig", "at": [0, 0, 0], "radius": 1, "falloff": 2}])", "edits[0].falloff"},
          {R"("scatter": [{"type": "trees", "at": [0, 0, 0], "radius": 999}])", "scatter[0].radius"},
          {R"("water": 5000)", "terrain.water"}}) {
        const std::string text =
            std::string(R"({"format": "corbel-level", "version": 2, "terrain": {)") + terrain + "}}";
        EXPECT_THAT(parseLevel(text, "").error().text(), testing::HasSubstr(cause));
    }
}

} // namespace corbel::test
