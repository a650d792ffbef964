#include "engine/io/native/forcing/accelerogram_reader.h"
#include "engine/simulation/runs/sway_peaks.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <numbers>

namespace corbel::test {
namespace {

QuakeAction pulseOf(double peak, double seconds, const Vec3& direction = {1, 0, 0}) {
    return {.wave = QuakeAction::Wave::Pulse, .peak = peak, .seconds = seconds, .direction = direction};
}

/// Of a square cantilever of this side, by Euler and Bernoulli.
double firstHertzOf(const MaterialPhysics& material, double side, double height) {
    return 0.5596 * std::sqrt(material.stiffness * 1e9 * side * side / 12 / material.density) / (height * height);
}

/// A made-up quake along one axis, and the public records if they are there.
std::vector<QuakeAction> recordsToTry() {
    Accelerogram madeUp;
    const GroundMotion motion({.peak = 3, .seconds = 15, .seed = 4});
    for (int frame = 0; frame < motion.frames(); ++frame) {
        madeUp.samples.push_back({frame * frameTime, motion.meanOver(frame).x / gravity});
    }
    std::vector<QuakeAction> quakes{{.record = std::make_shared<Accelerogram>(madeUp)}};
    for (const std::string name : {"RSN6_IMPVALL.I_I-ELC180-hor1.AT2", "elcentro_chopra.csv"}) {
        if (const std::string path = sourcePath("../shared/public/earthquakes/" + name);
            std::filesystem::exists(path)) {
            quakes.push_back({.record = std::make_shared<Accelerogram>(loadAccelerogram(path).value())});
        }
    }
    return quakes;
}

/// Calls `step(seconds, acceleration)` in small steps through a record that is scaled.
template <class Step>
void integrate(const Accelerogram& record, double scale, const Step& step) {
    constexpr int parts = 50;
    for (std::size_t index = 1; index < record.samples.size(); ++index) {
        const auto& [from, to] = std::tie(record.samples[index - 1], record.samples[index]);
        for (int part = 0; part < parts; ++part) {
            step((to.time - from.time) / parts,
                 scale * gravity * glm::mix(from.acceleration, to.acceleration, (part + 0.5) / parts));
        }
    }
}

/// At the tip of a cantilever, from its first three modes by the symplectic Euler method.
double peakSwayOf(const Accelerogram& record, double hertz) {
    constexpr std::array ratios{1.0, 6.267, 17.55};
    constexpr std::array participations{1.566, -0.868, 0.509};
    std::array<glm::dvec2, 3> modes{};
    double peak = 0;
    integrate(record, 1, [&](double seconds, double ground) {
        double tip = 0;
        for (std::size_t mode = 0; mode < modes.size(); ++mode) {
            const double rate = 2 * std::numbers::pi * hertz * ratios[mode];
            modes[mode].y -= seconds * (ground + 0.1 * rate * modes[mode].y + rate * rate * modes[mode].x);
            modes[mode].x += seconds * modes[mode].y;
            tip += participations[mode] * modes[mode].x;
        }
        peak = std::max(peak, std::abs(tip));
    });
    return peak;
}

/// By Newmark's method: where a block ends, and the furthest that it has been.
std::pair<double, double> slideOf(const Accelerogram& record, double scale) {
    double speed = 0;
    double place = 0;
    double furthest = 0;
    integrate(record, scale, [&](double seconds, double ground) {
        const double free = speed - ground * seconds;
        speed = std::copysign(std::max(0.0, std::abs(free) - friction * gravity * seconds), free);
        place += speed * seconds;
        furthest = std::max(furthest, std::abs(place));
    });
    return {place, furthest};
}

Stage rigidLoose(const Vec3& at, const Int3& count) {
    Stage stage;
    stage.loose(at, count, {addUnbreakable(stage.level())});
    return stage;
}

} // namespace

TEST(Quakes, TowersSwayAsAnIndependentIntegrationSays) {
    for (const QuakeAction& quake : recordsToTry()) {
        for (const auto& [period, height] : {std::pair{0.5, 20}, {1.0, 30}, {2.0, 60}}) {
            Stage stage;
            Material material = stage.level().materials[addUnbreakable(stage.level())];
            material.physics.stiffness /= std::pow(period * firstHertzOf(material.physics, 2, height), 2);
            stage.blocks(Vec3(0), {2, height, 2}, {stage.level().materials.add(material)}).act(0, quake);
            SwayPeaks peaks;
            stage.run(static_cast<int>(quake.secondsOrOwn() * framesPerSecond),
                      [&](const SimulationState& state) { peaks.watch(state); });
            const SwayPeaks::Peaks& found = *peaks.of(0);
            EXPECT_NEAR(found.hertz[0] * period, 1, 0.02);
            const double ratio = found.sway / peakSwayOf(*quake.record, 1 / period);
            EXPECT_NEAR(ratio, 1, 0.04) << period << " s";
            RecordProperty(fmt::format("{} samples, {} s", quake.record->samples.size(), period),
                           fmt::format("{:.3f}", ratio));
        }
    }
}

TEST(Quakes, ASlabSlidesAsNewmarkSays) {
    for (QuakeAction quake : recordsToTry()) {
        for (const double peak : {5.0, 10.0, 15.0, 25.0}) {
            quake.peak = peak;
            const SimulationState end = rigidLoose({-3, 0, -3}, {6, 1, 6})
                                            .act(0, quake)
                                            .run(static_cast<int>(quake.secondsOrOwn() * framesPerSecond));
            const auto [place, furthest] = slideOf(*quake.record, peak / quake.record->peak());
            EXPECT_NEAR(end.pieces[0].pose.position.x, place, 0.1 * furthest + 0.002) << peak;
            RecordProperty(fmt::format("{} samples, {} m/s2", quake.record->samples.size(), peak),
                           fmt::format("{:.4f} {:.4f}", end.pieces[0].pose.position.x, place));
        }
    }
}

TEST(Quakes, APulseLeavesASleepingSlabBehindInAnyDirection) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const double peak = dice.real(8, 14);
        const double seconds = dice.whole(24, 48) * frameTime;
        const Vec3 way = normalize(dice.direction() * Vec3(1, 0, 1));
        const SimulationState end = rigidLoose({-2, 0, -2}, {4, 1, 4}).act(90, pulseOf(peak, seconds, way)).run(400);
        const double grip = friction * gravity;
        EXPECT_NEAR(-dot(end.pieces[0].pose.position, way) / (peak * seconds * seconds * (peak - grip) / (2 * grip)), 1,
                    0.02);
        EXPECT_TRUE(end.isAtRest());
    });
}

