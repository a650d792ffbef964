#pragma once

#include "engine/core/error.h"
#include "engine/report/trace_difference.h"
#include "engine/simulation/state/simulation_state.h"

#include <filesystem>
#include <fstream>

namespace corbel {

/// Compares the frames of a run, from 0, with the lines of a trace, until the first that differs.
class TraceComparison {
public:
    explicit TraceComparison(std::filesystem::path path);

    void compare(const SimulationState& state);
    /// For a run that should be as long as the trace.
    void requireEnd();

    /// A problem if the trace could not be read.
    [[nodiscard]] const Result<std::optional<TraceDifference>>& result() const { return result_; }

private:
    [[nodiscard]] bool isDecided() const { return !result_ || result_->has_value(); }
    /// Skips blank lines.
    std::optional<std::string> nextLine();

    std::filesystem::path path_;
    std::ifstream file_;
    int lineNumber_ = 0;
    int nextFrame_ = 0;
    Result<std::optional<TraceDifference>> result_;
};

} // namespace corbel
