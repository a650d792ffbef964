#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace corbel::bench {

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The medians of two measurements taken in turns, so that both meet the same noise.
template <class First, class Second>
std::pair<double, double> mediansOf(int rounds, const First& first, const Second& second) {
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (int round = 0; round < rounds; ++round) {
        firsts.push_back(first());
        seconds.push_back(second());
    }
    return {median(firsts), median(seconds)};
}

/// The most memory that the real program holds while it runs this command.
double peakBytesOf(const std::vector<std::string>& arguments);

double residentMebibytes();
/// What malloc has handed out and not got back.
double heapMebibytes();

/// Each prints a line. A missed target makes the program's exit status 1.
void figure(std::string_view name, double value, std::string_view unit);
void atMost(std::string_view name, double value, double target, std::string_view unit);
void atLeast(std::string_view name, double value, double target, std::string_view unit);

void benchmarkCollapses();
void benchmarkLargePile();
void benchmarkTown();
void benchmarkShaking();
void benchmarkEditing();
void benchmarkThings();
void benchmarkParts();
void benchmarkLamps();
void benchmarkFiles();
void benchmarkImports();
void benchmarkIfc();
void benchmarkRuntime();
void benchmarkGrowth();
void benchmarkLoads();
void benchmarkRealTime();
void benchmarkHighrises();
void benchmarkScaling();
void benchmarkLargeLoads();
void benchmarkPlay();
void benchmarkTuning();
void benchmarkHistory();
void benchmarkTerrain();
void benchmarkBlockMesher();
void benchmarkFlight();
void benchmarkDrawing();
void benchmarkLandscapes();
void benchmarkWatching();
void benchmarkAftermath();

} // namespace corbel::bench
