#include "engine/structure/graph_mender.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/blocks/parts/bundles.h"
#include "engine/edits/shapes/frameworks.h"
#include "engine/runtime/embedding/embedded_run.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace corbel::test {
namespace {

void addRandomPart(Dice& dice, BlockGrid& blocks) {
    const Box room{Vec3(-1, 0, -1), Vec3(13, 9, 13)};
    BlockRun run{{cellAt(dice.point(room)), dice.kind(0.2)}};
    if (dice.chance(0.3)) {
        const Vec3 from = dice.point(room);
        run = segmentsOf({from, from + dice.direction() * 3.0, {0.2, 0.2}}, {}, Steel);
    } else if (dice.chance(0.3)) {
        const PartRef part({.frame = {.yaw = 20}, .isFine = true});
        run = {{part->origin + floorToInt(dice.point(room) * 8.0), {.side = 1, .part = part}}, {8, 2, 8}};
    } else if (dice.chance(0.4)) {
        // Layers that are cut square, in grids that lie square to the world's.
        const PartRef part({.frame = {.at = round(dice.point(room) * 100.0) / 100.0}, .isFine = true});
        const Shape cut = Shape::cutBy(std::array{CutPlane{{0, 0, 60}, dice.whole(-40, 40)}});
        run = {Block::firstOf({.side = 1, .shape = cut, .part = part}), {16, 12, 1}};
    }
    if (!blocks.firstInTheWayOf(run)) {
        blocks.insert(run);
    }
}

} // namespace

TEST(Mending, AMendedGraphIsTheOneThatWouldBeBuiltAnew) {
    forSeeds(6, [](Dice& dice) {
        Level level = hollowScene(12, 16);
        GroundField ground(level.terrain);
        GraphMender mender;
        for (int edit = 0; edit < 40; ++edit) {
            const BlockGrid before = level.blocks;
            const Vec3 at = dice.point(level.blocks.bounds());
            // Some cuts part the building.
            const Vec3 reach = dice.chance(0.1) ? Vec3(20, 0.1, 20) : Vec3(dice.real(0, 2));
            for (const Block& block : level.blocks.blocksNear(Box::around(at, reach))) {
                level.blocks.erase(block);
            }
            for (int count = dice.whole(0, 12); count > 0; --count) {
                addRandomPart(dice, level.blocks);
            }
            bundleFineBlocks(level.blocks, level.damage, before);
            const std::vector<Block> all = level.blocks.blocks();
            const Block member = all[dice.whole(0, static_cast<int>(all.size()) - 1)];
            const GraphMender::Site site{level.blocks, level.joints, level.materials, ground};
            const Structure mended = mender.graphOf(member, site).value();
            const Structure fresh = GraphMender().graphOf(member, site).value();
            ASSERT_EQ(mended.blocks, fresh.blocks) << edit;
            ASSERT_EQ(mended.digest(), fresh.digest()) << edit;
            const Box near = Box::around(member.centre(), Vec3(dice.real(2, 8)));
            const JoinedBlocks patch(level.blocks, member, cellsCovering(near));
            ASSERT_EQ(mender.patchOf(patch.blocks(), site, true).digest(),
                      GraphMender().patchOf(patch.blocks(), site, true).digest())
                << edit;
            mender.noteLeaving(mended.blocks);
            ASSERT_EQ(mender.freeGraphOf(patch.blocks(), {}, level.materials).digest(),
                      Structure(patch.blocks(), {}, level.materials).digest())
                << edit;
            mender.keep(mended, site);
        }
    });
}

TEST(Mending, TheSolveOfALargePieceTakesSeveralFramesAndGoesOnFromASnapshot) {
    const Level level = frameScene(true);
    EmbeddedRun run(level, level.scenarios->front().actions, 0);
    const auto& running = [&] { return run.state().loads.runningOnPieces.size(); };
    while (running() == 0 && run.state().frame < 400) {
        run.step();
    }
    ASSERT_GT(running(), 0);
    EmbeddedRun restored(level, {}, 0);
    ASSERT_TRUE(restored.restore(run.snapshot()));
    for (int frames = 0; running() > 0 && frames < 60; ++frames) {
        run.step();
        restored.step();
        ASSERT_EQ(restored.state().loads.runningOnPieces.size(), running());
        ASSERT_EQ(restored.state().hash(), run.state().hash());
    }
    EXPECT_EQ(running(), 0);
}

} // namespace corbel::test
