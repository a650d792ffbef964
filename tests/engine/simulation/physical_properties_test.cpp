#include "engine/core/parallel.h"
#include "engine/math/trigonometry.h"
#include "engine/physics/constants.h"
#include "engine/physics/dynamics/motion.h"
#include "engine/physics/dynamics/waking.h"
#include "engine/simulation/checks/stability.h"
#include "engine/simulation/loads/piece_loads.h"
#include "engine/simulation/stepping/history.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

#include "engine/physics/contacts/ground_contact.h"
#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace corbel::test {
namespace {

bool touchesStaticWorld(const Piece& piece, StaticWorld& world) {
    const Collider collider = Collider::of(piece);
    std::vector<PartManifold> found;
    world.collideWithStanding(collider, found);
    collideWithGround(collider, world.ground(), found);
    return !found.empty();
}

/// Two to four storeys of walls and floors, of random sizes and materials.
Stage houseStage(Dice& dice) {
    Stage stage;
    const int side = dice.whole(4, 7);
    const BlockKind wall{dice.chance(0.5) ? Stone : Bricks};
    for (int storey = dice.whole(2, 4) - 1; storey >= 0; --storey) {
        const double floor = 3.0 * storey;
        stage.blocks({0, floor, 0}, {1, 2, side}, wall).blocks({side - 1, floor, 0}, {1, 2, side}, wall);
        stage.blocks({0, floor + 2, 0}, {side, 1, side}, {Planks});
    }
    return stage;
}

} // namespace

TEST(PhysicalProperties, ASoundBuildingLeftAloneNeverChanges) {
    forSeeds(10, [](Dice& dice) {
        Stage stage = houseStage(dice);
        ASSERT_EQ(stabilityOf(stage.level()).outcome, Stability::Outcome::Sound);
        const SimulationState end = stage.run(100);
        EXPECT_EQ(end.hash(), startingState(stage.level()).hash());
        EXPECT_EQ(end.events.size(), 0);
    });
}

TEST(PhysicalProperties, ACollapseKeepsItsBlocksGainsNoEnergyAndLeavesNothingInTheAir) {
    forSeeds(10, [](Dice& dice) {
        Stage stage = houseStage(dice);
        // All of the ground floor goes but for one corner post.
        stage.act(0, BreakAction{{0, 0, 1}, {{9, 2, 9}}}).act(0, BreakAction{{1, 0, 0}, {{9, 2, 1}}});
        const MaterialTable& materials = stage.level().materials;
        const auto energyOf = [&](const SimulationState& state) {
            double energy = 0;
            state.standing.forEach(
                [&](const Block& block) { energy += massOf(block.kind, materials) * gravity * block.centre().y; });
            state.pieces.forEach([&](PieceId, const Piece& piece) {
                energy += piece.shape->mass * gravity * piece.pose.position.y + kineticEnergy(piece);
            });
            return energy;
        };
        double lowest = energyOf(startingState(stage.level()));
        // Undoing overlaps lifts pieces a little.
        const double allowance = 0.01 * lowest;
        const SimulationState end = stage.run(900, [&](const SimulationState& state) {
            ASSERT_EQ(state.standing.size() + state.pieces.fallingBlocks() + state.pieces.rubbleBlocks() + state.broken,
                      stage.level().blocks.size());
            ASSERT_LT(energyOf(state), lowest + allowance) << "frame " << state.frame;
            lowest = std::min(lowest, energyOf(state));
        });
        ASSERT_TRUE(end.isAtRest());
        StaticWorld world;
        world.set(end.terrain, end.standing);
        end.pieces.forEach([&](PieceId id, const Piece&) {
            const auto isCarried = [&](PieceId member) { return touchesStaticWorld(end.pieces[member], world); };
            EXPECT_TRUE(std::ranges::any_of(heapOf(end.pieces, id), isCarried)) << id;
        });
        EXPECT_GT(end.pieces.nextId(), 0);
    });
}

TEST(PhysicalProperties, ABlockThatSleepsHasItsCentreOverWhatCarriesIt) {
    forSeeds(30, [](Dice& dice) {
        Stage stage;
        Material tough = builtInMaterial(Stone);
        tough.name = "tough";
        tough.physics.tension = tough.physics.compression = limits::maxFigure;
        const Int3 size(dice.whole(1, 3), dice.whole(1, 6), dice.whole(1, 3));
        stage.rubble({0, length(Vec3(size)) / 2 + 0.05, 0}, rotationBy(dice.direction() * dice.real(0, 1.5)), size,
                     {stage.level().materials.add(tough)});
        const Piece piece = stage.run(1800).pieces[0];
        ASSERT_TRUE(piece.isRubble);
        // On level ground, a box is in balance only on a face.
        const Vec3 up = abs(conjugate(piece.pose.rotation) * upward);
        EXPECT_GT(up[largestAxis(up)], 0.9999);
    });
}

