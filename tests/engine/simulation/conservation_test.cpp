#include "engine/physics/dynamics/motion.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

/// Of all pieces, about a point that falls freely from 500 m, and so without gravity.
struct Totals {
    explicit Totals(const SimulationState& state) {
        const double time = state.frame * frameTime;
        state.pieces.forEach([&](PieceId, const Piece& piece) {
            const Vec3 own = (piece.velocity + upward * (gravity * time)) * piece.shape->mass;
            const Vec3 arm = piece.pose.position - upward * (500 - gravity * time * time / 2);
            mass += piece.shape->mass;
            momentum += own;
            moment += cross(arm, own) + piece.inertia() * piece.spin;
        });
    }

    double mass = 0;
    Vec3 momentum{0};
    Vec3 moment{0};
};

double crushedMassOf(const SimulationState& state, const MaterialTable& materials) {
    double mass = 0;
    for (const Event& event : eventsOf(state, EventType::Broken)) {
        mass += massOf(event.block, materials);
    }
    return mass;
}

double mechanicalEnergyOf(const SimulationState& state, const MaterialTable& materials) {
    double energy = 0;
    state.standing.forEach(
        [&](const Block& block) { energy += massOf(block.kind, materials) * gravity * block.centre().y; });
    state.pieces.forEach([&](PieceId, const Piece& piece) {
        energy += piece.shape->mass * gravity * piece.pose.position.y + kineticEnergy(piece);
    });
    return energy;
}

} // namespace

TEST(Conservation, AHitInTheAirKeepsMassMomentumAndAngularMomentum) {
    int shattered = 0;
    int uncrushed = 0;
    forSeeds(seedsFor(30), [&](Dice& dice) {
        Stage stage;
        const BlockKind kind =
            kindOf(std::array{Plaster, Bricks, Stone, Planks}[dice.whole(0, 3)], dice.chance(0.5) ? 0.5 : 1);
        stage.rubble({0, 500, 0}, rotationBy(dice.direction() * dice.real(0, 0.6)),
                     {dice.whole(6, 12), dice.whole(6, 12), dice.whole(1, 3)}, kind);
        const double speed = dice.real(15, 70);
        const BlockKind ball = kindOf(Copper, dice.whole(1, 2), dice.chance(0.5) ? "ball" : "cube");
        stage.act(0, ThrowAction{dice.point({{-1, 499, 6}, {1, 501, 6}}), {0, 0, -speed}, ball});
        const Totals before(stage.run(1));
        const SimulationState end = stage.run(30);
        const Totals after(end);

        // What is crushed leaves with its momentum, and is no faster than the hitter was. Single precision drifts by
        // some millimetres a second.
        const double crushed = crushedMassOf(end, {});
        const double momentum = length(before.momentum);
        EXPECT_NEAR(after.mass + crushed, before.mass, 1e-6);
        EXPECT_LE(distance(after.momentum, before.momentum), 0.003 * before.mass + crushed * speed);
        EXPECT_LE(distance(after.moment, before.moment), 0.05 * momentum + crushed * speed * 4);
        shattered += end.pieces.nextId() > 4 ? 1 : 0;
        uncrushed += end.pieces.nextId() > 4 && crushed == 0 ? 1 : 0;
    });
    EXPECT_GT(shattered, 15);
    EXPECT_GT(uncrushed, 5);
}

