#include "engine/blocks/block_ray.h"
#include "engine/blocks/parts/bundles.h"
#include "engine/blocks/shape_geometry.h"
#include "engine/edits/part_edits.h"
#include "engine/physics/bodies/piece_shape.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

/// Fine blocks from a frame's origin, of which the last layer along each axis is cut to give this size.
void addCutBox(const Frame& frame, const Vec3& size, MaterialId material, Level& level, BuildingId building = 0) {
    const PartRef part({frame, true});
    const Int3 count = floorToInt(size / fineCellSize - 1e-9) + 1;
    IntBox{Int3(0), count}.forEach([&](const Int3& place) {
        std::vector<CutPlane> cuts;
        for (int axis = 0; axis < 3; ++axis) {
            if (const double left = size[axis] / fineCellSize - place[axis]; left < 1) {
                cuts.push_back(CutPlane::nearest({Vec3(axisStep(axis)), 2 * left - 1}));
            }
        }
        level.blocks.insert(
            Block{part->origin + place,
                  {.material = material, .side = 1, .shape = Shape::cutBy(cuts), .building = building, .part = part}});
    });
    bundleFineBlocks(level.blocks, level.damage);
}

/// A slope at any pitch, or every third time a sloped edge, that runs along an axis.
Shape prismAlong(int axis, Dice& dice) {
    Int3 normal(0);
    normal[(axis + 1) % 3] = dice.chance(0.5) ? 60 : -60;
    normal[(axis + 2) % 3] = dice.whole(10, 60);
    return dice.chance(0.33) ? Shape().with(Edge{4 * axis + dice.whole(0, 3)}, Cut::Slope)
                             : Shape::cutBy(std::array{CutPlane{normal, dice.whole(-20, 20)}});
}

} // namespace

TEST(FlatCuts, BundledTheyWeighTurnAndCollideAsTheirSingleBlocksDo) {
    forSeeds(20, [](Dice& dice) {
        const int first = dice.whole(0, 2);
        const auto cut = [&](int axis) {
            return CutPlane{axisStep(axis % 3, dice.chance(0.5) ? 60 : -60), dice.whole(10, 55)};
        };
        const BlockKind kind{.side = 1,
                             .shape = Shape::cutBy(std::array{cut(first), cut(first + dice.whole(1, 2))}),
                             .part = PartRef({{.yaw = dice.real(0, 90)}, true})};
        const Int3 count(dice.whole(4, 9), dice.whole(4, 9), dice.whole(4, 9));
        BlockGrid blocks;
        blocks.insert(BlockRun{Block::firstOf(kind), count});
        const PieceShape single(blocks.blocks(), {});
        Shared<DamageMap> damage;
        bundleFineBlocks(blocks, damage);
        const PieceShape bundled(blocks.blocks(), {});
        EXPECT_LT(bundled.blocks.size(), single.blocks.size() / 2 + 1);
        EXPECT_NEAR(bundled.mass, single.mass, 1e-9 * single.mass);
        EXPECT_LT(distance(bundled.centre, single.centre), 1e-9);
        EXPECT_LT(distance(bundled.inertia * Vec3(1, 2, 3), single.inertia * Vec3(1, 2, 3)), 1e-9 * single.mass);
        double volume = 0;
        for (const CompoundShape::Part& part : bundled.collider.parts) {
            EXPECT_EQ(part.chiselled, nullptr);
            volume += 8 * part.half.x * part.half.y * part.half.z;
        }
        EXPECT_NEAR(volume, count.x * count.y * count.z * volumeShareOf(kind.shape) / 512, 1e-9);
    });
}

TEST(FlatCuts, AShelfOfAnyThicknessIsLoadedAsBeamTheorySays) {
    constexpr double span = 2;
    for (int millimetres = 50; millimetres <= 400; millimetres += 25) {
        const double thickness = millimetres / 1e3;
        Level level = Stage().blocks({-2, 0, -1}, {2, 3, 3}).level();
        addCutBox({.at{0, 1.25, 0.25}}, {span, thickness, 0.5}, Stone, level);
        const double stress = 3 * 2600 * 9.81 * span * span / thickness;
        EXPECT_NEAR(checkLevel(level).load.value().worst.value().load.value / (stress / 2e6), 1, 0.1) << millimetres;
    }
}

