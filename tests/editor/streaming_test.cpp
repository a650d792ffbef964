#include "editor/scene/light_keeper.h"
#include "editor/scene/terrain_streamer.h"

#include <gtest/gtest.h>

namespace corbel::test {
namespace {

constexpr double detail = 0.6;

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

TEST(LightKeeper, CellsThatABlockLeftAreLitAtOnce) {
    BlockGrid blocks;
    blocks.insert(BlockRun{{Cell(0)}, Int3(2)});
    LightKeeper keeper;
    keeper.update({}, blocks, Vec3(0));
    keeper.wait();
    ASSERT_TRUE(keeper.update({}, blocks, Vec3(0)));
    const auto lightInTopBlock = [&] { return keeper.light()->levels[keeper.light()->indexOf({0, 2, 0})]; };
    EXPECT_EQ(lightInTopBlock(), 0);
    blocks.erase({{0, 2, 0}});
    EXPECT_TRUE(keeper.update({}, blocks, Vec3(0)));
    EXPECT_EQ(lightInTopBlock(), 255);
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
