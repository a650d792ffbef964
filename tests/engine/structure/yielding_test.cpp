#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/physics/dynamics/motion.h"
#include "engine/runtime/snapshot/snapshot.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/runs/baking.h"
#include "engine/simulation/ties/bends.h"
#include "tests/support/property.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <numbers>

namespace corbel::test {
namespace {

using Outcome = Stability::Outcome;
constexpr double pi = std::numbers::pi;
constexpr double yieldStress = 250e6;
constexpr double steelDensity = 7850;

Result<LoadedLevel> parsed(const std::string& members, const std::string& material = R"("like": "steel")") {
    return parseLevel(R"({"format": "corbel-level", "version": 3, "materials": [{"name": "own", )" + material +
                          R"(}], "buildings": [{)" + members + "}]}",
                      "yielding");
}

std::string beamText(const Vec3& from, const Vec3& to, double width, double depth) {
    return fmt::format(R"({{"from": [{}, {}, {}], "to": [{}, {}, {}], "section": [{}, {}], "material": "own"}})",
                       from.x, from.y, from.z, to.x, to.y, to.z, width, depth);
}

/// It is half a metre wide, and sticks out of a wall at a height of 60 m.
Stage arm(double length, double depth, MaterialId material = Steel) {
    Stage stage;
    stage.blocks({-4, 0, -2}, {2, 32, 2}, kindOf(addUnbreakable(stage.level(), Steel), 2));
    stage.blocks({0, 60, 0}, Int3(round(Vec3(length, depth, 0.5) * 2.0)), kindOf(material, 0.5));
    return stage;
}

/// At which a steel arm's own weight is its plastic moment.
double plasticLengthOf(double depth) {
    return std::sqrt(yieldStress * depth / (2 * steelDensity * gravity));
}

/// Its ground floor is cut away.
Stage droppedFrame(int storeys, int bays) {
    Stage stage;
    const BlockKind kind = kindOf(ReinforcedConcrete, 0.5);
    IntBox{Int3(0), {bays + 1, storeys, bays + 1}}.forEach(
        [&](const Int3& column) { stage.blocks(Vec3(column * Int3(5, 4, 5)), {1, 7, 1}, kind); });
    for (int storey = 0; storey < storeys; ++storey) {
        stage.blocks({0, 4 * storey + 3.5, 0}, {10 * bays + 1, 1, 10 * bays + 1}, kind);
    }
    stage.act(0, BreakAction{{-1, 0, -1}, Vec3(5 * bays + 2, 3.5, 5 * bays + 2)});
    return stage;
}

/// The mechanical energy, and the work that ties have taken as they flowed.
class EnergyAccount {
public:
    explicit EnergyAccount(MaterialTable materials) : materials_(std::move(materials)) {}

    double totalAfter(const SimulationState& state) {
        std::map<std::pair<std::uint32_t, std::size_t>, TieState> now;
        for (const Tie& tie : *state.things.ties.all) {
            const auto key = std::pair(tie.strands->front().id, tie.strands->size());
            const TieState& own = now[key] = tie.state;
            if (const auto last = ties_.find(key); last != ties_.end()) {
                const Quat turn = own.bend * conjugate(last->second.bend);
                work -= dot(own.halfBend() * own.force, own.slip - last->second.slip) +
                        dot(own.halfBend() * own.moment, 2.0 * Vec3(turn.x, turn.y, turn.z));
            }
        }
        ties_ = std::move(now);
        double energy = work;
        state.standing.forEach(
            [&](const Block& block) { energy += massOf(block.kind, materials_) * gravity * block.centre().y; });
        state.pieces.forEach([&](PieceId, const Piece& piece) {
            energy += piece.shape->mass * gravity * piece.pose.position.y + kineticEnergy(piece);
        });
        return energy;
    }

