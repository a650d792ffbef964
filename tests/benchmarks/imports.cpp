#include "engine/io/formats/import.h"

#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/ifc_writer.h"
#include "tests/support/scratch.h"

namespace corbel::bench {
namespace {

void compareHeights(const std::string& name, const std::filesystem::path& file, double size, double low, double high) {
    std::array<double, 2> blocks{};
    const auto timeAt = [&](double height, double& count) {
        return [&file, &count, size, height] {
            return millisecondsOf([&] {
                count =
                    static_cast<double>(importFile(file, {.size = size, .height = height}).value().level.blocks.size());
            });
        };
    };
    const auto [small, large] = mediansOf(5, timeAt(low, blocks[0]), timeAt(high, blocks[1]));
    figure(name + ": blocks at the greater height", blocks[1], "");
    figure(name + ": import", large, "ms");
    figure(name + ": more blocks than at the lesser", blocks[1] / blocks[0], "times");
    atMost(name + ": time for each block grows", large / small * blocks[0] / blocks[1], 1.2, "times");
}

} // namespace

void benchmarkIfc() {
    const test::Scratch scratch;
    const std::string output = scratch.path("out.corbel.json");
    const auto importing = [&](const std::string& file) {
        return [&, file] { return millisecondsOf([&] { test::runCorbel({"import", file, "-o", output}); }); };
    };
    const auto roomsOf = [&](int count) {
        test::IfcWriter file;
        for (int room = 0; room < count; ++room) {
            file.room(Vec3(5 * (room % 10), 4 * (room / 10 % 10), 3 * (room / 100)));
        }
        return scratch.write(fmt::format("{}.ifc", count), file.text());
    };
    const auto [few, many] = mediansOf(3, importing(roomsOf(30)), importing(roomsOf(300)));
    figure("2,100 elements: import and save", many, "ms");
    atMost("2,100 elements over 210", many / few, 13, "times");

    const std::filesystem::path duplex = test::publicFile("ifc/Duplex_A_20110907.ifc");
    if (duplex.empty()) {
        fmt::print("  skipped: the public files are absent\n");
        return;
    }
    atMost("duplex: import and save", median({importing(duplex)(), importing(duplex)(), importing(duplex)()}), 3000,
           "ms");
    atMost("duplex: peak memory of Corbel or its helper", peakBytesOf({"import", duplex, "-o", output}) / 1e6, 500,
           "MB");
    Level level = loadLevel(output).value().level;
    level.scenarios.edit().push_back({.frames = 900, .actions{{0, BreakAction{{-5, 0.5, -14}, Vec3(3.9, 2.5, 14)}}}});
    const CollapseRun run = typicalRun(level);
    int pieces = 0;
    run.pieces.forEach([&](PieceId, const Piece&) { ++pieces; });
    figure("duplex without most of its ground floor: pieces", pieces, "");
    atMostB("its mean step", run.times.mean, 0.6);
    atMostB("its p99", run.times.p99, 1.2);
    atMostB("its worst step", run.times.max, 2);
}

void benchmarkImports() {
    const std::filesystem::path station = test::publicFile("minecraft/Station.schematic");
    if (station.empty()) {
        fmt::print("  skipped: the public files are absent\n");
        return;
    }
    const test::Scratch scratch;
    const std::string level = scratch.path("station.corbel.json");
    const auto [importing, loading] = mediansOf(
        7, [&] { return millisecondsOf([&] { std::ignore = saveLevel(importFile(station).value().level, level); }); },
        [&] { return millisecondsOf([&] { loadLevel(level).value(); }); });
    figure("Station: import and save", importing, "ms");
    figure("Station: load that level", loading, "ms");
    atMost("Station: import over load", importing / loading, 3, "times");
    atMost("Station: peak memory", peakBytesOf({"import", station, "-o", level}) / (1 << 20), 1024, "MiB");
    compareHeights("mansion", test::publicFile("minecraft/mansion.litematic"), 1, 100, 216);
    compareHeights("church", test::publicFile("meshes/building_church_red.obj"), 0.5, 50, 158);
}

} // namespace corbel::bench
