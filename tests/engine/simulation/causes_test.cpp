#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/runs/causes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace corbel::test {
namespace {

/// A stone beam reaches 4 m out from a copper pier. One copper block on its end cracks it.
Stage cantilever() {
    Stage stage;
    stage.blocks({-2, 0, 0}, {2, 4, 1}, {Copper}).blocks({0, 3, 0}, {4, 1, 1});
    return stage;
}

/// The action that the first crack within a metre of `place` goes back to.
std::optional<std::uint32_t> actionBehindCrack(const Stage& stage, const Vec3& place) {
    const SimulationState end = stage.run(40);
    for (EventIndex index = 0; index < end.events.size(); ++index) {
        if (end.events[index].type == EventType::Cracked && distance(end.events[index].at, place) < 1) {
            return causesOf(end.events, index).action;
        }
    }
    return std::nullopt;
}

} // namespace

TEST(Causes, ACrackIsBlamedOnWhatLoadsTheJointWhateverElseComesToRest) {
    const ThrowAction culprit{{3.5, 4.55, 0.5}, Vec3(0), {Copper}};
    // Far away; nearer to the joint; and heavier, but on the pier.
    for (const ThrowAction& bystander :
         {ThrowAction{{100, 0.55, 0.5}, Vec3(0), {Planks}}, ThrowAction{{0.5, 4.55, 0.5}, Vec3(0), {Planks}},
          ThrowAction{{-1.1, 5.05, 0.5}, Vec3(0), {Copper, 4}}}) {
        EXPECT_EQ(actionBehindCrack(cantilever().act(0, culprit).act(0, bystander), {0, 3.5, 0.5}), 0);
        EXPECT_EQ(actionBehindCrack(cantilever().act(0, bystander).act(0, culprit), {0, 3.5, 0.5}), 1);
    }
}

TEST(Causes, OfTwoChangesToOneBuildingEachIsBlamedForItsOwnCrack) {
    Stage stage = cantilever();
    stage.blocks({-6, 3, 0}, {4, 1, 1})
        .act(0, BlockRun{{{6, 8, 0}, {Copper}}})
        .act(0, BlockRun{{{-12, 8, 0}, {Copper}}});
    EXPECT_EQ(actionBehindCrack(stage, {0, 3.5, 0.5}), 0);
    EXPECT_EQ(actionBehindCrack(stage, {-2, 3.5, 0.5}), 1);
}

TEST(Placing, ABlockJoinsTheBuildingThatItTouchesOrStartsItsOwn) {
    Stage stage;
    Level& level = stage.blocks({0, 0, 0}).level();
    level.buildings.edit(0).isLocked = true;
    const std::uint32_t far = level.addBuilding("Far");
    stage.blocks({50, 0, 0}, Int3(1), {.building = far}).blocks({2, 0, 0}, Int3(1), {.building = far});
    const std::array<std::pair<Cell, std::uint32_t>, 5> expected{
        {{{100, 2, 0}, far}, {{2, 0, 0}, far}, {{0, 2, 0}, 0}, {{40, 0, 0}, 2}, {{40, 2, 0}, 2}}};
    for (const auto& [cell, building] : expected) {
        stage.act(0, BlockRun{{cell}});
    }
    const Level kept = keepResult(level, stage.run(2));
    EXPECT_EQ(kept.buildings.size(), 3);
    for (const auto& [cell, building] : expected) {
        EXPECT_EQ(kept.blocks.at(cell).value().kind.building, building);
    }
}

} // namespace corbel::test
