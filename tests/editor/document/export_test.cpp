#include "editor/document/files/exporting.h"
#include "engine/blocks/shape_form.h"
#include "engine/io/formats/import.h"
#include "engine/io/formats/vox/vox_export.h"
#include "engine/io/formats/vox/vox_import.h"
#include "engine/io/json/json_stream.h"
#include "engine/io/native/level_reader.h"
#include "engine/physics/constants.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

/// A .glb file as Assimp reads it, at one frame of its animation.
class ReadBack {
public:
    ReadBack(const Level& level, const ExportOptions& options) {
        Progress progress;
        const Scratch scratch;
        exportLevel(level, scratch.path("level.glb"), options, progress).value();
        const std::string bytes = scratch.read("level.glb");
        json_ = Json::parse(bytes.substr(20, bytes.rfind('}', bytes.find(std::string("BIN\0", 4)) - 5) - 19));
        if (scene_ = importer_.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "glb"); scene_ == nullptr) {
            throw std::runtime_error(importer_.GetErrorString());
        }
    }

    [[nodiscard]] const aiScene& scene() const { return *scene_; }

    [[nodiscard]] const Json& json() const { return json_; }
    [[nodiscard]] const Json& node(const std::string& name) const {
        return *std::find_if(json_["nodes"].begin(), json_["nodes"].end(),
                             [&](const Json& node) { return node.value("name", "") == name; });
    }

    /// The corners of the triangles that show under the node of this name, or under all.
    [[nodiscard]] std::vector<Vec3> corners(const char* name = nullptr, int frame = 0) const {
        std::vector<Vec3> found;
        if (const aiNode* node = name != nullptr ? scene_->mRootNode->FindNode(name) : scene_->mRootNode) {
            collect(*node, {}, frame, found);
        }
        return found;
    }

private:
    template <class Key>
    static auto valueAt(const Key* keys, unsigned count, int frame) {
        const auto* after = std::upper_bound(keys + 1, keys + count, 1000 * frame * frameTime + 0.01,
                                             [](double time, const Key& key) { return time < key.mTime; });
        return (after - 1)->mValue;
    }

    void collect(const aiNode& node, aiMatrix4x4 place, int frame, std::vector<Vec3>& found) const {
        aiMatrix4x4 own = node.mTransformation;
        for (const aiAnimation* animation : std::span(scene_->mAnimations, scene_->mNumAnimations)) {
            for (const aiNodeAnim* keys : std::span(animation->mChannels, animation->mNumChannels)) {
                own = keys->mNodeName != node.mName
                          ? own
                          : aiMatrix4x4(valueAt(keys->mScalingKeys, keys->mNumScalingKeys, frame),
                                        valueAt(keys->mRotationKeys, keys->mNumRotationKeys, frame),
                                        valueAt(keys->mPositionKeys, keys->mNumPositionKeys, frame));
            }
        }
        place *= own;
        for (const unsigned index :
             std::span(node.mMeshes, std::abs(place.Determinant()) > 0.5 ? node.mNumMeshes : 0)) {
            const aiMesh& mesh = *scene_->mMeshes[index];
            for (unsigned corner = 0; corner < 3 * mesh.mNumFaces; ++corner) {
                const aiVector3D point = place * mesh.mVertices[mesh.mFaces[corner / 3].mIndices[corner % 3]];
                found.emplace_back(point.x, point.y, point.z);
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            collect(*child, place, frame, found);
        }
    }

    Json json_;
    Assimp::Importer importer_;
    const aiScene* scene_ = nullptr;
};

Box boundsOf(const std::vector<Vec3>& points) {
    Box bounds;
    std::ranges::for_each(points, [&](const Vec3& point) { bounds.include(point); });
    return bounds;
}

double areaOf(const std::vector<Vec3>& corners) {
    double area = 0;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        area += length(cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first])) / 2;
    }
    return area;
}

void expectSame(const Box& a, const Box& b, double tolerance = 1e-3) {
    EXPECT_LT(std::max(distance(a.min, b.min), distance(a.max, b.max)), tolerance);
}

} // namespace

