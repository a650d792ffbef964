#pragma once

#include "engine/simulation/advice/diagnosis.h"

namespace corbel {

/// Tries posts, more thickness and other materials on the part that fails, each in a solve of its own. Returns the
/// least change of each kind that cures it, or else that clearly helps. `place` holds the overloaded joints.
std::vector<Remedy> remediesFor(const LoadFinding& finding, const Box& place, const Diagnosis& diagnosis,
                                const LoadSurvey& survey, const Level& level, StaticWorld& staticWorld,
                                Progress* progress);

} // namespace corbel
