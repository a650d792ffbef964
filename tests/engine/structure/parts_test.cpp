#include "engine/math/trigonometry.h"
#include "engine/structure/structure_load.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

/// A post of the main grid, 3 m high, carries an arm of stone that is a part of its own.
StructureLoad postWithArm(double yaw, int length, int fineness) {
    const Cell store(100, 0, 0);
    const Int3 count = Int3(length, 1, 1) * fineness;
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 3, 1}, {Copper}).blocks(toMetres(store), count);
    const Quat turn = rotationBy(upward * yaw);
    const Part arm{
        {store, store + 2 * count}, {Vec3(0.5, 3, 0.5) - turn * Vec3(0.5, 0, 0.5), turn}, cellSize / fineness};
    GroundField ground;
    return StructureLoad(Structure(sorted(stage.level().blocks.blocks()), {}, {}, {&ground}, {}, nullptr, {arm}));
}

} // namespace

TEST(Parts, ATurnedArmBendsAsBeamTheorySaysAtAnyAngle) {
    constexpr int length = 4;
    for (double yaw = 0; yaw < 6.3; yaw += 0.3) {
        const StructureLoad found = postWithArm(yaw, length, 1);
        ASSERT_TRUE(found.hasLoads());
        // A cantilever of depth 1 m has a peak stress of 3 ρ g L².
        for (int beyond = 1; beyond < length; ++beyond) {
            const std::size_t block = found.indexOf({100 + 2 * (length - beyond), 0, 0}).value();
            EXPECT_NEAR(found.solution().loads[block].value, 3 * 2600 * gravity * beyond * beyond / 2e6, 1e-3) << yaw;
        }
    }
}

TEST(Parts, AnArmOfAnyCellSizeWeighsAndLeansOnItsPostAlike) {
    constexpr int length = 4;
    const double armWeight = length * 2600 * gravity;
    const double pull = 6 * armWeight * (length - 1) / 2 - armWeight - 2 * 8900 * gravity;
    const double limit = 1e6 * builtInMaterial(Copper).physics.tension;
    for (const int fineness : {1, 2, 4}) {
        const StructureLoad found = postWithArm(0, length, fineness);
        ASSERT_TRUE(found.hasLoads());
        // The lowest block's worse joint is its upper one, which less weight presses shut.
        EXPECT_NEAR(found.solution().loads[0].value * limit / pull, 1, 0.01) << fineness;
    }
}

} // namespace corbel::test
