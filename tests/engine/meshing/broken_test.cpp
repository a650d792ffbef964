#include "engine/meshing/broken/fragment.h"
#include "engine/runtime/aftermath/breaks.h"
#include "tests/support/property.h"
#include "tests/support/surface.h"

namespace corbel::test {
namespace {

Surface surfaceOfMesh(const BlockMesh& mesh) {
    Surface surface(1e-4);
    surface.addMesh(mesh, mesh.indices.size());
    return surface;
}

/// Fine blocks, which fill a box.
void addFine(Stage& stage, const Box& box, MaterialId material, std::uint8_t side) {
    const BlockKind kind{.material = material, .side = side, .part = PartRef({.isFine = true})};
    const IntBox cells = kind.part->cellsIn(box.grown(-0.01));
    stage.level().blocks.insert(BlockRun{{cells.min, kind}, cells.size() / int{side}});
}

/// The corners of all that is meshed anew when a wall loses what lies in a box.
std::vector<std::pair<Vec3, BlockVertex>> cornersWithout(Stage& stage, const Box& lost) {
    BlockGrid standing = stage.level().blocks;
    std::ranges::for_each(standing.blocksNear(lost.grown(-0.01)), [&](const Block& block) { standing.erase(block); });
    const BrokenBlocks broken =
        Breaks(stage.level()).ofStanding(standing, standing, worldBounds, [](const Block&) { return true; });
    std::vector<std::pair<Vec3, BlockVertex>> corners;
    for (const std::vector<PartMesh>* parts : {&broken.meshes.solid, &broken.meshes.clear}) {
        for (const PartMesh& part : *parts) {
            for (const BlockVertex& vertex : part.mesh->vertices) {
                corners.emplace_back(part.pose.toWorld(vertex.position), vertex);
            }
        }
    }
    return corners;
}

TEST(BrokenFaces, AFragmentHasTheVolumeOfThePointsBehindItsCuts) {
    forSeeds(60, [](Dice& dice) {
        const Box box{Vec3(0), dice.point({Vec3(0.2), Vec3(1)})};
        Fragment fragment(box, 0);
        std::vector<Plane> planes;
        for (int cut = dice.whole(1, 12); cut > 0; --cut) {
            const Vec3 normal = dice.direction();
            const Vec3 point = box.centre() + normal * dice.real(0.02, 0.4);
            fragment.cut(point, normal);
            planes.push_back({normal, dot(normal, point)});
        }
        constexpr int tries = 20'000;
        double share = 0;
        for (int done = 0; done < tries; ++done) {
            const Vec3 point = dice.point(box);
            share += std::ranges::all_of(planes, [&](const Plane& plane) { return plane.heightOf(point) < 0; })
                         ? 1.0 / tries
                         : 0;
        }
        BlockMesh mesh;
        fragment.addTo(mesh, Stone);
        EXPECT_NEAR(surfaceOfMesh(mesh).volume() / (box.max.x * box.max.y * box.max.z), share, 0.015);
    });
}

TEST(BrokenFaces, EachMaterialBreaksRaggedlyAndOnlyAtTheBreak) {
    for (const MaterialId material : {Stone, Bricks, Planks, Plaster, Concrete, Tiles, Glass, Logs}) {
        for (const double size : {0.25, 0.5, 1.0}) {
            SCOPED_TRACE(fmt::format("{} of {} m", builtInMaterialNames[material], size));
            Stage stage;
            if (size < cellSize) {
                addFine(stage, {Vec3(0), {6, 3, size}}, material, 2);
            } else {
                stage.blocks({0, 0, 0}, Int3(Vec3(6, 3, size) / size), kindOf(material, size));
            }
            EXPECT_TRUE(cornersWithout(stage, {Vec3(50), Vec3(51)}).empty());
            Box fresh;
            for (const auto& [at, vertex] : cornersWithout(stage, {{3, 0, 0}, {6, 3, 1}})) {
                EXPECT_NEAR(at.x, 3, size + 0.01 + (material == Planks || material == Logs ? 0.4 : 0));
                EXPECT_TRUE(material != Bricks || std::abs(std::remainder(at.y, 0.0625)) < 1e-4) << "off its course";
                fresh.include(vertex.corner == BlockVertex::onFreshFacet ? Box{at, at} : Box());
            }
            EXPECT_GT(fresh.size().x, 0.15 * size);
        }
    }
}

TEST(BrokenFaces, GlassLeavesShardsInItsFrameAndReinforcedConcreteItsBars) {
    Stage window;
    addFine(window.blocks({0, 0, 0}, {2, 1, 1}, {Planks}), {{0, 1, 0.5}, {2, 3, 0.625}}, Glass, 1);
    const auto shards = cornersWithout(window, {{0, 1, 0}, {2, 3, 1}});
    EXPECT_FALSE(shards.empty());
    for (const auto& [at, vertex] : shards) {
        EXPECT_EQ(vertex.material, Glass);
        EXPECT_TRUE((Box{{-0.1, 0.99, 0.5}, {2.1, 1.51, 0.625}}.contains(at)));
    }
    for (const MaterialId material : {Concrete, ReinforcedConcrete}) {
        Stage slab;
        const auto corners = cornersWithout(slab.blocks({0, 0, 0}, {4, 1, 4}, {material}), {{2, 0, 0}, {4, 1, 4}});
        EXPECT_EQ(std::ranges::any_of(corners, [](const auto& corner) { return corner.second.material == Steel; }),
                  material == ReinforcedConcrete);
    }
}

TEST(BrokenFaces, FollowingARunBothWaysGivesWhatLookingAtEveryBlockWould) {
    forSeeds(12, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(1, 1000));
        std::vector<BlockGrid> frames;
        stage.run(80, [&](const SimulationState& state) { frames.push_back(state.standing); });
        const Breaks breaks(stage.level());
        BrokenStanding followed(stage.level().blocks);
        for (int jump = 0; jump < 12; ++jump) {
            const BlockGrid& standing = frames[dice.whole(0, 79)];
            followed.update(standing, breaks);
            const BrokenBlocks fresh =
                breaks.ofStanding(standing, standing, worldBounds, [](const Block&) { return true; });
            EXPECT_EQ(sorted(followed.plain().blocks()), sorted(fresh.plain.blocks()));
            const auto sizeOf = [](const BrokenMesher::Meshes& meshes) {
                std::size_t indices = 0;
                std::ranges::for_each(meshes.solid,
                                      [&](const PartMesh& part) { indices += part.mesh->indices.size(); });
                std::ranges::for_each(meshes.clear,
                                      [&](const PartMesh& part) { indices += part.mesh->indices.size(); });
                return indices;
            };
            std::size_t indices = sizeOf(followed.shards().meshes);
            for (const auto& [key, patch] : followed.patches()) {
                indices += sizeOf(patch->meshes);
            }
            EXPECT_EQ(indices, sizeOf(fresh.meshes));
        }
    });
}

} // namespace
} // namespace corbel::test
