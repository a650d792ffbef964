#include "corbel/corbel.h"
#include "engine/core/parallel.h"
#include "engine/io/native/level_reader.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

namespace corbel::bench {
namespace {

using WorldPointer = std::unique_ptr<corbel_world, void (*)(corbel_world*)>;

/// In ms a step, as the example under Node prints it. None without that build.
std::optional<double> stepInWasm(const std::string& level, const std::string& scenario) {
    const std::filesystem::path library = test::sourcePath("build-wasm/corbel.mjs");
    if (!exists(library)) {
        return std::nullopt;
    }
    // The shell's arguments are the program and then these four.
    return std::stod(test::runCorbel({test::sourcePath("examples/wasm/run-level.mjs"), library, level, scenario},
                                     "shift; set -- node \"$@\"")
                         .out);
}

/// The two take turns at each frame, so that both meet the same noise.
void compareSteps(const std::string& name) {
    const std::string path = test::sourcePath("resources/examples/" + name + ".corbel.json");
    const Level level = loadLevel(path).value().level;
    const Scenario& scenario = level.scenarios->front();
    Simulation engine(level, scenario.actions);
    const WorldPointer world(corbel_world_open(path.c_str(), scenario.name.c_str()), corbel_world_close);
    corbel_changes changes{};
    corbel_world_changes(world.get(), &changes);
    double own = 0;
    double through = 0;
    double events = 0;
    double meshing = 0;
    for (int frame = 0; frame < scenario.frames; ++frame) {
        own += millisecondsOf([&] { engine.step(); });
        through += millisecondsOf([&] {
            corbel_world_step(world.get());
            corbel_world_changes(world.get(), &changes);
        });
        events += millisecondsOf([&] {
            const corbel_event* first = nullptr;
            std::uint32_t count = 0;
            corbel_world_events(world.get(), &first, &count);
        });
        meshing += millisecondsOf([&] {
            corbel_mesh mesh{};
            for (const std::span list :
                 {std::span(changes.made, changes.made_count), std::span(changes.changed, changes.changed_count)}) {
                std::ranges::for_each(
                    list, [&](const corbel_drawable& drawable) { corbel_world_mesh(world.get(), drawable.id, &mesh); });
            }
        });
    }
    figure(name + ": the engine's step, 1 thread", own / scenario.frames, "ms");
    atMost(name + ": through C with its changes", through / own, 1.1, "times");
    figure(name + ": its events", events / scenario.frames, "ms");
    figure(name + ": its new meshes", meshing / scenario.frames, "ms");
    if (const std::optional<double> wasm = stepInWasm(path, scenario.name)) {
        atMost(name + ": in WebAssembly", *wasm * scenario.frames / own, 2, "times");
    }
}

/// Every ten seconds the player builds a tower, blasts it, and clears the rubble away.
void playForAnHour() {
    const std::string level = R"({"format": "corbel-level", "version": 2, "rules": "physical"})";
    const WorldPointer world(corbel_world_open_memory(level.data(), level.size(), nullptr), corbel_world_close);
    const std::map<int, std::string> actions{
        {0, R"({"do": "place", "at": [0, 0, 0], "count": [3, 12, 2], "material": "bricks"})"},
        {30, R"({"do": "blast", "at": [0, 1, 1], "radius": 3, "strength": 150})"},
        {590, R"({"do": "break", "at": [-99, -9, -99], "to": [99, 99, 99]})"}};
    constexpr int minute = 60 * framesPerSecond;
    double early = 0;
    for (int frame = 0; frame < 60 * minute; ++frame) {
        if (const auto due = actions.find(frame % 600); due != actions.end()) {
            corbel_world_act_bytes(world.get(), due->second.data(), due->second.size());
        }
        corbel_changes changes{};
        corbel_world_step(world.get());
        corbel_world_changes(world.get(), &changes);
        early = frame == 5 * minute - 1 ? heapMebibytes() : early;
    }
    corbel_info info{};
    corbel_world_info(world.get(), &info);
    figure("an hour: blocks built and broken", static_cast<double>(info.broken), "");
    atMost("an hour: growth of the heap after 5 minutes", heapMebibytes() - early, 2, "MiB");
}

/// A game moves sixteen bodies of its own in every frame.
void driveForTenMinutes() {
    const std::string level = R"({"format": "corbel-level", "version": 2, "rules": "physical"})";
    corbel_options options = corbel_default_options();
    options.history_mib = 16;
    const WorldPointer world(corbel_world_open_memory(level.data(), level.size(), &options), corbel_world_close);
    corbel_action move = corbel_default_action(CORBEL_MOVE_BODY);
    move.extent = {1, 1, 1};
    move.mass = 80;
    const double before = heapMebibytes();
    double most = 0;
    for (int frame = 0; frame < 600 * framesPerSecond; ++frame) {
        for (move.body = 0; move.body < 16; ++move.body) {
            move.at = {3.0 * move.body, 0.6, 0.01 * frame};
            corbel_world_act(world.get(), &move);
        }
        corbel_world_step(world.get());
        most = frame % 10 == 0 ? std::max(most, heapMebibytes() - before) : most;
    }
    corbel_info info{};
    corbel_world_info(world.get(), &info);
    atMost("16 bodies for ten minutes: growth of the heap", most, options.history_mib, "MiB");
    figure("16 bodies for ten minutes: it can rewind by", (info.last_frame - info.first_frame) * frameTime, "s");
}

} // namespace

void benchmarkRuntime() {
    withThreads(1, [] {
        for (const char* name : {"bell-tower", "castle", "gorge", "village"}) {
            compareSteps(name);
        }
    });
    playForAnHour();
    driveForTenMinutes();
    if (const std::filesystem::path player = test::sourcePath("build/player.html"); exists(player)) {
        atMost("the web player", static_cast<double>(file_size(player)) / 1e6, 3, "MB");
    }
}

} // namespace corbel::bench
