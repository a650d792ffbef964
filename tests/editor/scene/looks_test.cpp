#include "editor/scene/scene.h"
#include "editor/scene/things/glass_sorting.h"
#include "engine/level/things/copies.h"
#include "engine/meshing/block_mesher.h"
#include "tests/support/property.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace corbel::test {
namespace {

/// A closed room from 0 to 6 m, with a window of `pane` in one wall.
Stage roomWith(MaterialId pane) {
    Stage stage;
    stage.blocks({-1, 0, -1}, {8, 3, 1})
        .blocks({-1, 0, 6}, {8, 3, 1})
        .blocks({-1, 0, 0}, {1, 3, 6})
        .blocks({6, 0, 0}, {1, 3, 6}, {pane})
        .blocks({-1, 3, -1}, {8, 1, 8});
    return stage;
}

struct Viewer {
    Session session;
    Scene scene;

    explicit Viewer(const Level& level) { session.open(Document(level)); }

    Picture picture() { return scene.picture(session, {}, {}); }

    LightVolume light() {
        while (scene.refresh(session.world(), {}, {.quality = Quality::Low}) || scene.isBusy()) {
            scene.wait();
        }
        return *picture().skyLight;
    }

    int lampAt(const Vec3& point) {
        const auto tile = light().lampTiles[LightVolume::slotOf(cellAt(point) >> LightVolume::tileShift)];
        return tile ? (*tile)[LightVolume::indexInTile(cellAt(point))][0] : 0;
    }

    void goTo(int frame) {
        session.playback()->seek(frame);
        session.playback()->wait();
    }
};

TEST(Looks, GlassLetsLightThroughAndAWallDoesNot) {
    for (const MaterialId pane : {Glass, Stone}) {
        Viewer viewer(roomWith(pane).entity({.type = "light", .at = {4, 2.8, 3}}).level());
        EXPECT_EQ(viewer.light().at(cellAt({5, 1, 3})) > 200, pane == Glass);
        EXPECT_GT(viewer.lampAt({5, 1, 3}), 100);
        EXPECT_EQ(viewer.lampAt({8, 1, 3}) > 0, pane == Glass);
        EXPECT_EQ(viewer.lampAt({4, 4.2, 3}) + viewer.lampAt({-1.4, 1, 3}), 0);
    }
}

TEST(Looks, NoLampLightsACellThatNoAirLeadsTo) {
    forSeeds(10, [](Dice& dice) {
        const BlockGrid blocks = dice.blocks({{-10, 0, -10}, {10, 14, 10}}, 2500);
        const IntBox cells{{-12, 0, -12}, {12, 16, 12}};
        Cell source(0, 6, 0);
        while (blocks.at(source)) {
            ++source.x;
        }
        std::set<Cell, GridOrder> reached{source};
        for (std::vector open{source}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Face face : allFaces) {
                if (const Cell next = cell + face.step();
                    cells.contains(next) && !blocks.at(next) && reached.insert(next).second) {
                    open.push_back(next);
                }
            }
        }
        const std::vector<Vec3f> light =
            spreadLampLight({}, blocks, {}, {}, std::array{Lamp{.at = toMetres(source) + 0.25, .range = 6}}, cells);
        std::size_t index = 0;
        cells.forEach([&](const Cell& cell) {
            const bool isLit = light[index++].x > 0;
            EXPECT_TRUE(cell == source ? isLit : !isLit || reached.contains(cell));
        });
    });
}

TEST(Looks, ALampGoesOutOrFallsWithItsBlock) {
    Stage stage;
    stage.blocks({0, 0, 0})
        .blocks({0, 12, 20})
        .entity({.type = "light", .at = {0.5, 1.2, 0.5}})
        .entity({.type = "light", .at = {0.5, 13.2, 20.5}, .properties = {{"range", 5.0}}});
    Viewer viewer(stage.level());
    EXPECT_GT(viewer.lampAt({2, 1, 0}), 0);
    EXPECT_EQ(viewer.lampAt({1.7, 2, 20}), 0);
    viewer.session.act(BreakAction{Vec3(0.5)});
    viewer.goTo(200);
    EXPECT_EQ(viewer.lampAt({2, 1, 0}), 0);
    EXPECT_GT(viewer.lampAt({1.7, 2, 20}), 0);
}

TEST(Looks, WhatGlowsLightsItsRoomAndASpotOnlyItsCone) {
    Stage stage = roomWith(Stone);
    stage.blocks(
        {3, 0, 3}, Int3(1),
        {stage.level().materials.add(
            {.name = "ember", .look = {.color = 0xff8000, .glow = 1}, .physics = builtInMaterial(Stone).physics})});
    Viewer viewer(stage.entity({.type = "light", .at = {20, 5, 0}, .properties = {{"cone", 40.0}}}).level());
    EXPECT_GT(viewer.lampAt({1, 1, 3}), 30);
    EXPECT_EQ(viewer.lampAt({-1.4, 1, 3}), 0);
    EXPECT_GT(viewer.lampAt({20, 1, 0}), 30);
    EXPECT_EQ(viewer.lampAt({23, 4, 0}), 0);
}

