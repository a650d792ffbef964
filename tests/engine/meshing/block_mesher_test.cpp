#include "engine/blocks/shape_geometry.h"
#include "engine/meshing/region_meshes.h"
#include "tests/support/property.h"
#include "tests/support/surface.h"

namespace corbel::test {
namespace {

Surface surfaceOf(const BlockGrid& blocks) {
    const BlockMesh mesh = meshBlocks(blocks);
    Surface surface(1e-4);
    surface.addMesh(mesh, mesh.indices.size());
    return surface;
}

double areaOf(std::initializer_list<Block> blocks) {
    return surfaceOf(BlockGrid(blocks)).area();
}

std::vector<std::tuple<Int3, Vec3f, MaterialId>> verticesOf(const RegionMeshes& meshes) {
    std::vector<std::tuple<Int3, Vec3f, MaterialId>> all;
    for (const auto& [key, region] : meshes.regions()) {
        for (const BlockVertex& vertex : region.mesh->vertices) {
            all.emplace_back(key, vertex.position, vertex.material);
        }
    }
    return all;
}

} // namespace

TEST(BlockMesher, CoversExactlyTheOpenFacesOfCubes) {
    forSeeds(10, [](Dice& dice) {
        const BlockGrid blocks = dice.blocks({Cell(-18), Cell(18)}, 3000);
        double area = 0;
        double volume = 0;
        blocks.forEach([&](const Block& block) {
            volume += block.kind.volume();
            for (const Face face : allFaces) {
                block.cellsBeyond(face).forEach([&](const Cell& cell) { area += blocks.at(cell) ? 0 : 0.25; });
            }
        });
        EXPECT_NEAR(surfaceOf(blocks).area(), area, 1e-6);
        EXPECT_NEAR(surfaceOf(blocks).volume(), volume, 1e-6);
    });
}

TEST(BlockMesher, MergesFacesOfOneMaterialWhateverTheBlocksSizes) {
    BlockGrid blocks;
    blocks.insert(BlockRun{{Cell(0)}, {8, 4, 2}});
    blocks.insert(BlockRun{{{0, 8, 0}, kindOf(Stone, 0.5)}, {16, 2, 4}});
    EXPECT_EQ(meshBlocks(blocks).indices.size(), 6 * 6);
}

TEST(BlockMesher, AChiselledBlockHidesOnlyWhatItCovers) {
    const Block cube{Cell(0)};
    const BlockKind ramp = kindOf(Stone, 1, "ramp");
    const BlockKind pillar = kindOf(Stone, 1, "pillar");
    const double rampArea = 3 + std::sqrt(2);
    EXPECT_NEAR(areaOf({cube, {{0, 2, 0}, ramp}}), 6 + rampArea - 2, 1e-5);
    EXPECT_NEAR(areaOf({cube, {{0, -2, 0}, ramp}}), 6 + rampArea, 1e-5);
    // Its triangle fills one of the four cells of the cube's face, and is itself hidden whole.
    EXPECT_NEAR(areaOf({cube, {{0, 0, 2}, ramp}}), 6 + rampArea - 0.25 - 0.5, 1e-5);
    EXPECT_NEAR(areaOf({{Cell(0), ramp}, {{0, 0, 2}, ramp}}), 2 * rampArea - 1, 1e-5);
    EXPECT_NEAR(areaOf({{Cell(0), pillar}, {{0, 2, 0}, pillar}}), 2.5 * 3.14159, 0.02);
}

TEST(BlockMesher, NeighbouringShapesMeetWithoutGaps) {
    const Shape quarter = kindOf(Stone, 1, "quarter").shape;
    for (const auto& pair :
         {std::array{Block{Cell(0), kindOf(Stone, 1, "pillar")}, Block{{0, 2, 0}, kindOf(Stone, 1, "dome")}},
          std::array{Block{Cell(0), kindOf(Stone, 1, "ramp")}, Block{{0, 0, 2}, kindOf(Stone, 1, "hip")}},
          std::array{Block{Cell(0), {.shape = quarter}}, Block{{-2, 0, 0}, {.shape = quarter.mirrored(0)}}}}) {
        EXPECT_EQ(surfaceOf(BlockGrid(pair)).openEdges(), 0);
    }
}

TEST(RegionMeshes, AfterAnyEditsEqualAFreshMeshing) {
    forSeeds(6, [](Dice& dice) {
        const IntBox aroundCorner{Cell(-5), Cell(3)};
        BlockGrid blocks = dice.blocks(aroundCorner, 60);
        RegionMeshes kept;
        for (int step = 0; step < 80; ++step) {
            Block block{cellAt(dice.point(toMetres(aroundCorner))), dice.kind(0)};
            block.kind.shape = namedShapes()[dice.whole(0, 7)];
            for (const Block& old : blocks.blocksIn(block.cells())) {
                blocks.erase(old);
            }
            if (dice.chance(0.7)) {
                blocks.insert(block);
            }
            kept.update(blocks);
            RegionMeshes fresh;
            fresh.update(blocks);
            ASSERT_TRUE(verticesOf(kept) == verticesOf(fresh)) << step;
        }
    });
}

TEST(RegionMeshes, AnEditMeshesOnlyTheChunksThatItTouches) {
    BlockGrid blocks;
    blocks.insert(BlockRun{{Cell(0)}, {64, 2, 64}});
    RegionMeshes meshes;
    EXPECT_EQ(meshes.update(blocks), 64);
    EXPECT_EQ(meshes.regions().size(), 4);
    blocks.erase({{20, 2, 20}});
    EXPECT_EQ(meshes.update(blocks), 1);
    blocks.erase({{62, 2, 20}});
    EXPECT_EQ(meshes.update(blocks), 2);
    EXPECT_EQ(meshes.update(blocks), 0);
}

} // namespace corbel::test
