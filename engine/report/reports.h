#pragma once

#include "engine/io/json/json_text.h"
#include "engine/report/trace_difference.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/conditions/census.h"
#include "engine/simulation/runs/sway_peaks.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// How long the steps in which something moved took, in milliseconds. The caller has the clock.
struct StepTimes {
    double mean = 0;
    double p99 = 0;
    double max = 0;

    static StepTimes of(std::vector<double> milliseconds);
};

std::string checkJson(const LevelCheck& check);
std::string tooLargeText(const std::string& building);
std::string checkText(const LevelCheck& check);

JsonLine addBuildingCounts(JsonLine line, const BuildingCounts& counts);

/// `against` is null if the run was not compared with a trace. `stages` has one for each StepStage, or none.
std::string simulationJson(const SimulationState& state, const Level& level, const StepTimes& times,
                           const std::optional<TraceDifference>* against = nullptr,
                           std::span<const StepTimes> stages = {}, const SwayPeaks& sway = {});
std::string differenceText(const std::optional<TraceDifference>& difference);
std::string simulationText(const SimulationState& state, const StepTimes& times,
                           std::span<const StepTimes> stages = {});
/// Empty for a level without a challenge.
std::string scoreText(const SimulationState& state, const Level& level);

/// One line of a trace, with its line break.
std::string traceLine(const SimulationState& state);

} // namespace corbel
