#include "engine/blocks/parts/bundles.h"
#include "engine/blocks/shape_geometry.h"
#include "engine/physics/bodies/piece_shape.h"
#include "tests/support/property.h"

namespace corbel::test {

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

} // namespace corbel::test
