#include "tests/editor/tools/houses_test.h"

#include "editor/document/files/exporting.h"
#include "engine/level/things/ownership.h"
#include "engine/simulation/conditions/census.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

using testing::HasSubstr;

Result<LoadedLevel> levelWithBuildings(const std::string& buildings, const std::string& more = "") {
    return parseLevel(R"({"format": "corbel-level", "version": 3, "buildings": [)" + buildings + "]" + more + "}",
                      "houses");
}

std::int64_t blocksCountedFor(const std::string& building, const Level& level) {
    std::int64_t count = 0;
    forEachSighting(Simulation(level, {}).state(), level.buildings, std::array{Subject{building}},
                    [&](std::size_t, const Sighting& seen) { count += seen.block.kind.count(); });
    return count;
}

} // namespace

TEST_F(Houses, WhatABuildingOwnsLiesInItsFrameAndCountsForIt) {
    session.open(Document(
        levelWithBuildings(R"({"name": "Inn", "at": [10, 0, 20], "yaw": 90,
        "blocks": [{"at": [0, 0, 0], "count": [6, 1, 6], "material": "stone"}],
        "buildings": [{"name": "Table", "prefab": "Table", "at": [5, 1, 2], "loose": true,
                       "buildings": [{"name": "Inn", "at": [0, 1, 0], "blocks": [{"at": [0, 0, 0], "size": 0.5, "material": "glass"}]}]}],
        "entities": [{"type": "light", "at": [1, 1, 2], "yaw": 10}],
        "links": [{"type": "hinge", "from": [5.5, 0.5, 2.5], "to": [5.5, 1.5, 2.5], "axis": [1, 0, 0]}]})",
                           R"(, "prefabs": [{"name": "Table", "blocks": [{"at": [0, 0, 0], "material": "planks"}]}])")
            .value()
            .level));
    // A quarter turn takes x to -z, and z to x.
    EXPECT_LT(distance(boundsOfBuilding("Table").centre(), {12.5, 1.5, 14.5}), 1e-6);
    EXPECT_EQ(level().entities[0].at, Vec3(12, 1, 19));
    EXPECT_EQ(level().entities[0].yaw, 100);
    EXPECT_EQ(level().links[0].ends[1], Vec3(12.5, 1.5, 14.5));
    EXPECT_EQ(level().links[0].axis, Vec3(0, 0, -1));
    EXPECT_EQ(blocksCountedFor("Inn", level()), 38);
    EXPECT_EQ(blocksCountedFor("Table", level()), 2);
    EXPECT_EQ(buildingsNamed(std::array{std::string("Table")}, level())->blocks.size(), 2);
    expectSameBlocks(reopened(), level());
}

TEST_F(Houses, AFaultInAnOwnedBuildingNamesItsPlaceAndNestingHasALimit) {
    const std::string block = R"({"at": [0, 0, 0], "material": "stone"})";
    EXPECT_THAT(levelWithBuildings(R"({"blocks": [)" + block + R"(], "buildings": [{}, {"blocks": [)" + block + "]}]}")
                    .error()
                    .text(),
                HasSubstr("buildings[0].buildings[1].blocks[0]: this and buildings[0].blocks[0]"));
    std::string nested = "{}";
    for (std::size_t depth = 0; depth < limits::ownerNesting; ++depth) {
        nested = fmt::format(R"({{"buildings": [{}]}})", nested);
    }
    EXPECT_TRUE(levelWithBuildings(nested));
    EXPECT_THAT(levelWithBuildings(R"({"buildings": [)" + nested + "]}").error().text(),
                HasSubstr("more than 16 deep"));
}

TEST_F(Houses, WhatIsPutInAHouseJoinsItAndLeavesWhenItIsTakenOut) {
    stamp(libraryItem("cottage"));
    stamp(libraryItem("furniture/stool"), {{0, 1, 2}});
    stamp(libraryItem("furniture/stool"), {{0, 0, 20}});
    EXPECT_EQ(level().buildings[named("Stool")].owner, named("Cottage"));
    EXPECT_EQ(level().buildings[named("Stool 2")].owner, std::nullopt);
    selectBuildings(session, {named("Stool")});
    applyStep(session, {SelectionStep::Kind::Move, {{30, 0, 0}}});
    EXPECT_EQ(level().buildings[named("Stool")].owner, std::nullopt);
    applyStep(session, {SelectionStep::Kind::Move, {{-30, 0, 0}}});
    EXPECT_EQ(level().buildings[named("Stool")].owner, named("Cottage"));

    const std::uint64_t revision = session.document().revision();
    giveTo(session, std::array{ObjectRef{ObjectRef::Kind::Building, named("Cottage")}}, named("Stool"), "");
    EXPECT_THAT(session.takeNotice(), HasSubstr("would own itself"));
    EXPECT_EQ(session.document().revision(), revision);

    editBuildings(session, std::array{named("Cottage")}, "", [](Building& building) { building.isHidden = true; });
    EXPECT_EQ(session.world().shown.size(), libraryItem("furniture/stool").blocks.size());
}

