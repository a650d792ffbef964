#include "editor/scene/light/light_updater.h"
#include "editor/scene/terrain_streamer.h"
#include "engine/math/disjoint_sets.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

#include <ranges>
#include <set>
#include <thread>

namespace corbel::test {
namespace {

constexpr double detail = lowDetail;

void settle(TerrainStreamer& streamer, const Terrain& terrain, const Vec3& eye) {
    while (streamer.update(terrain, Mesher::SurfaceNets, eye, detail)) {
        streamer.wait();
    }
}

bool drawsGroundAt(const TerrainStreamer& streamer, const Vec3& point) {
    return std::ranges::any_of(streamer.draws(),
                               [&](const TerrainDraw& draw) { return draw.mesh->bounds.grown(0.01).contains(point); });
}

int chunksNotIn(const std::vector<TerrainDraw>& draws, const std::vector<TerrainDraw>& earlier) {
    return static_cast<int>(std::ranges::count_if(draws, [&](const TerrainDraw& draw) {
        return std::ranges::find(earlier, draw.mesh, &TerrainDraw::mesh) == earlier.end();
    }));
}

} // namespace

TEST(Streaming, ADigAcrossAChunkCornerChangesAllItsChunksAtOnce) {
    TerrainStreamer streamer;
    Terrain terrain;
    const Vec3 eye(0, 5, 0);
    settle(streamer, terrain, eye);
    const std::vector<TerrainDraw> before = streamer.draws();
    terrain.add({EditOp::Dig, Vec3(0), 4});
    do {
        streamer.update(terrain, Mesher::SurfaceNets, eye, detail);
    } while (chunksNotIn(streamer.draws(), before) == 0);
    EXPECT_EQ(chunksNotIn(streamer.draws(), before), 4);
    EXPECT_TRUE(drawsGroundAt(streamer, {0, -3.9, 0}));
}

TEST(Streaming, ARavineStaysFromAfarAndPaintChangesOnlyItsChunks) {
    TerrainStreamer streamer;
    Terrain terrain;
    for (int x = 0; x < 40; ++x) {
        terrain.add({EditOp::Dig, {x, -1, 7}, 2.5});
    }
    const Vec3 eye(20, 60, 400);
    settle(streamer, terrain, eye);
    EXPECT_TRUE(drawsGroundAt(streamer, {20, -2.5, 7}));
    const std::vector<TerrainDraw> before = streamer.draws();
    terrain.add({.op = EditOp::Paint, .at = {30, 0, 30}, .radius = 4, .ground = GroundType::Sand});
    settle(streamer, terrain, eye);
    // Its own, and the coarser neighbours whose samples reach that far.
    EXPECT_LE(chunksNotIn(streamer.draws(), before), 4);
    EXPECT_EQ(std::ranges::count_if(streamer.draws(),
                                    [](const TerrainDraw& draw) {
                                        return std::ranges::any_of(draw.mesh->patches, &TerrainPatch::isPainted);
                                    }),
              1);
}

TEST(Streaming, CoarseMountainsHaveNoLooseShards) {
    const Terrain hills({GeneratorKind::Hills, 7});
    int shards = 0;
    IntBox{{-3, 0, -4}, {3, 1, -1}}.forEach([&](const Int3& key) {
        const TerrainMesh mesh = meshTerrain(hills, {key, 3}, Mesher::SurfaceNets);
        DisjointSets parts(mesh.vertices.size());
        for (std::size_t index = 0; index < mesh.surfaceIndices; ++index) {
            parts.unite(mesh.indices[index], mesh.indices[index - index % 3]);
        }
        std::map<std::uint32_t, Box> bounds;
        for (const std::uint32_t index : std::span(mesh.indices).first(mesh.surfaceIndices)) {
            bounds[parts.find(index)].include(Vec3(mesh.vertices[index].position));
        }
        // A part that reaches no side of its chunk is joined to nothing.
        for (const Box& part : std::views::values(bounds)) {
            shards += all(greaterThan(part.min, Vec3(0))) && all(lessThan(part.max, Vec3(31 * 8))) ? 1 : 0;
        }
    });
    EXPECT_EQ(shards, 0);
}

TEST(Streaming, CutGroundIsClosedAndLitAndComesBack) {
    TerrainStreamer streamer;
    const Terrain whole;
    const Vec3 eye(0, 5, 0);
    settle(streamer, whole, eye);
    for (const double height : {-100.5, -2.0, 0.0}) {
        settle(streamer, height < 0 ? whole.cutAt(height) : whole, eye);
        EXPECT_TRUE(drawsGroundAt(streamer, {3, height, 3}));
        EXPECT_TRUE(drawsGroundAt(streamer, {1500, height, 3}));
        for (const TerrainDraw& draw : streamer.draws()) {
            ASSERT_NEAR(draw.mesh->bounds.max.y, height, 0.01);
            ASSERT_EQ(std::ranges::min(draw.mesh->vertices, {}, &TerrainVertex::skyLight).skyLight, 1);
        }
    }
}

TEST(LightUpdater, CellsThatABlockLeftAreLitAtOnce) {
    BlockGrid blocks;
    blocks.insert(BlockRun{{Cell(0)}, Int3(2)});
    LightUpdater keeper;
    keeper.update({}, blocks, Vec3(0));
    keeper.wait();
    ASSERT_TRUE(keeper.update({}, blocks, Vec3(0)));
    const auto lightInTopBlock = [&] { return keeper.light()->at({0, 2, 0}); };
    EXPECT_EQ(lightInTopBlock(), 0);
    blocks.erase({{0, 2, 0}});
    EXPECT_TRUE(keeper.update({}, blocks, Vec3(0)));
    EXPECT_EQ(lightInTopBlock(), 255);
}

TEST(LightUpdater, RelightingInPartsGivesWhatLightingAllWould) {
    Dice dice(3);
    Stage stage;
    Level& level = stage.blocks({-20, 3, -20}, {60, 1, 40}).level();
    LightUpdater keeper;
    Vec3 middle(0);
    for (int round = 0; round < 6; ++round) {
        const Vec3 place = round == 5 ? Vec3(-68, 2, 0) : dice.point({Vec3(-20, -3, -20), Vec3(20, 3, 20)});
        if (round % 3 == 0) {
            level.terrain.add({EditOp::Dig, place, 9});
        } else {
            stage.blocks(floor(place + Vec3(0, 8 * round, 0)), {9, 1, 9});
        }
        middle.x += round == 3 ? 20 : 0;
        keeper.update(level.terrain, level.blocks, middle);
        keeper.wait();
        keeper.update(level.terrain, level.blocks, middle);
    }
    const IntBox cells = keeper.light()->cells();
    const Int3 margin(32, 0, 32);
    const SkyLight whole = spreadSkyLight(level.terrain, level.blocks, {cells.min - margin, cells.max + margin});
    int wrong = 0;
    cells.forEach(
        [&](const Cell& cell) { wrong += keeper.light()->at(cell) != whole.levels[whole.indexOf(cell)] ? 1 : 0; });
    EXPECT_EQ(wrong, 0);
}

TEST(LightUpdater, AChangeLeavesFarTilesAlone) {
    BlockGrid blocks;
    LightUpdater keeper;
    const auto settled = [&] {
        keeper.update({}, blocks, Vec3(0));
        keeper.wait();
        keeper.update({}, blocks, Vec3(0));
        return *keeper.light();
    };
    const LightVolume before = settled();
    blocks.insert(Block{{8, 4, 8}});
    const LightVolume after = settled();
    before.keys.forEach([&](const Int3& key) {
        const int slot = LightVolume::slotOf(key);
        EXPECT_EQ(before.tiles[slot] != after.tiles[slot], key == Int3(0));
    });
}

TEST(Streaming, DrawsOnlyWhatWasUploadedAndStopsUploadingWhenTimeIsUp) {
    TerrainStreamer streamer;
    std::set<std::shared_ptr<const TerrainMesh>> uploaded;
    do {
        const std::size_t before = uploaded.size();
        streamer.update({}, Mesher::SurfaceNets, {0, 5, 0}, detail, [&](const auto& mesh) {
            uploaded.insert(mesh);
            std::this_thread::sleep_for(TerrainStreamer::uploadBudget);
        });
        ASSERT_LE(uploaded.size(), before + 1);
        for (const TerrainDraw& draw : streamer.draws()) {
            ASSERT_TRUE(uploaded.contains(draw.mesh));
        }
        streamer.wait();
    } while (streamer.isBusy());
    EXPECT_TRUE(drawsGroundAt(streamer, {1500, 0, 0}));
}

TEST(Streaming, LeavesNoHoleWhileDetailChanges) {
    TerrainStreamer streamer;
    settle(streamer, {}, {0, 5, 0});
    for (int step = 1; step < 60; ++step) {
        const Vec3 eye(10 * step, 5, 3 * step);
        streamer.update({}, Mesher::SurfaceNets, eye, detail);
        for (int x = -1000; x <= 1000; x += 37) {
            ASSERT_TRUE(drawsGroundAt(streamer, {eye.x + x, 0, eye.z})) << step << ", " << x;
        }
    }
}

} // namespace corbel::test