TEST(FlatCuts, TwoGridsAreJoinedByWhatIsLeftOfTheirBlocks) {
    for (int gap = 0; gap <= 60; gap += 6) {
        Level level = Stage().level();
        addCutBox({}, {1, 1.03, 0.25}, Bricks, level);
        addCutBox({.at{0, 1.03 + gap / 1e3, 0}}, {1, 0.5, 0.25}, Bricks, level);
        EXPECT_EQ(checkLevel(level).stands(), gap < 20) << gap;
    }
}

TEST(FlatCuts, TheElementsOfAHouseAreLargeTogether) {
    Level level = Stage().level();
    const BuildingId house = level.addBuilding("house");
    const auto hasWideBundles = [&](const WideBundles::HouseOf& houseOf) {
        WideBundles bundles;
        bundles.update(level.blocks, {}, houseOf);
        return std::ranges::any_of(bundles.blocks().blocks(), isWide);
    };
    for (int walls = 1; walls <= 5; ++walls) {
        addCutBox({.at{0, 0, walls}}, {2, 2, 0.2}, Bricks, level,
                  level.buildings.add({.name = "wall", .owner = house}));
        EXPECT_EQ(hasWideBundles(std::bind_front(&BuildingList::houseOf, &level.buildings)), 4 * walls > 10);
        EXPECT_FALSE(hasWideBundles(std::identity()));
    }
}

TEST(FlatCuts, ALathOfAnySectionComesToRest) {
    forSeeds(60, [](Dice& dice) {
        Level level = Stage().level();
        const Frame frame{{0, dice.real(0.5, 2), 0}, dice.real(0, 90), dice.real(0, 10), dice.real(0, 90)};
        addCutBox(frame, {dice.whole(1, 16) * fineCellSize, dice.real(0.01, 0.06), dice.real(0.01, 0.06)}, Planks,
                  level);
        Simulation simulation(level, {});
        while (simulation.state().frame < 2 || (!simulation.state().isAtRest() && simulation.state().frame < 600)) {
            simulation.step();
        }
        EXPECT_TRUE(simulation.state().isAtRest());
    });
}

TEST(FlatCuts, ARowOfSlopedBlocksCollidesAsAFewPrismsOfTheSameVolume) {
    forSeeds(20, [](Dice& dice) {
        Int3 normal(dice.whole(10, 60), 60, dice.whole(-60, -10));
        const int along = 2 * dice.whole(0, 1);
        normal[along] = 0;
        const BlockKind kind{.side = 1,
                             .shape = Shape::cutBy(std::array{CutPlane{normal, dice.whole(-20, 20)}}),
                             .part = PartRef({{.yaw = dice.real(0, 90)}, true})};
        Int3 count(2);
        count[along] = dice.whole(1, 30);
        BlockGrid blocks;
        blocks.insert(BlockRun{Block::firstOf(kind), count});
        const CompoundShape solid(blocks.blocks(), Vec3(0));
        EXPECT_EQ(solid.parts.size(), 4 * ((count[along] + 7) / 8));
        double volume = 0;
        for (const CompoundShape::Part& part : solid.parts) {
            volume += 8 * part.half.x * part.half.y * part.half.z * part.chiselled->volumeShare;
        }
        EXPECT_NEAR(volume, 4 * count[along] * volumeShareOf(kind.shape) / 512, 1e-9);
    });
}