    double work = 0;

private:
    MaterialTable materials_;
    std::map<std::pair<std::uint32_t, std::size_t>, TieState> ties_;
};

} // namespace

TEST(Yielding, AnArmHoldsUpToItsPlasticMomentAndThenSwingsUntilItsHingeHasTakenItsFall) {
    for (const double depth : {0.5, 1.0}) {
        const double plastic = plasticLengthOf(depth);
        EXPECT_EQ(stabilityOf(arm(0.78 * plastic, depth).level()).outcome, Outcome::Sound);
        EXPECT_EQ(stabilityOf(arm(0.95 * plastic, depth).level()).outcome, Outcome::Cracks);
        for (const double share : {1.07, 1.095, 1.12}) {
            const double length = std::round(2 * share * plastic) / 2;
            double angle = 1;
            for (int round = 0; round < 200; ++round) {
                angle = std::sin(angle) * length * length / (plastic * plastic);
            }
            Stage stage = arm(length, depth);
            EnergyAccount account(stage.level().materials);
            const double first = account.totalAfter(startingState(stage.level()));
            const double hingeWork = yieldStress * 0.5 * depth * depth / 4 * angle;
            const SimulationState end = stage.run(900, [&](const SimulationState& state) {
                ASSERT_NEAR(account.totalAfter(state), first, 0.05 * hingeWork) << state.frame;
            });
            EXPECT_TRUE(end.isAtRest());
            EXPECT_EQ(end.broken, 0);
            EXPECT_NEAR(account.work / hingeWork, 1, 0.12) << length;
        }
    }
}

TEST(Yielding, AHingeTearsAtItsDuctility) {
    for (const double ductility : {10, 25, 40}) {
        Stage stage;
        Material own = builtInMaterial(Steel);
        own.name = "own";
        own.physics.ductility = ductility;
        stage.blocks({-4, 0, -2}, {2, 32, 2}, kindOf(addUnbreakable(stage.level(), Steel), 2));
        stage.blocks({0, 60, 0}, {64, 1, 1}, kindOf(stage.level().materials.add(own), 0.5));
        double furthest = 0;
        const SimulationState end = stage.run(400, [&](const SimulationState& state) {
            for (const Tie& tie :
                 eventsOf(state, EventType::Torn).empty() ? *state.things.ties.all : std::vector<Tie>()) {
                furthest = std::max(furthest, glm::degrees(tie.state.angle()));
            }
        });
        EXPECT_FALSE(eventsOf(end, EventType::Torn).empty());
        EXPECT_NEAR(furthest, ductility, 1);
    }
}

TEST(Yielding, AReinforcedArmHangsByItsBarsAsFarAsTheStressBlockSays) {
    for (const double depth : {0.5, 1.0, 1.5}) {
        const double moment = 10e6 * depth * depth / 2 * (1 - 10.0 / (35 + 10));
        const double limit = std::sqrt(2 * moment / (2400 * gravity * depth));
        EXPECT_EQ(stabilityOf(arm(0.9 * limit, depth, ReinforcedConcrete).level()).outcome, Outcome::Cracks) << depth;
        EXPECT_EQ(stabilityOf(arm(1.1 * limit, depth, ReinforcedConcrete).level()).outcome, Outcome::Falls) << depth;
    }
}

TEST(Yielding, AGirderBetweenStiffColumnsYieldsAtItsEndsAndFallsWithThreeHinges) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const double span = dice.real(6, 12);
        const double depth = dice.real(0.1, 0.2);
        const std::string members = R"("beams": [)" + beamText(Vec3(0), {0, 3, 0}, 0.4, 0.4) + "," +
                                    beamText({span, 0, 0}, {span, 3, 0}, 0.4, 0.4) + "," +
                                    beamText({0, 3, 0}, {span, 3, 0}, 0.1, depth) + "]";
        // The stress that w L² / 12 gives. It falls under 16 Mp / L², which is twice that load.
        const double stress = steelDensity * gravity * span * span / (2 * depth) / 1e6;
        const auto checkUnder = [&](double load) {
            const std::string material =
                fmt::format(R"("like": "steel", "tension": {0}, "compression": {0})", stress / load);
            return checkLevel(parsed(members, material).value().level);
        };
        EXPECT_NEAR(checkUnder(1).load.value().worst.value().load.value, 1, 0.06);
        EXPECT_TRUE(checkUnder(1.3).load.value().worst.value().load.yields);
        EXPECT_EQ(checkUnder(1.85).stability.value().outcome, Outcome::Cracks);
        EXPECT_EQ(checkUnder(2.15).stability.value().outcome, Outcome::Falls);
    });
}

TEST(Buckling, AMastHasTheCriticalHeightOfGreenhill) {
    forSeeds(seedsFor(8), [](Dice& dice) {
        const double side = dice.real(0.08, 0.4);
        const MaterialId id = std::array{Planks, Logs, Steel}[dice.whole(0, 2)];
        const MaterialPhysics& physics = builtInMaterial(id).physics;
        const double limit =
            std::cbrt(7.837 * physics.stiffness * 1e9 * side * side / 12 / (physics.density * gravity));
        for (const double share : {0.6, 0.95, 1.05}) {
            const std::string members = R"("beams": [)" + beamText(Vec3(0), {0, share * limit, 0}, side, side) + "]";
            const LevelCheck check =
                checkLevel(parsed(members, fmt::format(R"("like": "{}")", builtInMaterialNames[id])).value().level);
            ASSERT_EQ(check.load.value().buckling.size(), 1);
            EXPECT_NEAR(check.load.value().buckling[0].share / (share * share * share), 1, 0.04);
            EXPECT_LT(check.load.value().worst.value().load.value, 0.1);
            EXPECT_EQ(check.stability.value().outcome, share < 1 ? Outcome::Sound : Outcome::Falls);
        }
    });
}

TEST(Buckling, APostHasTheCriticalLoadOfEulerAndFallsBeyondIt) {
    for (int height = 16; height <= 28; height += 4) {
        const double limit = pi * pi * 11e9 / (16 * 12) / (4 * (height + 0.25) * (height + 0.25));
        // By Timoshenko, three tenths of its own weight count as on its top.
        const double own = 0.3 * 700 * gravity * height / 4;
        for (const double share : {0.9, 1.1}) {
            Stage stage;
            Material weight = builtInMaterial(Steel);
            weight.name = "weight";
            weight.physics.density = (share * limit - own) / gravity / (9 * 0.125);
            stage.blocks(Vec3(0), {1, 2 * height, 1}, kindOf(Logs, 0.5));
            stage.blocks({-0.5, height, -0.5}, {3, 1, 3}, kindOf(stage.level().materials.add(weight), 0.5));
            EXPECT_NEAR(checkLevel(stage.level()).load.value().buckling.at(0).share, share, 0.03);
            EXPECT_EQ(eventsOf(stage.run(60), EventType::Buckled).empty(), share < 1);
        }
    }
}

