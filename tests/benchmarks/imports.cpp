#include "engine/io/formats/import.h"

#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/scratch.h"

namespace corbel::bench {
namespace {

void compareHeights(const std::string& name, const std::filesystem::path& file, double low, double high) {
    std::array<double, 2> blocks{};
    const auto timeAt = [&](double height, double& count) {
        return [&file, &count, height] {
            return millisecondsOf(
                [&] { count = static_cast<double>(importFile(file, {.height = height}).value().level.blocks.size()); });
        };
    };
    const auto [small, large] = mediansOf(5, timeAt(low, blocks[0]), timeAt(high, blocks[1]));
    figure(name + ": blocks at the greater height", blocks[1], "");
    figure(name + ": import", large, "ms");
    figure(name + ": more blocks than at the lesser", blocks[1] / blocks[0], "times");
    atMost(name + ": time for each block grows", large / small * blocks[0] / blocks[1], 1.2, "times");
}

} // namespace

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
    compareHeights("mansion", test::publicFile("minecraft/mansion.litematic"), 100, 216);
    compareHeights("church", test::publicFile("meshes/building_church_red.obj"), 50, 158);
}

} // namespace corbel::bench
