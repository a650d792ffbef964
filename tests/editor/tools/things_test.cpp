#include "editor/document/selection_commands.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/thing_fields.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/level/things/copies.h"
#include "tests/editor/tools/tools_test.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

namespace corbel::test {
namespace {

class Things : public Tools {
protected:
    void place(const std::string& type, const Vec3& point) {
        toolbox.brush().tool = ToolKind::Entity;
        toolbox.brush().entityType = type;
        click(above(point));
    }

    void stamp(const Level& blueprint, const Vec3& point, const GridMove& turn = {}) {
        toolbox.brush().tool = ToolKind::Stamp;
        toolbox.brush().stamp = {std::make_shared<Level>(blueprint), turn};
        click(above(point));
    }

    Result<void> type(const std::string& key, const std::string& text) {
        Level edited = level();
        const std::vector<ThingField> fields = fieldsOf(session.document().selection(), edited);
        return std::ranges::find(fields, key, &ThingField::key)->set(edited, text).map([&] {
            session.document().apply("", edited);
        });
    }

    /// An L with a lamp on it, and three more linked copies, each turned another way.
    void buildStreet() {
        open(Stage().blocks({0, 0, 0}, {3, 2, 1}).blocks({0, 0, 1}, Int3(1), kindOf(Bricks, 1, "ramp")));
        place("light", {2.5, 2, 0.5});
        selectBuildings(session, {0});
        makePrefabOfSelection(session, "House");
        for (int copy = 1; copy <= 3; ++copy) {
            stamp(linkedBlueprint(level().prefabs[0], level()), {10.0 * copy, 0, 0},
                  {.quarterTurns = copy, .mirrorAxis = copy == 2 ? std::optional(0) : std::nullopt});
        }
    }

    [[nodiscard]] std::size_t linkedCount() const {
        Level checked = level();
        unlinkAlteredCopies(checked);
        return checked.buildings.idsWhere([](const Building& building) { return building.copyOf.has_value(); }).size();
    }

