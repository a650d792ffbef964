#include "tests/editor/tools/houses_test.h"

#include "engine/edits/forms/changing.h"
#include "engine/edits/forms/following.h"
#include "engine/edits/forms/replay.h"
#include "engine/edits/thing_edits.h"

#include <gmock/gmock.h>

namespace corbel::test {

using Purpose = FormRecord::Purpose;

class FormChanges : public Houses {
protected:
    void draw(const FormRecord& form) {
        ASSERT_TRUE(session.apply("", Sketch{form}.editOf(level(), session))) << session.takeNotice();
    }

    static FormRecord built(Form form, const Box& box, MaterialId material = Bricks, std::uint8_t side = 1) {
        return {.spec = {form, {{cellAt(box.min), {material, side}}, Int3(box.size() / (side * cellSize))}}};
    }
    static FormRecord opening(Purpose purpose, const Box& hole, Face inward) {
        FormRecord form = built(Form::Box, hole);
        form.purpose = purpose;
        form.spec.growth = inward;
        form.hasLeaves = purpose == Purpose::Door;
        return form;
    }

    /// The forms are: a floor, the walls, a roof, a window in the end wall, one in the front, and a door.
    void drawHut(double length, double window = 1) {
        draw(built(Form::Box, {{0, 0, 0}, {length, 0.5, 6}}, Stone));
        draw(built(Form::Walls, {{0, 0.5, 0}, {length, 3.5, 6}}));
        draw(built(Form::GableRoof, {{0, 3.5, 0}, {length, 4, 6}}, Slate));
        draw(opening(Purpose::Window, {{length - 0.5, 1.5, 2}, {length, 3, 3}}, {0, -1}));
        draw(opening(Purpose::Window, {{window, 1.5, 5.5}, {window + 1, 3, 6}}, {2, -1}));
        draw(opening(Purpose::Door, {{length - 0.5, 0.5, 4}, {length, 2.5, 5}}, {0, -1}));
    }
    Level hutOf(double length, double window = 1) {
        const Document kept = session.document();
        session.open(Document());
        drawHut(length, window);
        const Level hut = level();
        session.open(kept);
        return hut;
    }

    [[nodiscard]] FormRecord formAt(std::size_t index) const { return level().buildings[0].forms.records.at(index); }
    bool change(std::size_t index, const Result<FormRecord>& wanted) {
        return wanted && session.apply("", changeForm(level(), {0, index}, *wanted, session.formSite()));
    }

    static FormRecord randomForm(Dice& dice) {
        const Vec3 corner(dice.whole(-6, 6), dice.whole(0, 3), dice.whole(-6, 6));
        const Vec3 size(dice.whole(4, 9), dice.whole(3, 5), dice.whole(4, 9));
        if (dice.chance(0.25)) {
            return FormRecord::ofBeams({static_cast<BeamForm>(dice.whole(1, 5))}, {},
                                       {corner, corner + size * Vec3(1, 0, 1)}, Logs);
        }
        FormRecord form = built(static_cast<Form>(dice.whole(0, formNames.size() - 1)), {corner, corner + size}, Stone);
        form.spec.heading = {2 * dice.whole(0, 1), 2 * dice.whole(0, 1) - 1};
        form.spec.options = {static_cast<std::size_t>(dice.whole(0, 5)), 0, dice.chance(0.3) ? 0.25 : 0};
        return form;
    }