TEST(Yielding, AFrameCrushesFromBelowAndGainsNoEnergyWithTheWorkOfItsTiesCounted) {
    forSeeds(seedsFor(3), [](Dice& dice) {
        const int storeys = dice.whole(6, 11);
        Stage stage = droppedFrame(storeys, dice.whole(1, 2));
        EnergyAccount account(stage.level().materials);
        const double first = account.totalAfter(startingState(stage.level()));
        double lowest = first;
        // What lands sinks in by as much as it falls in a frame, and is lifted out again.
        const double height = 4 * storeys;
        const double allowance = first * std::sqrt(2 * gravity * height) * frameTime / (height / 2);
        const SimulationState end = stage.run(1500, [&](const SimulationState& state) {
            // Undoing overlaps also bends ties, so their work is held against the start and not against each frame.
            const double total = account.totalAfter(state);
            const double energy = total - account.work;
            ASSERT_LT(total, first + allowance) << state.frame;
            ASSERT_LT(energy, lowest + allowance) << state.frame;
            lowest = std::min(lowest, energy);
            if (state.frame == 80) {
                for (const Event& event : eventsOf(state, EventType::Broken)) {
                    EXPECT_LT(event.at.y, 8);
                }
            }
        });
        EXPECT_GT(account.work, 0);
        EXPECT_TRUE(end.isAtRest());
        EXPECT_EQ(end.pieces.rubbleBlocks() + end.broken, stage.level().blocks.size());
    });
}

TEST(Yielding, ASnapshotGoesOnWithTheSameHashFromAnyFrame) {
    Stage stage = droppedFrame(6, 1);
    const SimulationState start = startingState(stage.level());
    int tied = 0;
    stage.run(200, [&](const SimulationState& state) {
        if (state.frame % 25 == 0) {
            const Result<Snapshot> read =
                readSnapshot(snapshotBytes({state}, stage.level(), start), stage.level(), start);
            ASSERT_TRUE(read) << read.error().text();
            EXPECT_EQ(read->state.hash(), state.hash());
            tied += state.things.ties.all->empty() ? 0 : 1;
        }
    });
    EXPECT_GT(tied, 3);
}

TEST(Yielding, ABentArmIsKeptSavedAndExportedBent) {
    Stage stage = arm(31, 0.5);
    const SimulationState end = stage.run(900);
    ASSERT_EQ(end.things.ties.all->size(), 1);
    const std::string text = levelText(keepResult(stage.level(), end));
    const LoadedLevel read = parseLevel(text, "kept").value();
    const Level& kept = read.level;
    EXPECT_TRUE(read.warnings.empty());
    EXPECT_EQ(levelText(kept), text);
    Simulation simulation(kept, {{5, BodyAction{.at = end.pieces[0].pose.position, .impulse = {0, -1e5, 0}}}});
    while (simulation.state().frame < 200) {
        simulation.step();
    }
    const SimulationState& later = simulation.state();
    EXPECT_LT(distance(later.pieces[0].pose.position, end.pieces[0].pose.position), 0.3);
    const std::vector<Bend> bends =
        bendsOf(later.things.ties, kept.materials, [&](PieceId id) { return later.pieces[id].gridPose(); });
    ASSERT_EQ(bends.size(), 1);
    EXPECT_LT(distance(bends[0].pose.position, Vec3(0, 60.25, 0.25)), 0.1);

    Progress progress;
    std::vector<Problem> warnings;
    const BakedRun run = bake(stage.level(), {.name = "run", .frames = 600}, progress, warnings);
    ASSERT_EQ(run.bends.size(), 1);
    const Vec3 along = run.bends.begin()->second.poses.back().second.rotation * Vec3(1, 0, 0);
    EXPECT_NEAR(std::asin(std::abs(along.y)), (*end.things.ties.all)[0].state.angle() / 2, 0.03);
}

TEST(Yielding, FiguresOutOfRangeAreRefusedByPlace) {
    for (const char* figure : {"ductility", "reinforcement"}) {
        for (const char* value : {"-0.01", "171", "\"much\""}) {
            const Result<LoadedLevel> read = parsed(R"("blocks": [])", fmt::format(R"("{}": {})", figure, value));
            ASSERT_FALSE(read);
            EXPECT_THAT(read.error().text(), testing::HasSubstr(std::string("materials[0].") + figure));
        }
    }
    const Level level =
        parsed(R"("blocks": [])", R"("like": "concrete", "reinforcement": 0.08, "ductility": null)").value().level;
    EXPECT_EQ(level.materials.own()[0].physics.ductility, 30);
}

} // namespace corbel::test
