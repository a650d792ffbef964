#pragma once

#include "engine/simulation/rules/physical/contact_loads.h"
#include "engine/simulation/rules/physical/physical_settings.h"

namespace corbel {

/// Every joint, standing or loose, carries what reaches it, and fails when that is too much.
class PhysicalRules final : public RuleSet {
public:
    [[nodiscard]] const RuleSettings& settings() const override { return settings_; }
    [[nodiscard]] bool hasLoads() const override { return true; }
    [[nodiscard]] bool keepsCracks() const override { return true; }

    [[nodiscard]] std::vector<Block> overloadedAtStart(const SimulationState& state, const MaterialTable& materials,
                                                       StaticWorld& staticWorld, Progress* progress) const override;
    bool solveLoads(Demolition& demolition) const override;
    void noteWeights(Demolition& demolition) const override;
    void movePieces(Demolition& demolition) const override;

    void piecesRested(const std::vector<PieceId>& /*ids*/, Demolition& /*demolition*/) const override {}
    void piecesStruck(const std::vector<PieceImpact>& impacts, Demolition& demolition) const override;

private:
    void stepAndStrike(Demolition& demolition) const;
    void keepStep(const StepOutcome& outcome, const LiveLinks& links, const StepContacts& step,
                  Demolition& demolition) const;
    PhysicalSettings settings_;
};

} // namespace corbel