TEST_F(Houses, FourWallsWithoutAFloorOrARoofAreAHouseAndThreeAreNot) {
    for (const int walls : {3, 4}) {
        Stage stage;
        stage.blocks({-4, 0, -4}, {8, 3, 1}).blocks({-4, 0, -3}, {1, 3, 6}).blocks({3, 0, -3}, {1, 3, 6});
        open(walls == 4 ? stage.blocks({-4, 0, 3}, {8, 3, 1}) : stage);
        stamp(libraryItem("furniture/table"));
        EXPECT_EQ(level().buildings[named("Table")].owner.has_value(), walls == 4);
    }
}

TEST_F(Houses, AHouseTakesAllThatItOwnsAlongAtAnyAngleAndThroughEveryKindOfCopy) {
    forSeeds(6, [&](Dice& dice) {
        session.open(Document());
        stamp(libraryItem("cottage"));
        const Level first = level();
        const auto selectItsOwnBlocks = [&] {
            select(session,
                   level().blocks.ofKinds([&](const BlockKind& kind) { return kind.building == named("Cottage"); }));
        };
        selectItsOwnBlocks();
        const Frame turn{.yaw = static_cast<double>(dice.whole(1, 359))};
        applyStep(session, {.kind = SelectionStep::Kind::Turn, .move = {.frame = turn}, .pivot = Vec3(0)});
        const Vec3 chair = boundsOfBuilding("Chair").centre();
        EXPECT_LT(distance(turn.pose().toLocal(chair), {2.5, chair.y, 0.25}), 0.15);
        EXPECT_EQ(Simulation(reopened(), {}).state().hash(), Simulation(level(), {}).state().hash());

        selectItsOwnBlocks();
        stamp(parseBuilding(buildingText(blueprintOf(session.document().selection(), level())), "").value().level,
              {{60, 0, 0}});
        selectItsOwnBlocks();
        applyStep(session, {SelectionStep::Kind::Copy, {{-60, 0, 0}}});
        selectItsOwnBlocks();
        makePrefabOfSelection(session, "Home");
        applyStep(session, {SelectionStep::Kind::Copy, {{0, 0, 60}, dice.whole(0, 3)}});
        const Level read = reopened();
        EXPECT_EQ(read.buildings.idsWhere([](const Building& building) { return building.copyOf.has_value(); }).size(),
                  2);
        EXPECT_EQ(read.entities.size(), 4 * first.entities.size());
        EXPECT_EQ(read.links.size(), 4 * first.links.size());
        EXPECT_EQ(read.looseBlocks().size(), 4 * first.looseBlocks().size());
        for (const std::string name : {"Cottage", "Cottage 2", "Cottage 3", "Cottage 4"}) {
            EXPECT_EQ(blocksCountedFor(name, read), first.blocks.size()) << name;
        }
        selectBuildings(session, {named("Cottage 2")});
        eraseSelection(session, "");
        EXPECT_EQ(level().blocks.size(), 3 * first.blocks.size());
        EXPECT_EQ(level().links.size(), 3 * first.links.size());
    });
}

TEST_F(Houses, FurnitureThatIsMovedInOneLinkedCopyMovesInAll) {
    const Level linked = linkedBlueprint(libraryItem("cottage"));
    stamp(linked);
    stamp(linked, {{40, 0, 0}});
    const auto chestIn = [&](std::size_t copy) {
        const BuildingId chest = level().buildings.idsNamed("Chest")[copy];
        return level().blocks.ofKinds([&](const BlockKind& kind) { return kind.building == chest; });
    };
    const Vec3 before = chestIn(1).bounds().centre();
    select(session, chestIn(0));
    applyStep(session, {SelectionStep::Kind::Move, {{2, 0, 0}}});
    EXPECT_LT(distance(chestIn(1).bounds().centre(), before + Vec3(1, 0, 0)), 1e-5);
    EXPECT_EQ(
        reopened().buildings.idsWhere([](const Building& building) { return building.copyOf.has_value(); }).size(), 2);
}

TEST_F(Houses, ADoubleClickEntersAGroupUntilSomethingOutsideIsSelected) {
    stamp(libraryItem("cottage"));
    stamp(libraryItem("street/trough"), {{0, 0, 20}});
    toolbox.brush().tool = ToolKind::Select;
    Pointer pointer = above({-2, 0, 1});
    click(pointer);
    pointer.isSecondClick = true;
    click(pointer);
    EXPECT_EQ(session.document().selection().group, named("Cottage"));
    EXPECT_EQ(selectedBuilding(session), named("Cottage"));
    stamp(libraryItem("street/barrel"), {{20, 0, 0}});
    EXPECT_EQ(level().buildings[named("Barrel")].owner, named("Cottage"));
    selectBuildings(session, {named("Trough")});
    EXPECT_EQ(session.document().selection().group, std::nullopt);
}

} // namespace corbel::test
