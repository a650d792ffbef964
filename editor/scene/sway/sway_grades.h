#pragma once

#include "engine/runtime/aftermath/load_envelope.h"
#include "engine/simulation/loads/load_survey.h"

namespace corbel {

/// Sorts the standing blocks into a load survey's grades, by what a quake or the wind puts on them. A change costs
/// only the blocks whose grades change.
class SwayGrades {
public:
    using Grades = std::array<BlockGrid, LoadSurvey::unsolvedGrade + 1>;

    /// By their present loads, or with `byWorst` by the worst that they have met.
    const Grades& update(const LoadEnvelope& envelope, bool byWorst, const BlockGrid& standing);

private:
    static constexpr std::uint8_t ungraded = 0xff;

    void regrade(const Block& block, std::uint8_t& grade, std::uint8_t next);

    Grades grades_;
    std::map<std::shared_ptr<const ModelledStructure>, std::vector<std::uint8_t>> ofBlocks_;
};

} // namespace corbel