TEST(PhysicalProperties, TheLoadsShownInAPieceAreThoseOfBeamTheory) {
    Stage stage;
    stage.blocks({-1, 0, -1}, {2, 3, 3}).rubble({0, 3.5, 0.5}, noRotation, {10, 1, 1});
    const std::vector<PieceLoad> found = loadsInPieces(stage.run(60).pieces, {});
    ASSERT_EQ(found.size(), 1);
    ASSERT_EQ(found[0].loads.size(), 10);
    // Each block's worse joint is its inner one, with a cantilever beyond it whose peak stress is 3 ρ g L².
    for (int block = 0; block < 4; ++block) {
        EXPECT_NEAR(found[0].loads[block], 3 * 2600 * gravity * (block + 1) * (block + 1) / 2e6, 0.01);
    }
}

TEST(PhysicalProperties, ALargeCollapseHasOneHashOnAnyThreadsAndAfterARewindIntoASolve) {
    const Level level = highriseScene(12, 10, 5);
    const std::vector<Action>& actions = level.scenarios->front().actions;
    constexpr int frames = 420;
    std::vector<std::string> hashes;
    std::vector<int> solving;
    std::size_t mostFalling = 0;
    withThreads(1, [&] {
        for (Simulation simulation(level, actions); simulation.state().frame <= frames; simulation.step()) {
            const SimulationState& state = simulation.state();
            hashes.push_back(state.hash());
            mostFalling = std::max(mostFalling, state.pieces.falling().size());
            if (!state.loads.running.empty()) {
                solving.push_back(state.frame);
            }
        }
    });
    ASSERT_GT(mostFalling, 2 * manyPieces);
    ASSERT_FALSE(solving.empty());
    withThreads(3, [&] {
        History history(level, actions);
        for (const int frame : {frames, solving.back(), solving[solving.size() / 2], solving.back() + 20}) {
            history.seek(std::min(frame, frames));
            ASSERT_EQ(history.state().hash(), hashes[history.state().frame]);
        }
    });
}

TEST(PhysicalProperties, ASpinningBeamTearsAndKeepsItsMomentum) {
    forSeeds(5, [](Dice& dice) {
        Stage stage;
        const int length = dice.whole(8, 20);
        stage.rubble({0, 500, 0}, noRotation, {length, 1, 1});
        // A rod that spins about its middle is pulled there by ρ ω² L² / 8.
        const double tearing = std::sqrt(8 * 2e6 / 2600) / length;
        for (const double share : {0.85, 1.15}) {
            Simulation simulation(stage.level());
            simulation.step();
            SimulationState state = simulation.state();
            state.pieces.edit(0).spin = upward * (share * tearing);
            simulation.restore(state);
            for (int frame = 0; frame < 40; ++frame) {
                simulation.step();
            }
            Vec3 momentum(0);
            simulation.state().pieces.forEach(
                [&](PieceId, const Piece& piece) { momentum += piece.velocity * piece.shape->mass; });
            EXPECT_EQ(simulation.state().pieces.nextId() > 1, share > 1) << length;
            EXPECT_LT(std::hypot(momentum.x, momentum.z), 1e-4 * 2600 * length * length * tearing);
        }
    });
}

TEST(PhysicalProperties, OneHashHoldsOnAnyThreadsAndInstructionSet) {
    forSeeds(4, [](Dice& dice) {
        Stage stage = houseStage(dice);
        stage.act(0, BlastAction{{0, 1, 2}, 4, 200});
        const std::string expected = stage.run(150).hash();
        for (const int threads : {1, 8}) {
            withThreads(threads, [&] { EXPECT_EQ(stage.run(150).hash(), expected); });
        }
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_EQ(stage.run(150).hash(), expected) << hwy::TargetName(target);
        }
        hwy::SetSupportedTargetsForTest(0);
    });
}

TEST(PhysicalProperties, RandomActionsRewindExactlyAndEveryCauseIsEarlier) {
    forSeeds(25, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1'000'000));
        std::vector<std::string> hashes{startingState(stage.level()).hash()};
        const SimulationState end =
            stage.run(120, [&](const SimulationState& state) { hashes.push_back(state.hash()); });
        for (EventIndex index = 0; index < end.events.size(); ++index) {
            ASSERT_TRUE(!end.events[index].cause.event || end.events[index].cause.event < index);
            ASSERT_TRUE(std::isfinite(lengthSquared(end.events[index].at)));
        }
        History history(stage.level(), stage.actions());
        for (int seek = 0; seek < 6; ++seek) {
            const int frame = dice.whole(0, 120);
            history.seek(frame);
            ASSERT_EQ(history.state().hash(), hashes[frame]);
        }
    });
}

} // namespace corbel::test