    /// The file has all that the level has, and is the same when saved again.
    void expectSavedWhole() const {
        const Result<LoadedLevel> read = parseLevel(levelText(level()), "level");
        ASSERT_TRUE(read) << read.error().text();
        EXPECT_EQ(levelText(read->level), levelText(level()));
        EXPECT_EQ(read->level.blocks.size(), level().blocks.size());
        level().blocks.forEach(
            [&](const Block& block) { EXPECT_EQ(read->level.blocks.at(block.cell)->kind.shape, block.kind.shape); });
        EXPECT_EQ(read->level.links.size(), level().links.size());
        EXPECT_EQ(read->level.entities.size(), level().entities.size());
    }
};

TEST_F(Things, AnEntityIsPlacedPickedMovedTurnedCopiedAndUndone) {
    place("pickup", {2, 0, 3});
    select(session, {});
    toolbox.brush().tool = ToolKind::Select;
    click(above({2, 0.25, 3}));
    ASSERT_EQ(session.document().selection().idsOf(ObjectRef::Kind::Entity).size(), 1);
    drag(from({2, 8, 12}, {1.9, 0.25, 3}), from({2, 8, 12}, {5.9, 0.25, 3}));
    EXPECT_EQ(level().entities[0].at, Vec3(6, 0.25, 3));
    const double yaw = level().entities[0].yaw;
    const double ring =
        Preview::Handles::ringRadiusIn(distance(previewAt(above({6, 0.25, 3})).handles->centre, {6, 20, 23}));
    drag(from({6, 20, 23}, {6 - ring, 0.25, 3}), from({6, 20, 23}, {6 - ring, 0.25, 3 + ring}));
    EXPECT_EQ(level().entities[0].yaw, GridMove().yaw(yaw + 45));
    duplicateSelection(session, {0, 1});
    EXPECT_EQ(level().entities[1].at, Vec3(7, 0.25, 3));
    for (int step = 0; step < 4; ++step) {
        session.document().undo();
    }
    EXPECT_TRUE(level().entities.empty());
}

TEST_F(Things, TheyMoveAndGoWithTheirBlocksAndAreMirrored) {
    open(Stage().blocks({-4, 0, 0}, {1, 3, 1}).blocks({3, 0, 0}, {1, 3, 1}).blocks({-2, 0, 0}).blocks({1, 0, 0}));
    toolbox.brush().mirror = MirrorPlane();
    place("sign", {3.5, 3, 0.5});
    toolbox.brush().tool = ToolKind::Link;
    click(above({3.25, 3, 0.25}));
    click(above({1.5, 1, 0.5}));
    ASSERT_EQ(level().links.size(), 2);
    EXPECT_EQ(level().links[1].ends[1], Vec3(-1.5, 1, 0.5));
    select(session, BlockGrid(level().blocks.blocksIn({{6, 0, 0}, {8, 6, 2}})));
    applyStep(session, {SelectionStep::Kind::Move, {{4, 0, 0}}});
    EXPECT_EQ(level().entities[0].at.x, 5.5);
    EXPECT_EQ(level().links[0].ends, (std::array{Vec3(5.25, 3, 0.25), Vec3(1.5, 1, 0.5)}));
    eraseRuns({BlockRun{{{-8, 4, 0}}}});
    EXPECT_EQ(level().entities.size(), 1);
    EXPECT_EQ(level().links.size(), 1);
    expectSavedWhole();
}

TEST_F(Things, AnEditToOneCopyIsMadeToAllUntilItIsUnlinked) {
    buildStreet();
    EXPECT_EQ(level().entities.size(), 4);
    toolbox.brush().tool = ToolKind::Blocks;
    click(above({0.5, 2, 0.5}));
    EXPECT_EQ(level().blocks.size(), 4 * 8);
    place("light", {1.5, 2, 0.5});
    ASSERT_TRUE(type("range", "7,5"));
    EXPECT_EQ(level().entities.idsWhere([](const Entity& light) { return light.number("range") == 7.5; }).size(), 4);
    place("charge", {0.5, 3, 0.5});
    EXPECT_EQ(level().entities.size(), 9);
    EXPECT_EQ(linkedCount(), 4);
    selectBuildings(session, {0});
    unlinkSelection(session);
    eraseRuns({BlockRun{{{0, 4, 0}}}});
    EXPECT_EQ(level().blocks.size(), 4 * 8 - 1);
    expectSavedWhole();
}

TEST_F(Things, ACopyWithSomethingInTheWayIsUnlinkedAndKeepsItsBlocks) {
    buildStreet();
    const Block above =
        level().buildings.placementOf(1)->move(level().buildings.placementOf(0)->move.inverse()(Block{{0, 4, 0}}));
    session.apply("", placeBlocks(level(), std::array{BlockRun{above}}, {}, "Other"));
    placeRun(BlockRun{{{0, 4, 0}}});
    EXPECT_EQ(session.document().takeUnlinkedCount(), 1);
    EXPECT_EQ(linkedCount(), 3);
    EXPECT_EQ(level().blocks.size(), 4 * 8);
}

TEST_F(Things, AStampsPreviewTriesItsLoadsWithTheMaterialsThatItBrings) {
    session.open(Document(Level{.rules = Rules::Physical}));
    Stage stage;
    Material chalk = builtInMaterial(Stone);
    chalk.name = "chalk";
    chalk.physics.tension = 0.01;
    const BlockKind kind{stage.level().materials.add(chalk)};
    toolbox.brush().tool = ToolKind::Stamp;
    toolbox.brush().stamp = {
        std::make_shared<Level>(stage.blocks({0, 0, 0}, {1, 2, 1}, kind).blocks({1, 1, 0}, Int3(1), kind).level())};
    for (int round = 0; round < 3; ++round) {
        previewAt(above(Vec3(0)));
        session.analysis().collectLoads(true);
    }
    EXPECT_FALSE(previewAt(above(Vec3(0))).overloaded.empty());
}

TEST_F(Things, EachCopyBreaksOnItsOwn) {
    buildStreet();
    session.act(BreakAction{{1.5, 1.5, 0.5}});
    session.playback()->wait();
    session.keepResult();
    EXPECT_EQ(level().blocks.size(), 4 * 7 - 1);
    EXPECT_EQ(linkedCount(), 3);
}

TEST_F(Things, AnEditReachesThePrefabsThatHoldThatPrefab) {
    session.open(Document(loadLevel(sourcePath("tests/samples/version-2-things.corbel.json")).value().level));
    const std::int64_t before = level().blocks.size();
    const std::size_t linked = linkedCount();
    placeRun(BlockRun{{{20, 0, 2}}});
    EXPECT_EQ(level().blocks.size(), before + 3);
    EXPECT_EQ(linkedCount(), linked);
    EXPECT_EQ(level().prefabs[1].parts.size(), 2);
    expectSavedWhole();
}

TEST_F(Things, AllOfItGoesThroughTheClipboardIntoAnotherLevel) {
    const Level source = loadLevel(sourcePath("tests/samples/version-2-things.corbel.json")).value().level;
    std::set<ObjectRef> entities;
    source.entities.forEach([&](EntityId id, const Entity&) { entities.insert({ObjectRef::Kind::Entity, id}); });
    const Level pasted = parseBuilding(buildingText(blueprintOf({source.blocks, entities}, source)), "").value().level;
    stamp(pasted, {0, 0, 0}, {.quarterTurns = 1});
    stamp(pasted, {100, 0, 0});
    EXPECT_EQ(level().blocks.size(), 2 * source.blocks.size());
    EXPECT_EQ(level().entities.size(), 2 * source.entities.size());
    EXPECT_EQ(level().links.size(), 2 * source.links.size());
    EXPECT_EQ(level().prefabs.size(), source.prefabs.size());
    EXPECT_EQ(level().entityTypes->size(), 1);
    EXPECT_EQ(level().materials[*level().materials.find("poster")].look.texture,
              source.materials.own()[0].look.texture);
    EXPECT_EQ(level().fixedBlocks().size(), 2 * source.fixedBlocks().size());
    expectSavedWhole();
}

TEST_F(Things, ConditionsFollowTheirZoneAndOutliveIt) {
    place("zone", {0, 0, 0});
    Condition condition{.zone = Condition::Zone{"Zone", level().entities[0].zoneBox()}};
    condition.ranges[Measure::Rubble] = {0, 0};
    session.saveScenario({.name = "a", .conditions = {condition}}, std::nullopt);
    ASSERT_TRUE(type("name", "Yard") && type("at", "10, 0, 0.5"));
    EXPECT_FALSE(type("width", "wide"));
    const Box box{{8, 0, -1.5}, {12, 4, 2.5}};
    EXPECT_EQ(level().scenarios->at(0).conditions[0].zone, (Condition::Zone{"Yard", box}));
    eraseSelection(session, "");
    EXPECT_EQ(level().scenarios->at(0).conditions[0].box, box);
    expectSavedWhole();
}

TEST_F(Things, ThePlayerSetsOffATriggerByWalkingIn) {
    open(Stage()
             .entity({.type = "zone", .name = "Gate", .at = {0, 0, -4}})
             .entity({.type = "trigger", .properties = {{"zone", "Gate"}}}));
    session.startPlaying().steer({0, 0, 1}, false);
    std::vector<EffectEvent> heard;
    for (int frame = 0; frame < 60; ++frame) {
        session.playback()->wait();
        session.run()->advance(frameTime, {}, heard);
    }
    session.playback()->wait();
    EXPECT_EQ(eventsOf(session.playback()->state(), EventType::Triggered).size(), 1);
    EXPECT_EQ(session.playback()->record().actions->size(), 1);
}

TEST_F(Things, AfterAnyEditsEveryCopyIsAsItsPrefabAndTheFileIsWhole) {
    forSeeds(12, [&](Dice& dice) {
        buildStreet();
        for (int step = 0; step < 40 && !level().blocks.empty() && !HasFailure(); ++step) {
            const std::vector<Block> blocks = level().blocks.blocks();
            const auto anyBlock = [&] { return blocks[dice.whole(0, static_cast<int>(blocks.size()) - 1)]; };
            const Block block = anyBlock();
            select(session, BlockGrid({&block, 1}));
            if (dice.chance(0.5)) {
                selectBuildings(session, {block.kind.building, anyBlock().kind.building});
            }
            const GridMove shift{{2 * dice.whole(-4, 4), 0, 2 * dice.whole(-4, 4)}};
            const std::vector<std::function<void()>> edits{
                [&] { placeRun(BlockRun{{block.cell + axisStep(dice.whole(0, 2), 2), dice.kind(0.3)}}); },
                [&] { eraseRuns({BlockRun{block}, BlockRun{anyBlock()}}); },
                [&] { place(dice.chance(0.5) ? "light" : "sign", block.centre()); },
                [&] {
                    applyStep(session,
                              {dice.chance(0.5) ? SelectionStep::Kind::Move : SelectionStep::Kind::Copy, shift});
                },
                [&] {
                    applyStep(session, {SelectionStep::Kind::Turn,
                                        dice.chance(0.5) ? GridMove{.quarterTurns = 1} : GridMove{.mirrorAxis = 2}});
                },
                [&] { applyStep(session, {.kind = SelectionStep::Kind::Repaint, .brush = {Logs}}); },
                [&] { makePrefabOfSelection(session, "Part"); },
                [&] { regroupSelection(session, anyBlock().kind.building); },
                [&] { stamp(blueprintOf({selection()}, level()), toMetres(block.cell + shift.offset)); },
                [&] { session.document().undo(); },
                [&] {
                    toolbox.brush().tool = ToolKind::Link;
                    click(above(block.centre()));
                    click(above(anyBlock().centre()));
                    toolbox.forget();
                }};
            const int chosen = dice.whole(0, static_cast<int>(edits.size()) - 1);
            SCOPED_TRACE(fmt::format("step {}, edit {}", step, chosen));
            edits[chosen]();
            EXPECT_EQ(linkedCount(),
                      level()
                          .buildings.idsWhere([](const Building& building) { return building.copyOf.has_value(); })
                          .size());
            expectSavedWhole();
        }
    });
}

} // namespace
} // namespace corbel::test