    /// Returns what takes it back, or none if it was refused.
    std::optional<std::pair<std::size_t, FormRecord>> changeAtRandom(Dice& dice) {
        const auto index =
            static_cast<std::size_t>(dice.whole(0, static_cast<int>(level().buildings[0].forms.records.size()) - 1));
        const FormRecord before = formAt(index);
        const Face face = allFaces[dice.whole(0, 5)];
        const double metres = dice.whole(1, 3) * (dice.chance(0.5) ? 0.5 : -0.5);
        FormRecord steeper = before;
        steeper.spec.options.pitch = dice.whole(0, 5);
        const std::array<Result<FormRecord>, 3> changes{withFaceMoved(before, face, metres),
                                                        shifted(before, Vec3(face.step()) * metres), steeper};
        return change(index, changes[dice.whole(0, isRoof(before.spec.form) ? 2 : 1)])
                   ? std::optional(std::pair(index, before))
                   : std::nullopt;
    }
};

TEST_F(FormChanges, AWallThatIsMovedAfterSavingGivesTheHouseThatWouldHaveBeenDrawn) {
    drawHut(8);
    BlockEdit lit{level()};
    ASSERT_TRUE(addEntity({.type = "light", .at = {8.2, 2, 1}}, lit) && session.apply("", lit));
    session.open(Document(reopened()));
    ASSERT_TRUE(change(1, withFaceMoved(formAt(1), {0, 1}, 2))) << session.takeNotice();
    expectSameBlocks(level(), hutOf(10));
    EXPECT_EQ(level().entities[0].at, Vec3(10.2, 2, 1));
    EXPECT_NEAR(level().links[0].grip(0).x, 10, 0.2);
    ASSERT_TRUE(change(4, shifted(formAt(4), {3, 0, 0})));
    expectSameBlocks(level(), hutOf(10, 4));
    EXPECT_FALSE(change(1, withFaceMoved(formAt(1), {0, 1}, -5.5)));
    EXPECT_THAT(session.takeNotice(), testing::HasSubstr("window is in the way"));
    EXPECT_FALSE(change(4, shifted(formAt(4), {0, 0, 3})));
}

TEST_F(FormChanges, WhatWasDoneByHandStaysWhereverItsBlockDoes) {
    draw(built(Form::Walls, {{0, 0, 0}, {8, 4, 6}}, Bricks, 2));
    draw(opening(Purpose::Window, {{1, 1, 5}, {2, 2.5, 6}}, {2, -1}));
    const auto at = [&](const Vec3& point) { return level().blocks.holding(point); };
    const auto only = [&](const Vec3& point) { return BlockGrid(std::array{at(point).value()}); };
    session.apply("", restyleBlocks(level(), only({4.5, 2.5, 5.5}), [](BlockKind& kind) { kind.material = Copper; }));
    session.apply(
        "", restyleBlocks(level(), only({0.5, 3.5, 2.5}), [](BlockKind& kind) { kind.shape = namedShapes().back(); }));
    session.apply("", eraseBlocks(level(), only({3.5, 0.5, 0.5})));
    placeRun({{cellAt({9, 0, 0}), {Steel}}});
    placeRun({{cellAt({8, 0, 0}), {Steel}}});
    const Level byHand = level();
    ASSERT_TRUE(change(1, shifted(formAt(1), {2.5, -0.5, 0})));
    EXPECT_EQ(at({4.75, 2.75, 5.75})->kind.material, Copper);
    ASSERT_TRUE(change(0, withFaceMoved(formAt(0), {0, 1}, 3)));
    FormRecord plastered = formAt(0);
    plastered.spec.box.first.kind.material = Plaster;
    ASSERT_TRUE(change(0, plastered));
    EXPECT_EQ(at({0.5, 3.5, 2.5})->kind.material, Plaster);
    EXPECT_EQ(at({0.5, 3.5, 2.5})->kind.shape, namedShapes().back());
    EXPECT_EQ(at({8.5, 0.5, 0.5})->kind.material, Steel);
    EXPECT_FALSE(at({3.5, 0.5, 0.5}));
    plastered.spec.box.first.kind.material = Bricks;
    ASSERT_TRUE(change(0, plastered) && change(0, withFaceMoved(formAt(0), {0, 1}, -3)) &&
                change(1, shifted(formAt(1), {-2.5, 0.5, 0})));
    expectSameBlocks(level(), byHand);
}

TEST_F(FormChanges, AWindowInAWallOfPlainBlocksSlidesAndCloses) {
    placeRun({{Cell(0), {Stone}}, {10, 4, 1}});
    const Level wall = level();
    draw(opening(Purpose::Window, {{1.5, 1, 0}, {2.5, 2.5, 1}}, {2, -1}));
    session.open(Document(reopened()));
    ASSERT_TRUE(change(0, shifted(formAt(0), {5, 0, 0})));
    EXPECT_EQ(level().blocks.holding({2, 2, 0.5})->kind.size(), 1);
    EXPECT_FALSE(level().blocks.holding({7, 2, 0.25}));
    ASSERT_TRUE(session.apply("", changeForm(level(), {0, 0}, std::nullopt, session.formSite())));
    expectSameBlocks(level(), wall);
}

TEST_F(FormChanges, OpeningsGoThroughAWallOfAnyThickness) {
    drawHut(8);
    const Level first = level();
    for (const double thickness : {0.25, 1.0, 0.125, 0.0}) {
        FormRecord walls = formAt(1);
        walls.spec.options.thickness = thickness;
        ASSERT_TRUE(change(1, walls)) << thickness << session.takeNotice();
        EXPECT_EQ(level().links.size(), 1);
        for (const Block& block : level().blocks.blocksNear({{6.5, 1, 4.2}, {8, 2, 4.8}})) {
            EXPECT_EQ(block.kind.building,
                      level().buildings.idsWhere([](const Building& own) { return own.isLoose; }).back())
                << thickness;
        }
    }
    expectSameBlocks(level(), first);
}

TEST_F(FormChanges, AFormThatIsChangedAndChangedBackGivesTheSameBlocksHoweverItWasTurned) {
    int changed = 0;
    forSeeds(seedsFor(60), [&](Dice& dice) {
        session.open(Document());
        draw(randomForm(dice));
        select(session, level().blocks);
        applyStep(session, {SelectionStep::Kind::Turn,
                            {.quarterTurns = dice.whole(0, 3),
                             .mirrorAxis = dice.chance(0.5) ? std::optional(0) : std::nullopt}});
        if (dice.chance(0.5)) {
            applyStep(session,
                      {SelectionStep::Kind::Turn, {.frame = {.yaw = static_cast<double>(dice.whole(1, 359))}}});
        }
        session.open(Document(reopened()));
        const Level before = level();
        // The record gives the blocks that are there, so none passes for one made by hand.
        const FormReplay replay(before.buildings[0].forms, 0, session.ground());
        before.blocks.forEach([&](const Block& bundle) {
            BlockRun::within(bundle).forEach([&](const Block& block) { ASSERT_TRUE(replay.has(block)); });
        });
        if (const auto back = changeAtRandom(dice)) {
            ++changed;
            ASSERT_TRUE(change(back->first, back->second));
            expectSameBlocks(level(), before);
        }
    });
    EXPECT_GT(changed, 40);
}

TEST_F(FormChanges, EachChangeToAHouseCanBeTakenBackAndAnyRunOfEditsUndoneToTheSameBytes) {
    int changed = 0;
    forSeeds(seedsFor(8), [&](Dice& dice) {
        session.open(Document());
        drawHut(dice.whole(7, 10));
        stamp(libraryItem("furniture/table"), {{6, 1, 6}});
        std::vector<std::pair<std::uint64_t, std::string>> texts;
        for (int step = 0; step < 12; ++step) {
            texts.emplace_back(session.document().revision(), levelText(level()));
            const Level before = level();
            selectBuildings(session, {dice.chance(0.7) ? 0 : named("Table")});
            if (dice.chance(0.15)) {
                applyStep(session,
                          {SelectionStep::Kind::Turn, {.frame = {.yaw = static_cast<double>(dice.whole(1, 359))}}});
            } else if (dice.chance(0.15)) {
                applyStep(session, {dice.chance(0.5) ? SelectionStep::Kind::Copy : SelectionStep::Kind::Move,
                                    {{40 * (step + 1), 0, 0}}});
            } else if (const auto back = changeAtRandom(dice)) {
                ++changed;
                ASSERT_TRUE(change(back->first, back->second)) << session.takeNotice();
                expectSameBlocks(level(), before);
            }
            expectSameBlocks(reopened(), level());
        }
        for (const auto& [revision, text] : texts | std::views::reverse) {
            while (session.document().revision() > revision) {
                session.undo();
            }
            ASSERT_EQ(levelText(level()), text);
        }
    });
    EXPECT_GT(changed, 25);
}

TEST_F(FormChanges, ADamagedRecordLeavesPlainBlocksAndAWarning) {
    drawHut(8);
    const std::string text = levelText(level());
    for (const auto& [from, to] : {std::pair{R"("form": "gable")", R"("form": "gambrel")"},
                                   {R"("pitch": [1, 1])", R"("pitch": [7])"},
                                   {R"("growth": "-x")", R"("growth": "+y")"},
                                   {R"("forms": [)", R"("forms": [3, )"}}) {
        std::string damaged = text;
        damaged.replace(damaged.find(from), std::string_view(from).size(), to);
        const LoadedLevel read = parseLevel(damaged, "damaged").value();
        ASSERT_EQ(read.warnings.size(), 1) << to;
        EXPECT_THAT(read.warnings[0].text(),
                    testing::AllOf(testing::HasSubstr("buildings[0].forms["), testing::HasSubstr("plain ones")));
        expectSameBlocks(read.level, level());
    }
}

TEST_F(FormChanges, WallsAreTypedAndOneOfThemIsDraggedWithTheOthers) {
    toolbox.brush().setSize(0.5);
    toolbox.brush().tool = ToolKind::Wall;
    for (const auto& [length, way] : {std::pair{"8", Vec3(1, 0, 0)}, {"6.5", {0, 0, 1}}, {"8", {-1, 0, 0}}}) {
        std::ranges::for_each(std::string_view(length), [&](char letter) { toolbox.type({letter}); });
        toolbox.type({0, way});
    }
    toolbox.type({'\n'});
    const auto ringOf = [](double length) {
        Level ring;
        std::ranges::for_each(runsOf(built(Form::Walls, {Vec3(0), {length, 3, 6.5}}, Stone).spec).value(),
                              [&](const BlockRun& run) { ring.blocks.insert(run); });
        return ring;
    };
    expectSameBlocks(level(), ringOf(8));
    toolbox.brush().tool = ToolKind::Form;
    drag(above({7.75, 3, 2}), above({9.75, 3, 2}));
    expectSameBlocks(level(), ringOf(10));
}

TEST_F(FormChanges, APathIsPickedAgainAndItsPointsAndItsWidthAreChanged) {
    toolbox.brush().tool = ToolKind::Path;
    for (const Vec3& point : {Vec3(0), Vec3(10, 0, 0), Vec3(20, 0, 5)}) {
        click(above(point));
    }
    session.open(Document(reopened()));
    toolbox.brush().tool = ToolKind::Form;
    drag(above({10, 0, 0.5}), above({10, 0, -3.5}));
    EXPECT_LT(distance(level().terrain.edits()[0].path.points()[1], {10, 0, -4}), 0.1);
    toolbox.followPick();
    toolbox.brush().radius = 4;
    toolbox.followPick();
    EXPECT_EQ(level().terrain.edits()[0].radius, 4);
    eraseSelection(session, "");
    EXPECT_EQ(level().terrain.edits().size(), 0);
}

} // namespace corbel::test