TEST(Gltf, EveryExampleLoadsInAssimpWithEachBuildingsNameAndBounds) {
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("resources/examples"))) {
        const Level level = loadLevel(file).value().level;
        const ReadBack read(level, {.settings = {.terrainRadius = 5}});
        for (std::uint32_t index = 0; index < level.buildings.size(); ++index) {
            SCOPED_TRACE(level.buildings[index].name);
            // Chiselled blocks need not fill their cubes.
            Box bounds;
            level.blocks.ofKinds([&](const BlockKind& kind) { return kind.building == index; })
                .forEach([&](const Block& block) {
                    for (const Face face : allFaces) {
                        const Vec3 half = block.kind.extent() / 2.0;
                        const Vec3 way = Vec3(face.step()) * block.kind.part->axes * half;
                        bounds.include(block.pose().toWorld(ShapeForm(block.kind.shape).furthest(way) * half));
                    }
                });
            expectSame(boundsOf(read.corners(level.buildings[index].name.c_str())), bounds);
        }
        EXPECT_NEAR(boundsOf(read.corners("Terrain")).min.x, level.blocks.bounds().min.x - 5, 1);
        EXPECT_EQ(read.scene().mRootNode->FindNode("Spawn")->mTransformation.c4, level.spawn.value().at.z);
        EXPECT_EQ(read.scene().mTextures[0]->achFormatHint, std::string("png"));
    }
}

TEST(Gltf, EachBuildingHasItsWholeSurfaceAndNoMoreAndKeepsItsNameAsText) {
    forSeeds(10, [](Dice& dice) {
        Level level = Stage().level();
        const std::string name = "\"石\" <&> \\";
        const std::uint32_t other = level.addBuilding(name);
        double area = 0;
        const BlockGrid blocks = dice.blocks({Cell(-12), Cell(12)}, 900);
        blocks.forEach([&](Block block) {
            block.kind.building = dice.chance(0.5) ? other : 0;
            level.blocks.insert(block);
        });
        // Glass shows what lies behind it, and so covers only other glass.
        const auto solidOf = [&](const Block& block) {
            return std::pair(block.kind.building, level.materials[block.kind.material].look.isClear());
        };
        level.blocks.forEach([&](const Block& block) {
            for (const Face face : allFaces) {
                block.cellsBeyond(face).forEach([&](const Cell& cell) {
                    const std::optional<Block> neighbour = level.blocks.at(cell);
                    area += neighbour && solidOf(*neighbour) == solidOf(block) ? 0 : cellSize * cellSize;
                });
            }
        });
        const ReadBack read(level, {.settings = {.terrainRadius = 0}});
        EXPECT_NEAR(areaOf(read.corners()), area, 1e-6);
        EXPECT_FALSE(read.corners(name.c_str()).empty());
    });
}

TEST(Gltf, EqualBallsShareOneMeshAndEachIsInItsPlace) {
    const Level level = Stage().blocks({0.5, 0, -3}, {3, 2, 1}, kindOf(Stone, 2, "ball")).level();
    const ReadBack read(level, {.settings = {.terrainRadius = 0}});
    ASSERT_EQ(read.scene().mNumMeshes, 1);
    EXPECT_LT(read.scene().mMeshes[0]->mNumVertices, read.scene().mMeshes[0]->mNumFaces);
    const std::vector<Vec3> corners = read.corners("Building 1");
    expectSame(boundsOf(corners), level.blocks.bounds());
    EXPECT_NEAR(areaOf(corners) / (6 * 4 * std::numbers::pi), 1, 0.02);
}

TEST(Gltf, TerrainLiesWithinItsDistanceOfTheBlocksThemselves) {
    // The two wings of one building, and a lone block of it far off.
    const Level level =
        Stage().blocks({0, 0, 0}, {100, 1, 2}).blocks({0, 0, 2}, {2, 1, 98}).blocks({900, 7, 900}).level();
    constexpr double radius = 10;
    constexpr double circle = std::numbers::pi * radius * radius;
    const double aroundWings = (2 * 100 + 2 * 98) + 400 * radius + 1.25 * circle - radius * radius;
    const double aroundBlock = 1 + 4 * radius + circle;
    EXPECT_NEAR(areaOf(ReadBack(level, {.settings = {.terrainRadius = radius}}).corners("Terrain")) /
                    (aroundWings + aroundBlock),
                1, 0.01);
}

