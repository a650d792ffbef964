#include "editor/document/modes/playback.h"
#include "editor/scene/scene.h"
#include "engine/physics/constants.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace corbel::test {

TEST(Playback, AnyMixOfSeekingPlayingAndActingEndsAsTheStraightRunOfItsActions) {
    forSeeds(12, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1000));
        Playback playback(stage.level(), {.actions = stage.actions()});
        for (int order = 0; order < 30; ++order) {
            switch (dice.whole(0, 4)) {
            case 0:
                playback.seek(dice.whole(0, 120));
                break;
            case 1:
                playback.seek(playback.frame() + dice.whole(-1, 1));
                break;
            case 2:
                playback.act(dice.operation({{-3, 0, -3}, {3, 5, 3}}));
                break;
            case 3:
                playback.setPlaying(true);
                playback.advance(0.1);
                break;
            default:
                playback.wait();
            }
        }
        playback.seek(100);
        playback.wait();
        const RunRecord& record = playback.record();
        Simulation straight(stage.level(), *record.actions);
        while (straight.state().frame < 100) {
            straight.step();
            ASSERT_EQ(record.samples[straight.state().frame].movingBlocks, straight.state().pieces.fallingBlocks());
        }
        EXPECT_EQ(playback.state().hash(), straight.state().hash());
        EXPECT_EQ(record.events.commonPrefix(straight.state().events), straight.state().events.size());
    });
}

TEST(Playback, AskingForAFarFrameReturnsAtOnceAndCanBeTakenBack) {
    Playback playback(pileScene(6), {});
    playback.wait();
    playback.seek(limits::frames);
    EXPECT_TRUE(playback.isWaiting());
    EXPECT_EQ(playback.state().frame, 0);
    playback.seek(3);
    playback.wait();
    EXPECT_EQ(playback.state().frame, 3);
}

TEST(Playback, RecordsTheEnergyAndPathOfAFallAndDrawsBetweenFrames) {
    Playback playback(Stage().blocks({0, 50, 0}).level(), {});
    playback.seek(60);
    playback.wait();
    const RunRecord& record = playback.record();
    EXPECT_NEAR(record.samples[60].energy / (2600 * gravity * gravity / 2), 1, 1e-4);
    EXPECT_NEAR(record.paths[record.pathsUpTo(60) - 1].to.y, 50.5 - gravity / 2, 0.3);

    playback.setPlaying(true);
    while (playback.state().frame == 60) {
        playback.advance(0);
    }
    playback.advance(frameTime / 4);
    EXPECT_EQ(playback.state().frame, 61);
    EXPECT_NEAR(playback.blend(), 0.25, 1e-9);
}

TEST(Playback, TheSceneKeepsNoMeshOfAPieceThatOnlyHistoryHolds) {
    Session session;
    session.open(Document(Stage().blocks({0, 0.5, 0}, {5, 1, 1}).level()));
    Playback& playback = session.startSimulation({.actions = {{100, BreakAction{{2.5, 0.5, 0.5}}}}});
    Scene scene;
    const auto drawnAt = [&](int frame) {
        playback.seek(frame);
        playback.wait();
        return scene.picture(session, {}, {.showsAftermath = false}, {}).solids;
    };
    const std::weak_ptr whole = drawnAt(50).at(0).mesh;
    EXPECT_EQ(drawnAt(51).at(0).mesh, whole.lock());
    EXPECT_EQ(drawnAt(150).size(), 2);
    EXPECT_TRUE(whole.expired());
}

TEST(Playback, EqualThrownBlocksShareAMeshAndOthersDoNot) {
    Session session;
    const auto thrown = [](double x, MaterialId material) {
        return Action{0, ThrowAction{{x, 9, 0}, Vec3(0), kindOf(material, 1, "ball")}};
    };
    session.startSimulation({.actions = {thrown(0, Stone), thrown(3, Stone), thrown(6, Planks)}}).seek(1);
    session.playback()->wait();
    const std::vector<BlockDraw> solids = Scene().picture(session, {}, {}, {}).solids;
    ASSERT_EQ(solids.size(), 3);
    EXPECT_EQ(solids[0].mesh, solids[1].mesh);
    EXPECT_EQ(solids[2].mesh->vertices[0].material, Planks);
}

TEST(Causes, APartOfASplitPieceFellBecauseTheWholeDid) {
    const SimulationState end = Stage()
                                    .blocks({0, 0, 0})
                                    .blocks({0, 1, 0}, {5, 1, 1})
                                    .act(0, BreakAction{Vec3(0.5)})
                                    .act(200, BreakAction{{2.5, 0.5, 0.5}})
                                    .run(201);
    ASSERT_EQ(end.pieces.nextId(), 3);
    const CauseChain chain = causesOf(end.events, detachmentOf(end.events, 2).value());
    EXPECT_EQ(chain.events, (std::vector<EventIndex>{1, 0}));
    EXPECT_EQ(chain.action, 0);
    EXPECT_EQ(causesOf(end.events, end.pieces[2].cause.value()).action, 1);
}

} // namespace corbel::test
