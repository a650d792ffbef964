#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/io/native/level_reader.h"
#include "engine/simulation/state/simulation_state.h"

#include <thread>

namespace corbel {

void printReport(std::string_view text);
/// Fails if any report could not be written, as on a full disk.
Result<void> checkReports();
void printWarning(const Problem& problem);
void printError(const Problem& problem);

/// While it lives, shows how far long work has come, if standard error is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);
    Progress& progress() { return progress_; }

private:
    Progress progress_;
    std::jthread printer_;
};

/// Loads a level with progress, and prints its warnings.
Result<Level> openLevel(const std::string& path);
Result<LoadedLevel> openLevelOrBuilding(const std::string& path);
Result<void> writeLevel(const Level& level, const std::string& path);

} // namespace corbel