TEST(Gltf, PiecesAppearMoveAndVanishOnTheirFrames) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 12, 1}, {Copper}).blocks({1, 11, 0}, {3, 1, 2}, {Plaster});
    stage.act(3, BlockRun{{{10, 0, 10}}})
        .act(9, BreakAction{{0.5, 11.5, 0.5}})
        .act(20, TerrainEdit{EditOp::Dig, {-3, 0, 0}, 2});
    const ReadBack read(stage.level(), {Scenario{"fall", 150, stage.actions()}, {8}});
    EXPECT_EQ(read.scene().mAnimations[0]->mName.C_Str(), std::string("fall"));
    const SimulationState end = stage.run(150, [&](const SimulationState& state) {
        SCOPED_TRACE(state.frame);
        EXPECT_EQ(boundsOf(read.corners("Building 1", state.frame)).max.y, state.standing.bounds().max.y);
        EXPECT_EQ(read.corners("Placed", state.frame).empty(), state.frame <= 3);
        EXPECT_NEAR(boundsOf(read.corners("Terrain", state.frame)).min.y, state.frame <= 20 ? 0 : -2, 0.25);
        for (PieceId id = 0; id <= state.pieces.nextId(); ++id) {
            const std::vector<Vec3> corners = read.corners(("Piece " + std::to_string(id)).c_str(), state.frame);
            ASSERT_EQ(corners.empty(), id == state.pieces.nextId() || !state.pieces[id].shape);
            if (!(corners.empty())) {
                expectSame(boundsOf(corners), state.pieces[id].bounds());
            }
        }
    });
    EXPECT_GT(end.pieces.nextId(), 2);
}

TEST(Gltf, NoScaleIsZero) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 4, 1}).act(3, BreakAction{{0.5, 0.5, 0.5}});
    const ReadBack read(stage.level(), {Scenario{"fall", 20, stage.actions()}, {0}});
    EXPECT_GT(read.node("Piece 0")["scale"][0], 0);
    const aiAnimation& animation = *read.scene().mAnimations[0];
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
        for (const aiVectorKey& key : std::span(keys->mScalingKeys, keys->mNumScalingKeys)) {
            EXPECT_GT(key.mValue.x, 0);
        }
    }
}

TEST(Gltf, CollidersFillEachBodyAndLooseOnesHaveTheirMass) {
    Stage stage;
    stage.blocks({0, 0, 0}, {5, 3, 1})
        .blocks({0, 3, 0}, {2, 1, 1}, {Bricks})
        .blocks({2, 3, 0}, {3, 1, 1}, kindOf(Slate, 1, "ramp"))
        .loose({9, 0, 0});
    const ReadBack read(stage.level(), {.settings = {.terrainRadius = 3, .addsColliders = true}});
    const Json& shapes = read.json()["extensions"]["OMI_physics_shape"]["shapes"];
    double volume = 0;
    int hulls = 0;
    // Godot would drop a mesh that shares its node with a body.
    for (const Json& node : read.json()["nodes"]) {
        EXPECT_FALSE(node.contains("mesh") && node.contains("extensions")) << node;
    }
    const auto children = read.node("Building 1")["children"].get<std::vector<std::size_t>>();
    EXPECT_TRUE(read.json()["nodes"][children[0]].contains("mesh"));
    for (const std::size_t child : std::span(children).subspan(1)) {
        const Json& shape = shapes[read.json()["nodes"][child]["extensions"]["OMI_physics_body"]["collider"]["shape"]
                                       .get<std::size_t>()];
        const auto size = shape.value("box", Json{{"size", {0, 0, 0}}})["size"].get<std::array<double, 3>>();
        volume += size[0] * size[1] * size[2];
        hulls += shape["type"] == "convex" ? 1 : 0;
    }
    EXPECT_EQ(volume, 17);
    EXPECT_EQ(hulls, 3);
    EXPECT_EQ(read.node("Terrain")["extensions"]["OMI_physics_body"]["motion"]["type"], "static");
    EXPECT_EQ(read.node("Piece 0")["extensions"]["OMI_physics_body"]["motion"],
              Json({{"type", "dynamic"}, {"mass", builtInMaterial(Stone).physics.density}}));
}

