#pragma once

#include "engine/simulation/rule_set.h"
#include "engine/simulation/rules/structural_settings.h"

namespace corbel {

/// The joints of standing buildings have loads and crack, and pieces shatter when they are hit hard.
class StructuralRules final : public RuleSet {
public:
    [[nodiscard]] const RuleSettings& settings() const override { return settings_; }
    [[nodiscard]] bool hasLoads() const override { return true; }

    [[nodiscard]] std::vector<Block> overloadedAtStart(const SimulationState& state, const MaterialTable& materials,
                                                       StaticWorld& staticWorld, Progress* progress) const override;
    bool solveLoads(Demolition& demolition) const override;

    void piecesRested(const std::vector<PieceId>& ids, Demolition& demolition) const override;
    void piecesStruck(const std::vector<PieceImpact>& impacts, Demolition& demolition) const override;

private:
    StructuralSettings settings_;
};

} // namespace corbel
