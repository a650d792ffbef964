#include "tests/benchmarks/benchmark.h"

#include "engine/core/parallel.h"
#include "tests/support/heap.h"
#include "tests/support/scratch.h"

#include <QGuiApplication>

#include <fmt/core.h>

#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace corbel::bench {
namespace {

bool missedAny = false;

void printRow(std::string_view name, double value, std::string_view unit, std::string_view verdict) {
    fmt::print("  {:<54} {:>10.4g} {:<7} {}\n", name, value, unit, verdict);
    std::fflush(stdout);
}

void judge(std::string_view name, double value, std::string_view unit, bool met, const std::string& target) {
    missedAny = missedAny || !met;
    printRow(name, value, unit, fmt::format("{} ({})", met ? "met" : "MISSED", target));
}

} // namespace

double peakBytesOf(const std::vector<std::string>& arguments) {
    // Measured from here, the figure would include this process's own peak, which a child inherits.
    const test::Scratch scratch;
    if (test::runCorbel(arguments, "set -- /usr/bin/time -f %M -o " + scratch.path("peak") + " \"$@\"").status != 0) {
        throw std::runtime_error("corbel " + arguments[0] + " failed");
    }
    return std::stod(scratch.read("peak")) * 1024;
}

double residentMebibytes() {
    double total = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

double heapMebibytes() {
    return test::heapBytes() / (1 << 20);
}

void figure(std::string_view name, double value, std::string_view unit) {
    printRow(name, value, unit, "");
}

void atMost(std::string_view name, double value, double target, std::string_view unit) {
    judge(name, value, unit, value <= target, fmt::format("at most {:.4g}", target));
}

void atLeast(std::string_view name, double value, double target, std::string_view unit) {
    judge(name, value, unit, value >= target, fmt::format("at least {:.4g}", target));
}

} // namespace corbel::bench

int main(int argc, char** argv) {
    using namespace corbel::bench;
    const std::vector<std::pair<std::string_view, void (*)()>> suites{{{"town", benchmarkTown},
                                                                       {"shaking", benchmarkShaking},
                                                                       {"editing", benchmarkEditing},
                                                                       {"things", benchmarkThings},
                                                                       {"parts", benchmarkParts},
                                                                       {"lamps", benchmarkLamps},
                                                                       {"play", benchmarkPlay},
                                                                       {"loads", benchmarkLoads},
                                                                       {"files", benchmarkFiles},
                                                                       {"imports", benchmarkImports},
                                                                       {"ifc", benchmarkIfc},
                                                                       {"runtime", benchmarkRuntime},
                                                                       {"growth", benchmarkGrowth},
                                                                       {"collapses", benchmarkCollapses},
                                                                       {"real-time", benchmarkRealTime},
                                                                       {"highrises", benchmarkHighrises},
                                                                       {"scaling", benchmarkScaling},
                                                                       {"large-loads", benchmarkLargeLoads},
                                                                       {"large-pile", benchmarkLargePile},
                                                                       {"history", benchmarkHistory},
                                                                       {"tuning", benchmarkTuning},
                                                                       {"terrain", benchmarkTerrain},
                                                                       {"block-mesher", benchmarkBlockMesher},
                                                                       {"drawing", benchmarkDrawing},
                                                                       {"landscapes", benchmarkLandscapes},
                                                                       {"watching", benchmarkWatching},
                                                                       {"aftermath", benchmarkAftermath},
                                                                       {"flight", benchmarkFlight}}};
    const QGuiApplication application(argc, argv);
    constexpr int threads = 2;
    fmt::print("Corbel runs on {} threads and each peer on 1, unless a row gives its threads.\n", threads);
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const std::string_view name : wanted) {
        if (std::ranges::none_of(suites, [&](const auto& suite) { return suite.first == name; })) {
            fmt::print(stderr, "there is no benchmark {}; docs/performance.md lists them\n", name);
            return 2;
        }
    }
    for (const auto& [name, run] : suites) {
        if (wanted.empty() || std::ranges::find(wanted, name) != wanted.end()) {
            fmt::print("{}\n", name);
            // Memory that earlier parts have freed would hide this one's growth.
            malloc_trim(0);
            corbel::withThreads(threads, run);
        }
    }
    return missedAny ? 1 : 0;
}