TEST(Gltf, HasLightsEntitiesGlassAndGlow) {
    Stage stage;
    Material lamp = builtInMaterial(Stone);
    lamp.name = "lamp";
    lamp.look.glow = 3;
    stage.blocks({0, 0, 0}, Int3(1), {Glass}).blocks({1, 0, 0}, Int3(1), {stage.level().materials.add(lamp)});
    stage.entity({"light", "Porch", {1, 2, 3}, 0, {{"cone", 60.0}}})
        .entity({"chest", "<Loot>", {4, 0, 0}, 0, {{"gold", 5.0}, {"locked", true}}});
    const ReadBack read(stage.level(), {.settings = {.terrainRadius = 0}});
    ASSERT_EQ(read.scene().mNumLights, 1);
    EXPECT_EQ(read.scene().mLights[0]->mType, aiLightSource_SPOT);
    EXPECT_EQ(read.node("<Loot>")["extras"], Json({{"type", "chest"}, {"gold", 5}, {"locked", true}}));
    EXPECT_EQ(read.json()["materials"][0]["alphaMode"], "BLEND");
    EXPECT_EQ(read.json()["materials"][1]["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 3);
}

TEST(Gltf, TurnedAndMirroredCopiesOfAPrefabShareOneMesh) {
    Level level;
    const BlockGrid blocks = Stage().blocks({0, 0, 0}, {3, 1, 1}).blocks({0, 1, 0}, {1, 1, 2}).level().blocks;
    const PrefabId prefab = level.prefabs.add(Prefab::of("L", {blocks}));
    const std::array<GridMove, 3> moves{{{{20, 0, 0}}, {{40, 2, 0}, 1}, {{60, 0, 8}, 3, 0}}};
    for (const GridMove& move : moves) {
        const BuildingId id = level.addBuilding();
        level.buildings.edit(id).copyOf = {prefab, move};
        move(blocks).forEach([&](Block block) {
            block.kind.building = id;
            level.blocks.insert(block);
        });
    }
    const ReadBack read(level, {.settings = {.terrainRadius = 0}});
    EXPECT_EQ(read.scene().mNumMeshes, 1);
    for (BuildingId id = 0; id < moves.size(); ++id) {
        expectSame(boundsOf(read.corners(level.buildings[id].name.c_str())), moves[id](blocks).bounds());
    }
}

TEST(Gltf, NamedBuildingsGoAloneWithTheEntitiesOnThem) {
    const Level level = loadLevel(sourcePath("resources/examples/street.corbel.json")).value().level;
    const Selection post = buildingsNamed(std::array<std::string, 1>{"lamp POST 2"}, level).value();
    const ReadBack read(level, {.settings = {.terrainRadius = 0}, .part = post});
    expectSame(boundsOf(read.corners()), post.blocks.bounds(), 0.5);
    EXPECT_EQ(read.scene().mNumLights, 1);
    EXPECT_THAT(buildingsNamed(std::array<std::string, 1>{"Mill"}, level).error().cause,
                testing::HasSubstr("\"Mill\""));
}

TEST(VoxExport, ComesBackAsItWentOutEvenWhenLargerThanOneModel) {
    forSeeds(6, [](Dice& dice) {
        Level level = Stage().level();
        for (int block = 0; block < 200; ++block) {
            const Block next{Cell(dice.whole(-200, 200), dice.whole(0, 300), dice.whole(0, 9)) * 2,
                             {static_cast<MaterialId>(dice.whole(0, 5))}};
            if (!(level.blocks.at(next.cell))) {
                level.blocks.insert(next);
            }
        }
        const Level again = importBytes({voxOf(level).value(), "a", {.size = 1}}).value().level;
        ASSERT_EQ(again.blocks.size(), level.blocks.size());
        const Int3 shift = again.blocks.cells().min - level.blocks.cells().min;
        level.blocks.forEach([&](const Block& block) {
            EXPECT_EQ(again.materials[again.blocks.at(block.cell + shift).value().kind.material].look.color,
                      level.materials[block.kind.material].look.color);
        });
    });
}

TEST(VoxExport, WarnsOfWhatMagicaVoxelWouldNotShow) {
    for (const int apart : {1999, 2000}) {
        EXPECT_EQ(lostInVox(Stage().blocks({0, 0, 0}).blocks({apart, 0, 0}).level()).size(), apart - 1999);
    }
}

TEST(VoxExport, CutsMixedBlocksIntoTheLargestVoxelThatMakesThemAll) {
    const auto voxelsOf = [](Stage& stage) { return importBytes({voxOf(stage.level()).value(), "a"}).value().cells; };
    EXPECT_EQ(voxelsOf(Stage().blocks({0, 0, 0}).blocks({1.5, 0, 0})), 8 + 8);
    EXPECT_EQ(voxelsOf(Stage().blocks({0, 0, 0}).blocks({2, 0, 0}, Int3(1), kindOf(Stone, 2))), 1 + 8);
    EXPECT_EQ(voxelsOf(Stage()
                           .blocks({0, 0, 0}, Int3(1), kindOf(Stone, 0.5))
                           .blocks({2, 0, 0}, Int3(1), kindOf(Stone, 2, "ramp"))),
              1 + 4 * (4 + 3 + 2 + 1));
}

TEST(VoxImport, HollowingLeavesASkin) {
    const std::string solid = voxOf(Stage().blocks({0, 0, 0}, {6, 5, 4}).level()).value();
    EXPECT_EQ(importBytes({solid, "a", {.hollows = true}}).value().level.blocks.size(), 6 * 5 * 4 - 4 * 3 * 2);
}

} // namespace corbel::test