TEST(Bundles, APrismWeighsTurnsAndIsHitAsItsSingleBlocksAre) {
    forSeeds(30, [](Dice& dice) {
        const int along = dice.whole(0, 2);
        const BlockKind kind{.side = static_cast<std::uint8_t>(dice.whole(1, 2)),
                             .shape = prismAlong(along, dice),
                             .part = PartRef({{.yaw = dice.real(0, 90)}, true})};
        Int3 count(2);
        count[along] = dice.whole(2, 11);
        BlockGrid singles;
        singles.insert(BlockRun{Block::firstOf(kind), count});
        BlockGrid blocks = singles;
        Shared<DamageMap> damage;
        bundleFineBlocks(blocks, damage);
        const PieceShape single(singles.blocks(), {});
        const PieceShape bundled(blocks.blocks(), {});
        EXPECT_EQ(bundled.blocks.size(), 4 * ((count[along] * kind.side + 3) / 4));
        EXPECT_NEAR(bundled.mass, single.mass, 1e-9 * single.mass);
        EXPECT_LT(distance(bundled.centre, single.centre), 1e-9);
        EXPECT_LT(distance(bundled.inertia * Vec3(1, 2, 3), single.inertia * Vec3(1, 2, 3)), 1e-9 * single.mass);
        for (int shot = 0; shot < 20; ++shot) {
            const Vec3 from = single.centre + normalize(dice.point({Vec3(-1), Vec3(1)})) * 5.0;
            const Ray ray{from, normalize(dice.point(singles.bounds()) - from)};
            const std::optional<BlockHit> wanted = castAtBlocks(singles, ray, 10);
            const std::optional<BlockHit> found = castAtBlocks(blocks, ray, 10);
            ASSERT_EQ(found.has_value(), wanted.has_value());
            if (found) {
                EXPECT_NEAR(found->distance, wanted->distance, 1e-9);
                EXPECT_LT(distance(found->normal, wanted->normal), 1e-9);
            }
        }
    });
}

TEST(Bundles, AnEraserTakesOnlyItsOwnBlocksOutOfOneThatIsCut) {
    forSeeds(12, [](Dice& dice) {
        const Shape flat = Shape::cutBy(std::array{CutPlane{axisStep(1, 60), dice.whole(-30, 30)}});
        const BlockKind kind{.side = 1,
                             .shape = dice.chance(0.5) ? flat : prismAlong(0, dice),
                             .part = PartRef({{.yaw = dice.real(0, 90)}, true})};
        Level level;
        level.blocks.insert(BlockRun{Block::firstOf(kind), {8, 1, 1}});
        bundleFineBlocks(level.blocks, level.damage);
        const BlockRun eraser{{kind.part->origin + axisStep(0, dice.whole(0, 5)), kind.plain()}, {3, 1, 1}};
        const BlockGrid erased = cutOutBlocks({&eraser, 1}, [](const Block&) { return true; }, level);
        EXPECT_EQ(erased.size(), 3);
        EXPECT_EQ(level.blocks.size(), 8);
    });
}

TEST(Bundles, OneThatABoxCutsIsSplitIntoAFewThatLieWhollyInsideOrOutside) {
    forSeeds(50, [](Dice& dice) {
        Block bundle = Block::firstOf({.side = 1, .part = PartRef({{}, true})});
        bundle.kind.bundle = Bundle({dice.whole(1, 8), dice.whole(1, 8), dice.whole(1, 8)});
        const Box box = Box::around(dice.point(bundle.bounds()), Vec3(dice.real(0.05, 0.6)));
        const auto isIn = [&](const Block& single) { return box.contains(single.centre()); };
        const std::vector<Block> parts = splitBundle(bundle, isIn);
        EXPECT_LE(parts.size(), 7);
        std::vector<Block> singles;
        for (const Block& part : parts) {
            BlockRun::within(part).forEach([&](const Block& single) {
                EXPECT_EQ(isIn(single), isIn({part.cell, part.kind.single()}));
                singles.push_back(single);
            });
        }
        std::vector<Block> all;
        BlockRun::within(bundle).forEach([&](const Block& single) { all.push_back(single); });
        EXPECT_EQ(sorted(singles), all);
    });
}

} // namespace corbel::test
