#include "engine/simulation/keeping/kept_result.h"

#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/checks/level_check.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

Level reopened(const Level& level) {
    const LoadedLevel read = parseLevel(levelText(level), "kept").value();
    EXPECT_TRUE(read.warnings.empty()) << read.warnings[0].text();
    return read.level;
}

Level levelFrom(const std::string& fields) {
    return parseLevel(R"({"format": "corbel-level", "version": 2, "rules": "physical", )" + fields + "}", "a")
        .value()
        .level;
}

SimulationState endOf(const Level& level, const std::vector<Action>& actions, int frames) {
    Simulation simulation(level, actions);
    while (simulation.state().frame < frames) {
        simulation.step();
    }
    return simulation.state();
}

/// Runs the first scenario, stops after so many frames, keeps that, and runs what is left of it.
SimulationState endAfterKeepingAt(int frame, const Level& level) {
    const corbel::Scenario& whole = level.scenarios->front();
    const Level kept = reopened(keepResult(level, endOf(level, whole.actions, frame), whole));
    return endOf(kept, kept.scenarios->front().actions, whole.frames - frame);
}

std::vector<Vec3> placesIn(const SimulationState& state) {
    std::vector<Vec3> places;
    state.pieces.forEach([&](PieceId, const Piece& piece) { places.push_back(piece.pose.position); });
    return places;
}

/// The furthest that a piece of one is from all pieces of the other.
double gapBetween(const SimulationState& first, const SimulationState& second) {
    const std::vector<Vec3> others = placesIn(second);
    double widest = 0;
    for (const Vec3& place : placesIn(first)) {
        double nearest = 1e9;
        std::ranges::for_each(others, [&](const Vec3& other) { nearest = std::min(nearest, distance(place, other)); });
        widest = std::max(widest, nearest);
    }
    return widest;
}

/// Posts with beams and slabs on them, of which some are loose and some overhang.
Stage randomYard(Dice& dice) {
    Stage stage;
    for (int site = 0; site < 2; ++site) {
        const Vec3 foot(site * 14, 0, 0);
        const Int3 post(dice.whole(1, 3), dice.whole(1, 5), dice.whole(1, 2));
        const int reach = dice.whole(0, 5);
        const Int3 beam(reach + post.x + dice.whole(0, 3), 1, 1);
        const BlockKind kind{std::array{Stone, Bricks, Planks, Glass}[dice.whole(0, 3)]};
        stage.blocks(foot, post, {std::array{Stone, Bricks, Glass}[dice.whole(0, 2)]});
        if (dice.chance(0.6)) {
            stage.loose(foot + Vec3(-reach, post.y, 0), beam, kind);
        } else {
            stage.blocks(foot + Vec3(-reach, post.y, 0), beam, kind);
        }
    }
    if (dice.chance(0.3)) {
        const double half = dice.real(0, 0.05);
        stage.rubble({-9, 6.05, 0.5}, Quat(std::sqrt(1 - half * half), 0, 0, -half), {1, 12, 1}, {Steel});
    }
    return stage;
}

const std::string postAndCrate = R"("buildings": [
    {"name": "Post", "blocks": [{"at": [0, 0, 0], "material": "stone", "count": [1, 3, 1]}]},
    {"name": "Crate", "loose": true, "blocks": [{"at": [5, 0, 0], "material": "planks"}]}])";

} // namespace

TEST(KeptResult, OneAtRestStaysAtRest) {
    int rested = 0;
    forSeeds(100, [&](Dice& dice) {
        Stage stage = dice.chance(0.5) ? randomStage(dice.whole(1, 1'000'000)) : randomYard(dice);
        stage.level().rules = dice.chance(0.8) ? Rules::Physical : static_cast<Rules>(dice.whole(0, 1));
        stage.act(61, BlastAction{dice.point({Vec3(0), Vec3(2)}), 2, 60});
        Simulation run(stage.level(), stage.actions());
        while (run.state().frame < 62 || (!run.state().isAtRest() && run.state().frame < 900)) {
            run.step();
        }
        if (!run.state().isAtRest()) {
            return;
        }
        ++rested;
        const SimulationState later = endOf(reopened(keepResult(stage.level(), run.state())), {}, 60);
        EXPECT_TRUE(later.isAtRest());
        EXPECT_EQ(later.events.size(), 0);
        EXPECT_EQ(later.standing.size(), run.state().standing.size());
        EXPECT_LT(gapBetween(later, run.state()), 1e-6);
    });
    EXPECT_GT(rested, 70);
}

