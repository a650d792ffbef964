#pragma once

#include "engine/simulation/advice/finding.h"
#include "engine/simulation/loads/load_survey.h"

namespace corbel {

/// Why the worst places of a level are overloaded, and what would help. `survey` has that level's resting loads. It
/// explains up to `mostFindings`, and fewer in large buildings, which get no remedies either. It throws if it is
/// cancelled.
std::vector<LoadFinding> findingsOf(const Level& level, const LoadSurvey& survey, Progress* progress = nullptr);

constexpr std::size_t mostFindings = 12;
constexpr std::int64_t mostBlocksForRemedies = 30'000;

/// How a window shows a material's name.
using MaterialNamer = std::function<std::string(MaterialId)>;

/// What fails, how, by how much and under whose weight.
std::string sentenceOf(const LoadFinding& finding, const Level& level, const MaterialNamer& nameOf);
std::string sentenceOf(const Remedy& remedy, const MaterialNamer& nameOf);

} // namespace corbel