TEST(Quakes, ABlockTipsAboveGTimesItsWidthOverItsHeight) {
    for (int height = 3; height <= 12; ++height) {
        for (const double share : {0.9, 1.1}) {
            const SimulationState end =
                rigidLoose(Vec3(0), {1, height, 3}).act(60, pulseOf(share * gravity / height, 8)).run(800);
            EXPECT_EQ(end.pieces[0].bounds().max.y < 2, share > 1) << height << " m at " << share;
        }
    }
}

TEST(Quakes, ATowerCracksAtItsOwnFrequencyUnderAThirdOfThePushThatItBears) {
    const MaterialPhysics& bricks = builtInMaterial(Bricks).physics;
    for (int height = 18; height <= 28; height += 2) {
        const double peak =
            (bricks.tension * 1e6 + bricks.density * gravity * height) * 2 / (9 * bricks.density * height * height);
        for (const double share : {0.25, 1.0}) {
            Stage stage;
            stage.blocks(Vec3(0), {2, height, 2}, {Bricks});
            stage.act(0, QuakeAction{.wave = QuakeAction::Wave::Sine,
                                     .peak = peak,
                                     .seconds = 15,
                                     .hertz = share * firstHertzOf(bricks, 2, height)});
            const std::vector<Event> cracks = eventsOf(stage.run(900), EventType::Cracked);
            ASSERT_EQ(cracks.empty(), share < 1) << height;
            EXPECT_TRUE(cracks.empty() || cracks[0].cause.action == 0U);
        }
    }
}

TEST(Quakes, UnderTheClassicRulesOnlyPiecesMove) {
    Stage stage = classicStage();
    stage.blocks(Vec3(0), {1, 20, 1}, {Plaster})
        .loose({10, 0, 0}, {3, 1, 3})
        .act(0, pulseOf(12, 0.5))
        .act(0, WindAction{{0, 0, 60}, 1});
    const SimulationState end = stage.run(300);
    EXPECT_EQ(end.standing.size(), 20);
    EXPECT_LT(end.pieces[0].pose.position.x, 10.5);
    EXPECT_TRUE(end.isAtRest());
}

TEST(Quakes, ANaturalOneHasItsPeakAndLeavesTheGroundStill) {
    forSeeds(20, [](Dice& dice) {
        const QuakeAction quake{.peak = dice.real(1, 9),
                                .seconds = dice.real(8, 40),
                                .direction = dice.direction(),
                                .seed = static_cast<std::uint32_t>(dice.whole(0, 999))};
        const GroundMotion motion(quake);
        double peak = 0;
        double fastest = 0;
        Vec3 velocity(0);
        for (int index = 0; index < motion.frames() * GroundMotion::samplesPerFrame; ++index) {
            peak = std::max(peak, std::abs(dot(motion.sample(index), quake.direction)));
            velocity += motion.sample(index) * GroundMotion::step;
            fastest = std::max(fastest, std::abs(dot(velocity, quake.direction)));
        }
        EXPECT_NEAR(peak, quake.peakOrOwn(), 1e-9);
        // Records on firm ground have about a metre a second for each g.
        EXPECT_NEAR(fastest / peak * gravity, 1.2, 0.8);
        EXPECT_LT(length(velocity), 0.1 * fastest);
    });
}

TEST(Quakes, WhatComesAwayKeepsTheSpeedOfItsSway) {
    constexpr int cutAt = 208;
    Stage stage;
    stage.blocks(Vec3(0), {2, 30, 2}, {Steel})
        .act(0, QuakeAction{.wave = QuakeAction::Wave::Sine, .peak = 1, .seconds = 5, .hertz = 1.8});
    stage.act(cutAt, BreakAction{{0, 27, 0}, Vec3(2, 28, 2)});
    std::vector<double> tops;
    const SimulationState end = stage.run(cutAt + 1, [&](const SimulationState& state) {
        if (state.forcing.sway && state.frame <= cutAt) {
            const Swayer& tower = state.forcing.sway->swayers()[0];
            tops.push_back(
                tower.structure->motionOf(tower.structure->blocks.size() - 1, tower.displacements()).along.x);
        }
    });
    const double speed = (3 * tops.back() - 4 * tops.end()[-2] + tops.end()[-3]) / (2 * frameTime);
    ASSERT_GT(std::abs(speed), 0.3);
    EXPECT_NEAR(end.pieces[0].velocity.x / speed, 1, 0.1);
}

} // namespace corbel::test