TEST(Conservation, OnlyAnActionAddsEnergyAndAllComesToRest) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const int side = dice.whole(6, 10);
        Stage stage = felledTower(side, dice.whole(3, 6));
        const int thrown = dice.whole(0, 60);
        const int blasted = dice.whole(60, 300);
        stage.act(thrown, ThrowAction{{side + 6, dice.real(5, 12), side / 2.0},
                                      {-dice.real(10, 60), 0, 0},
                                      kindOf(Copper, 2, "ball")});
        stage.act(blasted, BlastAction{dice.point({{-10, 1, 0}, {side, 5, side}}), dice.real(3, 6), 300});
        const MaterialTable& materials = stage.level().materials;
        double lowest = mechanicalEnergyOf(startingState(stage.level()), materials);
        // Undoing overlaps lifts pieces a little.
        const double allowance = 0.003 * lowest;
        const SimulationState end = stage.run(2400, [&](const SimulationState& state) {
            const double energy = mechanicalEnergyOf(state, materials);
            const bool hasActed = state.frame == thrown + 1 || state.frame == blasted + 1;
            ASSERT_TRUE(hasActed || energy < lowest + allowance)
                << "frame " << state.frame << ": " << (energy - lowest) / allowance;
            lowest = hasActed ? energy : std::min(lowest, energy);
        });
        EXPECT_TRUE(end.isAtRest());
    });
}

TEST(Conservation, APushedPillarRestsWithinTenSeconds) {
    forSeeds(seedsFor(12), [](Dice& dice) {
        const int height = dice.whole(2, 4);
        Stage stage;
        stage.loose(Vec3(0), {1, height, 1}, kindOf(Stone, 1, "pillar"));
        stage.act(40, BodyAction{.at = {dice.real(0.3, 0.7), height - 0.5, 0.5},
                                 .impulse = {dice.real(-600, 600), 0, dice.real(300, 1200)}});
        EXPECT_TRUE(stage.run(640).isAtRest());
    });
}

TEST(Conservation, TheOrderOfRecordsChangesNothing) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        std::vector<std::function<void(Stage&)>> records;
        for (int index = 0; index < 6; ++index) {
            const Vec3 at(dice.whole(0, 2), 5 * index, dice.whole(0, 2));
            const Int3 count(dice.whole(1, 4), dice.whole(1, 3), dice.whole(1, 4));
            const BlockKind kind{std::array{Stone, Bricks, Planks}[dice.whole(0, 2)]};
            records.emplace_back([=, way = dice.whole(0, 2)](Stage& stage) {
                if (way == 0) {
                    stage.loose(at, count, kind);
                } else if (way == 1) {
                    stage.blocks(at, count, kind);
                } else {
                    stage.rubble(at + 1.6, noRotation, count, kind);
                }
            });
        }
        const auto hashOf = [](const auto& ordered) {
            Stage stage;
            for (const auto& add : ordered) {
                add(stage);
            }
            return stage.run(300).hash();
        };
        EXPECT_EQ(hashOf(records), hashOf(records | std::views::reverse));
    });
}

TEST(Conservation, AMirroredOrMovedLevelEndsAlike) {
    forSeeds(seedsFor(3), [](Dice& dice) {
        const int side = dice.whole(7, 11);
        const int storeys = dice.whole(4, 7);
        // The standing and the loose blocks, the pieces, and how far the rubble's middle is from the foot.
        const auto countsOf = [&](const Vec3& offset, bool isMirrored) {
            Stage stage = felledTower(side, storeys, offset, isMirrored);
            const SimulationState end = stage.run(1500);
            EXPECT_TRUE(end.isAtRest());
            const auto blocks = static_cast<double>(stage.level().blocks.size());
            std::array<double, 4> counts{static_cast<double>(end.standing.size()) / blocks,
                                         static_cast<double>(end.pieces.rubbleBlocks()) / blocks};
            end.pieces.forEach([&](PieceId, const Piece& piece) {
                counts[2] += 1;
                counts[3] += std::abs(stage.centreOf(piece).x - side / 2.0) *
                             static_cast<double>(piece.shape->blocks.size()) / blocks;
            });
            return counts;
        };
        const std::array home = countsOf(Vec3(0), false);
        for (const std::array<double, 4>& other : {countsOf(Vec3(0), true), countsOf({15'000, 0, -15'000}, false)}) {
            EXPECT_NEAR(other[0], home[0], 0.03);
            EXPECT_NEAR(other[1], home[1], 0.05);
            EXPECT_NEAR(other[2] / home[2], 1, 0.25);
            EXPECT_NEAR(other[3] / home[3], 1, 0.2);
        }
    });
}

} // namespace corbel::test
