#pragma once

#include "app/commands/commands.h"
#include "app/commands/test_report.h"

namespace corbel {

/// Runs the command's share of the levels' scenarios, and prints each result as it comes, in order. With `--update` it
/// changes the levels' expectations.
std::vector<ScenarioResult> runScenarios(const TestCommand& command, std::vector<Level>& levels);

} // namespace corbel
