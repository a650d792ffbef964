#include "engine/blocks/shape_form.h"
#include "engine/physics/dynamics/buoyancy.h"
#include "tests/engine/scenario_test.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

constexpr double pondSurface = 12;

Stage pondWith(double density, const Int3& count, Shape shape = {}, const Vec3& offset = Vec3(0)) {
    Stage stage(offset);
    stage.level().terrain.setWater(pondSurface);
    Material material = stage.level().materials[Stone];
    material.name = "float";
    material.physics.density = density;
    stage.loose({0, pondSurface + 1, 0}, count, {stage.level().materials.add(material), 2, shape});
    return stage;
}

const Piece& onlyPieceOf(const SimulationState& state) {
    const Piece* only = nullptr;
    state.pieces.forEach([&](PieceId, const Piece& piece) { only = &piece; });
    return *only;
}

/// By counting the points of a jittered lattice that are in its blocks and under the water.
double countedVolumeUnder(const Piece& piece, double water) {
    constexpr int steps = 40;
    double volume = 0;
    Dice dice(1);
    for (const Block& block : piece.shape->blocks) {
        const ShapeForm form(block.kind.shape);
        IntBox{Int3(0), Int3(steps)}.forEach([&](const Int3& at) {
            const Vec3 local = (Vec3(at) + dice.point({Vec3(0), Vec3(1)})) * (2.0 / steps) - 1.0;
            const bool isWet = piece.gridPose().toWorld(block.centre() + local * (block.kind.size() / 2)).y < water;
            volume += isWet && form.contains(local) ? block.kind.volume() / (steps * steps * steps) : 0;
        });
    }
    return volume;
}

} // namespace

TEST(Water, ARaftFloatsAtTheDraughtOfArchimedes) {
    for (const double density : {100.0, 350.0, 600.0, 900.0}) {
        for (const Vec3& offset : {Vec3(0), Vec3(15'000, 0, -15'000)}) {
            const SimulationState state = pondWith(density, {5, 1, 4}, {}, offset).run(1500);
            EXPECT_NEAR(pondSurface - onlyPieceOf(state).bounds().min.y, density / 1000, 0.01) << density;
            EXPECT_TRUE(state.pieces.falling().empty()) << density;
        }
    }
}

TEST(Water, AnyShapeThatFloatsDisplacesItsOwnWeight) {
    forSeeds(10, [](Dice& dice) {
        const Int3 count(dice.whole(1, 3), dice.whole(1, 3), 1);
        const SimulationState state = pondWith(dice.real(200, 850), count, dice.shape()).run(1500);
        const Piece& piece = onlyPieceOf(state);
        EXPECT_NEAR(1000 * countedVolumeUnder(piece, pondSurface) / piece.shape->mass, 1, 0.025);
    });
}

TEST(Water, TheDisplacementIsThatOfALatticeAtAnyTilt) {
    forSeeds(20, [](Dice& dice) {
        Stage stage;
        stage.rubble({0, 30, 0}, rotationBy(dice.direction() * 2.0), {2, 1, 2}, dice.kind(0.7));
        const SimulationState state = stage.run(0);
        const Piece& piece = onlyPieceOf(state);
        const double water = dice.real(piece.bounds().min.y, piece.bounds().max.y);
        EXPECT_NEAR(displacementOf(piece, water).volume, countedVolumeUnder(piece, water),
                    0.015 * countedVolumeUnder(piece, 99));
    });
}

TEST(Water, WhatIsDenserSinksSlowlyToTheBed) {
    double fastest = 0;
    const SimulationState state = pondWith(1200, Int3(1)).run(1800, [&](const SimulationState& now) {
        if (const Piece& piece = onlyPieceOf(now); piece.pose.position.y < pondSurface - 4) {
            fastest = std::max(fastest, -piece.velocity.y);
        }
    });
    EXPECT_NEAR(onlyPieceOf(state).bounds().min.y, 0, 0.02);
    // The terminal speed of a metre cube with a drag coefficient of 1.05 is 1.9 m/s.
    EXPECT_LT(fastest, 2.5);
    EXPECT_GT(fastest, 0.5);
}

TEST(Water, AnUprightLogFallsFlat) {
    Stage stage;
    stage.level().terrain.setWater(pondSurface);
    stage.rubble({0, pondSurface, 0}, rotationBy({0, 0, 0.05}), {1, 6, 1}, {Planks});
    EXPECT_LT(onlyPieceOf(stage.run(1500)).bounds().size().y, 1.6);
}

} // namespace corbel::test
