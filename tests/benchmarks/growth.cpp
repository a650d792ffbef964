#include "engine/io/native/level_writer.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/vox_writer.h"

#include <fmt/format.h>

namespace corbel::bench {
namespace {

using test::Stage;

/// The lowest corner of one of so many posts, which stand in a square.
Vec3 footOf(int post, int count) {
    const int side = static_cast<int>(std::sqrt(count)) + 1;
    const int row = post / side;
    return {6 * (post % side) - 3 * side, 0, 6 * row - 3 * side};
}

/// Posts with an arm each, and a stone that falls from far above to keep the world moving. `add` is called for each.
template <class Add>
Level postsWith(int count, int frames, const Add& add) {
    Stage stage;
    Scenario scenario{"run", frames, {{0, ThrowAction{{0.5, 900, 3}}}}};
    for (int post = 0; post < count; ++post) {
        const Vec3 foot = footOf(post, count);
        const BuildingId id = stage.level().addBuilding(fmt::format("Post {}", post));
        stage.blocks(foot, {1, 3, 1}, {.building = id})
            .blocks(foot + Vec3(1, 2, 0), Int3(1), {.material = Planks, .building = id});
        add(stage, scenario, id, foot + 0.5);
    }
    stage.level().scenarios.edit().push_back(std::move(scenario));
    return stage.level();
}

Condition conditionOn(const Building& building, Measure measure, Condition::Range range) {
    Condition condition{.building = building.name};
    condition.ranges[measure] = range;
    return condition;
}

Level triggers(int count) {
    return postsWith(count, 30, [](Stage& stage, Scenario&, BuildingId id, const Vec3& at) {
        stage.entity({.type = "trigger",
                      .at = at,
                      .when = conditionOn(stage.level().buildings[id], Measure::Broken, {1, 9}),
                      .actions = {{0, BreakAction{at}}}});
    });
}

Level conditions(int count) {
    return postsWith(count, 120, [](Stage& stage, Scenario& scenario, BuildingId id, const Vec3&) {
        scenario.conditions.push_back(conditionOn(stage.level().buildings[id], Measure::Standing, {4, 4}));
    });
}

Level charges(int count) {
    return postsWith(count, 60, [](Stage& stage, Scenario& scenario, BuildingId, const Vec3& at) {
        stage.entity({.type = "charge", .at = at, .properties = {{"radius", 1.0}}});
        scenario.actions = {{0, DetonateAction{}}};
    });
}

Level looseBuildings(int count) {
    return postsWith(count, 120, [](Stage& stage, Scenario&, BuildingId id, const Vec3&) {
        stage.level().buildings.edit(id).isLoose = true;
    });
}

Level links(int count) {
    return postsWith(count, 120, [](Stage& stage, Scenario&, BuildingId id, const Vec3& at) {
        stage.blocks(at + Vec3(1, 0, 0), Int3(1), {.material = Planks, .side = 1, .building = id})
            .link({.ends = {at + Vec3(1.25, 2, 0.25), at + Vec3(1.25, 0.25, 0.25)}});
    });
}

Level digs(int count) {
    Level level = Stage().level();
    Scenario& scenario = level.scenarios.edit().emplace_back(Scenario{"run", count});
    for (int frame = 0; frame < count; ++frame) {
        const Vec3 at(20 + 5 * std::sin(frame / 100.0), 0, 5 * std::cos(frame / 100.0));
        scenario.actions.push_back({frame, TerrainEdit{frame % 2 == 1 ? EditOp::Dig : EditOp::Build, at, 1}});
    }
    return level;
}

/// Small cubes that float side by side over a floor.
std::string floatingParts(int count) {
    const int side = static_cast<int>(std::sqrt(count)) + 1;
    std::vector<glm::ivec4> voxels;
    for (int part = 0; part < count; ++part) {
        IntBox{Int3(0), {4, 4, 6}}.forEach([&](const Int3& at) {
            if (at.z == 0 || (at.z >= 3 && at.x < 3 && at.y < 3)) {
                voxels.emplace_back(at + 4 * Int3(part % side, part / side, 0), 1);
            }
        });
    }
    return test::VoxWriter().model({4 * side, 4 * side, 6}, voxels).bytes();
}

/// Times the whole command, so that reading the file counts too.
void compareSizes(const std::string& name, int few, const std::function<std::vector<std::string>(int)>& commandFor) {
    const auto timerOf = [&](int count) {
        return [command = commandFor(count)] {
            return millisecondsOf([&] {
                if (const test::ProgramRun run = test::runCorbel(command); run.status != 0) {
                    throw std::runtime_error(run.out + run.err);
                }
            });
        };
    };
    const auto [small, large] = mediansOf(3, timerOf(few), timerOf(10 * few));
    figure(fmt::format("{} {}", 10 * few, name), large, "ms");
    atMost(fmt::format("against {} {}", few, name), large / small, 13, "times");
}

} // namespace

void benchmarkGrowth() {
    const test::Scratch scratch;
    for (const auto& [name, few, make] : {std::tuple("triggers", 100, &triggers),
                                          {"conditions", 300, &conditions},
                                          {"charges", 1000, &charges},
                                          {"loose buildings", 1000, &looseBuildings},
                                          {"digs", 200, &digs},
                                          {"links", 1000, &links}}) {
        compareSizes(name, few, [&scratch, level = make](int count) -> std::vector<std::string> {
            return {"test", scratch.write(fmt::format("{}.corbel.json", count), levelText(level(count)))};
        });
    }
    compareSizes("parts to stand up", 300, [&](int count) -> std::vector<std::string> {
        return {"import", scratch.write(fmt::format("{}.vox", count), floatingParts(count)), "--stand", "-o",
                scratch.path("stood.corbel.json")};
    });
}

} // namespace corbel::bench
