#include "engine/core/parallel.h"
#include "engine/simulation/hits/fracture.h"
#include "engine/simulation/runs/causes.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace corbel::test {
namespace {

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

TEST(Fracture, TheKeepStandsWholeAndWhenCutTopplesIntoAHeap) {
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

TEST(Fracture, APieceThatLandsAtUnderThreeMetresASecondStaysWhole) {
    for (const double height : {0.45, 12.0}) {
        Stage stage;
        const SimulationState end = stage.rubble({0, height + 1, 0}, noRotation, {8, 2, 8}, {Plaster}).run(400);
        EXPECT_EQ(eventsOf(end, EventType::Split).empty(), height < 1);
    }
}

TEST(Fracture, ABridgeThatLosesItsMiddlePierFailsAndAShorterOneDoesNot) {
    for (const int half : {5, 12}) {
        Stage stage;
        stage.blocks({-half - 2, 0, 0}, {2, 4, 2}).blocks({half + 1, 0, 0}, {2, 4, 2}).blocks({0, 0, 0}, {1, 4, 2});
        stage.blocks({-half - 2, 4, 0}, {2 * half + 5, 1, 2});
        EXPECT_EQ(stage.run(10).events.size(), 0);
        const SimulationState end = stage.act(0, BreakAction{Vec3(0), Vec3(1, 4, 2)}).run(300);
        EXPECT_EQ(end.standing.at({0, 8, 0}).has_value(), half == 5);
        EXPECT_EQ(eventsOf(end, EventType::Cracked).empty(), half == 5);
    }
}

TEST(Fracture, RubbleThatComesToRestCanCrackWhatItLiesOn) {
    for (const MaterialId material : {Planks, Copper}) {
        Stage stage;
        stage.blocks({-2, 0, 0}, {2, 4, 1}, {Copper}).blocks({0, 3, 0}, {4, 1, 1});
        const SimulationState end = stage.act(0, ThrowAction{{3.5, 4.55, 0.5}, Vec3(0), {material}}).run(200);
        const std::vector<Event> cracks = eventsOf(end, EventType::Cracked);
        ASSERT_EQ(cracks.empty(), material == Planks);
        EXPECT_TRUE(cracks.empty() || causesOf(end.events, cracks[0].cause.event.value()).action == 0);
    }
}

TEST(Fracture, AThrownBallDamagesRubbleOnlyUnderThePhysicalRules) {
    for (const Rules rules : {Rules::Classic, Rules::Physical}) {
        Stage stage;
        stage.level().rules = rules;
        stage.rubble({0, 0.5, 0}, noRotation, {3, 1, 3}, {Planks})
            .act(0, ThrowAction{{0, 3, 0}, {0, -40, 0}, kindOf(Copper, 1, "ball")});
        EXPECT_EQ(stage.run(60).broken > 0, rules == Rules::Physical);
    }
}

TEST(Fracture, FractureKeepsMassAndMomentumAndIsFinestNearTheHit) {
    forSeeds(10, [](Dice& dice) {
        Stage stage;
        stage.rubble({0, 50, 0}, normalize(Quat(1, dice.direction())), {30, 3, 3}, {Bricks});
        SimulationState state = startingState(stage.level());
        StepContext context(stage.level());
        Demolition demolition(state, context);
        demolition.wakeHeap(0, {});
        demolition.accelerate(0, dice.direction() * 5.0, dice.direction());
        const Piece whole = state.pieces[0];
        const auto [mass, momentum, moment] = totalsOf(state.pieces);
        PieceSet before = state.pieces;
        const Vec3 normal = dice.direction();
        before.edit(0).velocity -= normal * 2.0;
        Breakage breakage({}, before, demolition);
        fracture(
            {{.arm = {-15, 0, 0}, .normal = normal, .speed = dice.real(12, 16), .mass = mass, .energy = 40 * mass}},
            breakage, demolition);
        breakage.finish();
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

TEST(Fracture, DetailScalesTheNumberOfFragments) {
    PieceId fewer = 1;
    for (const double detail : {0.25, 1.0, 4.0}) {
        Stage stage;
        stage.level().detail = detail;
        const SimulationState end = stage.blocks({0, 20, 0}, Int3(16), kindOf(Bricks, 0.5)).run(150);
        EXPECT_GT(end.pieces.nextId(), 1.3 * fewer) << detail;
        fewer = end.pieces.nextId();
    }
}

TEST(Collapses, OneEndsTheSameWhateverFallsFarAway) {
    forSeeds(4, [](Dice& dice) {
        const auto addTower = [&](Stage& stage, const Vec3& at, int side) {
            stage.blocks(at, {side, dice.whole(12, 20), side}, {Bricks})
                .act(dice.whole(0, 20), BlastAction{at + Vec3(0, 2, dice.real(0, side)), 1.0 + side, 300});
        };
        const auto placesNear = [](const SimulationState& end) {
            std::vector<std::tuple<double, double, double, std::size_t>> places;
            end.pieces.forEach([&](PieceId, const Piece& piece) {
                if (const Vec3& at = piece.pose.position; at.x < 150) {
                    places.emplace_back(at.x, at.y, at.z, piece.shape->blocks.size());
                }
            });
            std::ranges::sort(places);
            return places;
        };
        Stage stage;
        addTower(stage, Vec3(0), 3);
        const auto alone = placesNear(stage.run(240));
        ASSERT_GT(alone.size(), 10);
        addTower(stage, {300, 0, 0}, 7);
        addTower(stage, {300, 0, 300}, 5);
        EXPECT_EQ(placesNear(stage.run(240)), alone);
    });
}

TEST(Collapses, TheKeepHasOneHashOnAnyThreads) {
    const Level keep = keepScene();
    for (const int threads : {1, 2, 8}) {
        withThreads(threads,
                    [&] { EXPECT_EQ(runOf(keep, keep.scenarios->at(0).actions, 400).hash(), "d9cf3b363031182e"); });
    }
}

} // namespace corbel::test
