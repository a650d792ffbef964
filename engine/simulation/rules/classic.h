#pragma once

#include "engine/simulation/rule_set.h"

namespace corbel {

/// One join holds any weight, and only blasts and actions break a piece. So there is nothing to add to a step.
class ClassicRules final : public RuleSet {
public:
    [[nodiscard]] const RuleSettings& settings() const override { return settings_; }
    [[nodiscard]] bool hasLoads() const override { return false; }

    [[nodiscard]] std::vector<Block> overloadedAtStart(const SimulationState& /*state*/,
                                                       const MaterialTable& /*materials*/, StaticWorld& /*staticWorld*/,
                                                       Progress* /*progress*/) const override {
        return {};
    }
    bool solveLoads(Demolition& /*demolition*/) const override { return false; }

    void piecesRested(const std::vector<PieceId>& /*ids*/, Demolition& /*demolition*/) const override {}
    void piecesStruck(const std::vector<PieceImpact>& /*impacts*/, Demolition& /*demolition*/) const override {}

private:
    RuleSettings settings_;
};

} // namespace corbel
