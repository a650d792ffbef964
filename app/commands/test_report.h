#pragma once

#include "engine/core/error.h"
#include "engine/simulation/testing/expectations.h"

namespace corbel {

struct VariedResults {
    struct Failure {
        int run;
        std::vector<UnmetExpectation> unmet;
    };

    int runs = 0;
    std::vector<Failure> failures;
};

struct ScenarioResult {
    std::string level;
    std::string name;
    double seconds = 0;
    std::vector<UnmetExpectation> unmet;
    std::vector<Problem> warnings;
    std::optional<VariedResults> varied;
    bool isScenario = true;                ///< or else a challenge that has none
    std::vector<UnmetExpectation> updated; ///< what `--update` rewrote

    [[nodiscard]] bool passed() const { return unmet.empty() && (!varied || varied->failures.empty()); }
};

/// A line for a scenario that passed. For one that failed, what was expected, what came, and how to look at it.
std::string resultText(const ScenarioResult& result);
std::string resultsJson(std::span<const ScenarioResult> results);
/// Of a scenario that failed.
std::string failureText(const ScenarioResult& result);

std::size_t countFailed(std::span<const ScenarioResult> results);

} // namespace corbel