TEST(Looks, ARoomIsDarkUnderALargePiece) {
    Level level = roomWith(Stone).level();
    level.buildings.edit(0).isLoose = true;
    Viewer viewer(level);
    viewer.session.startSimulation();
    viewer.goTo(60);
    ASSERT_TRUE(viewer.session.world().standing.empty());
    EXPECT_EQ(viewer.light().at(cellAt({3, 1, 3})), 0);
    EXPECT_GT(viewer.light().at(cellAt({3, 4.2, 3})), 200);
}

TEST(Looks, AFallingRoomKeepsItsLampsLightIn) {
    Stage stage = roomWith(Stone);
    stage.blocks({-1, -1, -1}, {8, 1, 8})
        .entity({.type = "light", .at = {3, 2.8, 3}})
        .edit({.at = Vec3(0), .box = Vec3(40)});
    Viewer viewer(stage.level());
    viewer.session.startSimulation();
    viewer.goTo(60);
    EXPECT_GT(viewer.lampAt({3, -3.5, 3}), 100);
    EXPECT_EQ(viewer.lampAt({-2, -3.5, 3}), 0);
}

TEST(Looks, GlassIsDrawnFromBackToFrontAlongEveryRay) {
    forSeeds(10, [](Dice& dice) {
        const BlockDraw draw{std::make_shared<BlockMesh>(meshBlocks(dice.blocks({Int3(-8), Int3(8)}, 60)))};
        const Vec3 eye = dice.direction() * 7.0;
        const std::vector<GlassVertex> sorted = sortGlass(std::array{&draw}, eye);
        int layers = 0;
        for (int ray = 0; ray < 200; ++ray) {
            const Vec3 way = normalize(dice.point({Vec3(-4), Vec3(4)}) - eye);
            double last = 1e9;
            for (std::size_t first = 0; first < sorted.size(); first += 3) {
                glm::dvec2 within;
                double range = 0;
                if (glm::intersectRayTriangle(Vec3(0), way, Vec3(sorted[first].fromEye),
                                              Vec3(sorted[first + 1].fromEye), Vec3(sorted[first + 2].fromEye), within,
                                              range) &&
                    range > 0) {
                    EXPECT_LE(range, last + 1e-6);
                    last = range;
                    ++layers;
                }
            }
        }
        EXPECT_GT(layers, 100);
    });
}

TEST(Looks, GlassHidesNoFaceOfItsNeighbour) {
    const Picture picture = Viewer(Stage().blocks({0, 0, 0}).blocks({1, 0, 0}, Int3(1), {Glass}).level()).picture();
    ASSERT_EQ(picture.solids.size() + picture.glass.size(), 2);
    EXPECT_EQ(picture.solids[0].mesh->indices.size(), 36);
}

TEST(Looks, CopiesShareAMeshUntilOneIsHarmed) {
    Level level;
    level.prefabs.add(Prefab::of("Hut", {Stage().blocks({0, 0, 0}, {3, 2, 3}).level().blocks}));
    for (int copy = 0; copy < 5; ++copy) {
        fillCopy(level, level.buildings.add({.copyOf = Placement{0, {{32 * copy, 0, 0}}}}));
    }
    Viewer viewer(level);
    const auto meshesIn = [](const Picture& picture) {
        std::set<const BlockMesh*> meshes;
        std::ranges::for_each(picture.solids, [&](const BlockDraw& draw) { meshes.insert(draw.mesh.get()); });
        return std::pair(picture.solids.size(), meshes.size());
    };
    EXPECT_EQ(meshesIn(viewer.picture()), std::pair(5UL, 1UL));
    viewer.session.apply("", placeBlocks(viewer.session.document().level(), std::array{BlockRun{{{0, 4, 0}}}}, {}));
    EXPECT_EQ(meshesIn(viewer.picture()), std::pair(5UL, 1UL));
    EXPECT_GT(viewer.picture().solids[4].mesh->indices.size(), 36);
    viewer.session.act(BreakAction{{0.5, 2.5, 0.5}});
    viewer.goTo(1);
    // The harmed one has a second mesh, for its broken faces.
    EXPECT_EQ(meshesIn(viewer.picture()), std::pair(6UL, 3UL));
    viewer.goTo(0);
    EXPECT_EQ(meshesIn(viewer.picture()), std::pair(5UL, 1UL));
}

TEST(Looks, AFilteredGridStaysWhatFilteringAllWouldGive) {
    forSeeds(10, [](Dice& dice) {
        FilteredGrid filtered;
        BlockGrid blocks;
        const auto wanted = [](const BlockKind& kind) { return kind.material % 2 == 0; };
        for (int round = 0; round < 5; ++round) {
            dice.blocks({Int3(-20), Int3(20)}, 300, 0.2).forEach([&](const Block& block) {
                std::ranges::for_each(blocks.blocksIn(block.cells()), [&](const Block& old) { blocks.erase(old); });
                blocks.insert(block);
            });
            const BlockGrid& kept = filtered.update(blocks, wanted);
            EXPECT_EQ(kept.blocks(), blocks.ofKinds(wanted).blocks());
            EXPECT_EQ(kept.size(), blocks.ofKinds(wanted).size());
        }
    });
}

} // namespace
} // namespace corbel::test