TEST(KeptResult, WhatFliesGoesOnAlongItsPath) {
    const Level level = levelFrom(R"("scenarios": [{"name": "a", "frames": 100, "actions": [
        {"do": "throw", "at": [0, 30, 0], "velocity": [7, 12, -3], "material": "stone"},
        {"frame": 40, "do": "throw", "at": [9, 30, 0], "velocity": [0, 5, 1], "material": "planks"}]}])");
    const SimulationState whole = endOf(level, level.scenarios->front().actions, 100);
    for (int frame = 1; frame < 100; frame += 13) {
        const SimulationState resumed = endAfterKeepingAt(frame, level);
        EXPECT_EQ(placesIn(resumed).size(), 2) << frame;
        EXPECT_LT(gapBetween(resumed, whole), 1e-4) << frame;
    }
}

TEST(KeptResult, FusesTriggersAndLaterActionsComeOnTimeWheneverItIsKept) {
    const Level level = levelFrom(R"("buildings": [
        {"name": "A", "blocks": [{"at": [0, 0, 0], "material": "glass"}]},
        {"name": "B", "blocks": [{"at": [10, 0, 0], "material": "stone", "count": [3, 1, 1]}]}],
      "entities": [{"type": "charge", "at": [0.5, 0.5, 0.5], "properties": {"delay": 0.5}},
        {"type": "trigger", "at": [0, 0, 0], "when": {"building": "A", "broken": 1}, "actions": [
          {"frame": 10, "do": "break", "at": [10.5, 0.5, 0.5]}, {"frame": 20, "do": "break", "at": [11.5, 0.5, 0.5]}]}],
      "scenarios": [{"name": "a", "actions": [{"frame": 3, "do": "detonate"}, {"frame": 70, "do": "break", "at": [12.5, 0.5, 0.5]}]}])");
    for (int end = 30; end < 75; ++end) {
        Level shorter = level;
        shorter.scenarios.edit()[0].frames = end;
        const std::int64_t standing = endOf(level, level.scenarios->front().actions, end).standing.size();
        for (int frame = 1 + end % 5; frame < end; frame += 5) {
            ASSERT_EQ(endAfterKeepingAt(frame, shorter).standing.size(), standing) << frame << " of " << end;
        }
    }
}

TEST(KeptResult, RubbleKeepsItsBuildingSoNoTriggerMissesIt) {
    const Level level = levelFrom(postAndCrate + R"(, "scenarios": [{"name": "a", "frames": 120}],
      "entities": [{"type": "trigger", "at": [0, 0, 0], "when": {"building": "Crate", "falling": 0, "rubble": 0},
                    "actions": [{"do": "break", "at": [0.5, 2.5, 0.5]}]}])");
    EXPECT_EQ(endAfterKeepingAt(60, level).broken, 0);
    const std::string text = levelText(keepResult(level, endOf(level, {}, 60)));
    EXPECT_NE(text.find(R"("building": "Crate")", text.find("\"rubble\": [")), std::string::npos);
}

TEST(KeptResult, AChallengeKeepsWhatIsLeftOfItsSolution) {
    const Level level = levelFrom(postAndCrate + R"(,
      "challenge": {"tools": {"sledgehammer": 1}, "goals": [{"building": "Post", "standing": [0, 2]}], "solution": "a"},
      "scenarios": [{"name": "a", "actions": [{"frame": 90, "do": "hammer", "at": [0.5, 2.5, 1], "direction": [0, 0, -1]}]}])");
    const Level kept = reopened(keepResult(level, endOf(level, {}, 60), level.scenarios->front()));
    EXPECT_EQ(kept.challenge.value().solution, "a");
    ASSERT_EQ(kept.scenarios->front().actions.size(), 1);
    EXPECT_EQ(kept.scenarios->front().actions[0].frame, 30);
}

TEST(KeptResult, AnEditToItIsSolvedAfresh) {
    const Level level = levelFrom(postAndCrate);
    Level kept = keepResult(level, endOf(level, {}, 60));
    kept.blocks.erase(kept.blocks.at(Cell(0)).value());
    EXPECT_EQ(endOf(reopened(kept), {}, 5).standing.size(), 0);
}

TEST(Check, HasTheOutcomeOfARunWithoutActions) {
    std::map<Stability::Outcome, int> outcomes;
    forSeeds(80, [&](Dice& dice) {
        const Level level = randomYard(dice).level();
        const SimulationState start = startingState(level);
        const SimulationState end = endOf(level, {}, 900);
        const bool falls = end.standing.size() < start.standing.size() || end.broken + end.lost > 0 ||
                           !eventsOf(end, EventType::Split).empty();
        const bool cracks = !eventsOf(end, EventType::Cracked).empty() || !eventsOf(end, EventType::Slipped).empty();
        const Stability::Outcome standing = cracks ? Stability::Outcome::Cracks : Stability::Outcome::Sound;
        const Stability::Outcome outcome = falls ? Stability::Outcome::Falls : standing;
        EXPECT_EQ(checkLevel(level).stability.value().outcome, outcome);
        ++outcomes[outcome];
    });
    EXPECT_GT(outcomes[Stability::Outcome::Sound], 5);
    EXPECT_GT(outcomes[Stability::Outcome::Falls], 5);
}

} // namespace corbel::test
