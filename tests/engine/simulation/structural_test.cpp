#include "engine/core/parallel.h"
#include "engine/simulation/failure/fracture.h"
#include "engine/simulation/runs/causes.h"
#include "engine/simulation/stepping/history.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace corbel::test {
namespace {

Stage structuralStage() {
    Stage stage;
    return stage;
}

SimulationState runOf(const Level& level, const std::vector<Action>& actions, int frames) {
    Simulation simulation(level, actions);
    while (simulation.state().frame < frames) {
        simulation.step();
    }
    return simulation.state();
}

/// Mass, momentum, and angular momentum about the origin.
std::tuple<double, Vec3, Vec3> totalsOf(const PieceSet& pieces) {
    std::tuple totals(0.0, Vec3(0), Vec3(0));
    pieces.forEach([&](PieceId, const Piece& piece) {
        auto& [mass, momentum, moment] = totals;
        mass += piece.shape->mass;
        momentum += piece.velocity * piece.shape->mass;
        moment += cross(piece.pose.position, piece.velocity) * piece.shape->mass +
                  piece.pose.rotation * (piece.shape->inertia * (conjugate(piece.pose.rotation) * piece.spin));
    });
    return totals;
}

} // namespace

TEST(Structural, TheKeepStandsWholeAndWhenCutTopplesIntoAHeap) {
    const Level keep = keepScene();
    EXPECT_EQ(runOf(keep, {}, 60).events.size(), 0);
    const SimulationState end = runOf(keep, keep.scenarios->at(0).actions, 1200);
    ASSERT_TRUE(end.isAtRest());
    EXPECT_GE(end.standing.size() + end.pieces.rubbleBlocks(), 0.7 * 600);
    int pieces = 0;
    Vec3 centre(0);
    end.pieces.forEach([&](PieceId id, const Piece& piece) {
        ++pieces;
        centre +=
            piece.pose.position * (std::ssize(piece.shape->blocks) / static_cast<double>(end.pieces.rubbleBlocks()));
        EXPECT_LE(2 * std::ssize(piece.shape->blocks), end.pieces.rubbleBlocks());
        EXPECT_EQ(causesOf(end.events, detachmentOf(end.events, id).value()).action, 0);
    });
    EXPECT_GE(pieces, 10);
    EXPECT_GT(centre.x, 10);
    EXPECT_NEAR(centre.z, 3, 4);
    EXPECT_LT(centre.y, 3);
}

TEST(Structural, APieceThatLandsAtUnderThreeMetresASecondStaysWhole) {
    for (const double height : {0.45, 12.0}) {
        Stage stage = structuralStage();
        const SimulationState end = stage.rubble({0, height + 1, 0}, noRotation, {8, 2, 8}, {Plaster}).run(400);
        EXPECT_EQ(eventsOf(end, EventType::Split).empty(), height < 1);
    }
}

TEST(Structural, ABridgeThatLosesItsMiddlePierFailsAndAShorterOneDoesNot) {
    for (const int half : {5, 12}) {
        Stage stage = structuralStage();
        stage.blocks({-half - 2, 0, 0}, {2, 4, 2}).blocks({half + 1, 0, 0}, {2, 4, 2}).blocks({0, 0, 0}, {1, 4, 2});
        stage.blocks({-half - 2, 4, 0}, {2 * half + 5, 1, 2});
        EXPECT_EQ(stage.run(10).events.size(), 0);
        const SimulationState end = stage.act(0, BreakAction{Vec3(0), Vec3(1, 4, 2)}).run(300);
        EXPECT_EQ(end.standing.at({0, 8, 0}).has_value(), half == 5);
        EXPECT_EQ(eventsOf(end, EventType::Cracked).empty(), half == 5);
    }
}

TEST(Structural, RubbleThatComesToRestCanCrackWhatItLiesOn) {
    for (const MaterialId material : {Planks, Copper}) {
        Stage stage = structuralStage();
        stage.blocks({-2, 0, 0}, {2, 4, 1}, {Copper}).blocks({0, 3, 0}, {4, 1, 1});
        const SimulationState end = stage.act(0, ThrowAction{{3.5, 4.55, 0.5}, Vec3(0), {material}}).run(200);
        const std::vector<Event> cracks = eventsOf(end, EventType::Cracked);
        ASSERT_EQ(cracks.empty(), material == Planks);
        EXPECT_TRUE(cracks.empty() || end.events[cracks[0].cause.event.value()].type == EventType::Rested);
    }
}

TEST(Structural, AThrownBallDamagesRubbleOnlyUnderTheseRules) {
    for (const Rules rules : {Rules::Classic, Rules::Structural}) {
        Stage stage;
        stage.level().rules = rules;
        stage.rubble({0, 0.5, 0}, noRotation, {3, 1, 3}, {Planks})
            .act(0, ThrowAction{{0, 3, 0}, {0, -12, 0}, kindOf(Copper, 1, "ball")});
        EXPECT_EQ(stage.run(60).broken, rules == Rules::Structural ? 1 : 0);
    }
}

TEST(Structural, FractureKeepsMassAndMomentumAndIsFinestNearTheHit) {
    forSeeds(10, [](Dice& dice) {
        Stage stage = structuralStage();
        stage.rubble({0, 50, 0}, normalize(Quat(1, dice.direction())), {30, 3, 3}, {Bricks});
        SimulationState state = startingState(stage.level());
        StaticWorld staticWorld;
        Demolition demolition(state, stage.level(), ruleSetOf(Rules::Structural), staticWorld, nullptr);
        demolition.wakeHeap(0, {});
        demolition.accelerate(0, dice.direction() * 5.0, dice.direction());
        const Piece whole = state.pieces[0];
        const auto [mass, momentum, moment] = totalsOf(state.pieces);
        fracture({{0, {-15, 0, 0}, dice.direction(), dice.real(12, 16), mass}}, demolition, StructuralSettings());
        EXPECT_NEAR(std::get<0>(totalsOf(state.pieces)), mass, 1e-6);
        EXPECT_LT(distance(std::get<1>(totalsOf(state.pieces)), momentum), 1e-9 * mass);
        EXPECT_LT(distance(std::get<2>(totalsOf(state.pieces)), moment), 1e-7 * mass);
        std::map<double, std::size_t> sizes;
        state.pieces.forEach([&](PieceId, const Piece& piece) {
            sizes[whole.pose.toLocal(piece.pose.position).x] = piece.shape->blocks.size();
        });
        EXPECT_GE(sizes.size(), 5);
        EXPECT_LT(sizes.begin()->second, 8);
        EXPECT_GT(sizes.rbegin()->second, 100);
    });
}

TEST(Structural, OneHashHoldsOnAnyThreadsAndAfterRewinds) {
    const Level keep = keepScene();
    for (const int threads : {1, 2, 8}) {
        withThreads(threads,
                    [&] { EXPECT_EQ(runOf(keep, keep.scenarios->at(0).actions, 400).hash(), "aa8e1de67f257235"); });
    }
    forSeeds(6, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1000));
        std::vector<std::string> hashes{startingState(stage.level()).hash()};
        stage.run(120, [&](const SimulationState& state) { hashes.push_back(state.hash()); });
        History history(stage.level(), stage.actions());
        for (int seek = 0; seek < 12; ++seek) {
            history.seek(dice.whole(0, 120));
            EXPECT_EQ(history.state().hash(), hashes.at(history.state().frame));
        }
    });
}

} // namespace corbel::test
