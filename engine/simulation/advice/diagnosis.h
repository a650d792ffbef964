#pragma once

#include "engine/simulation/advice/finding.h"
#include "engine/simulation/loads/load_survey.h"

namespace corbel {

/// An anchored structure with its displacements, in which to ask why a joint is overloaded.
class Diagnosis {
public:
    /// `building` is one of the survey's, and has loads. Both must outlive it.
    Diagnosis(const LoadSurvey& survey, const StructureLoad& building, GroundField& ground);

    /// Of the joint nearest to a place, without remedies. It takes one more solve, and throws if it is cancelled.
    LoadFinding explain(const Vec3& at, double load, bool buckles, const Progress* progress);
    /// The block beside that joint, on the side of the weight.
    [[nodiscard]] const Block& failingBlock() const { return failing_; }
    [[nodiscard]] bool has(const Block& block) const { return graph_.index.at(block.cell) != BlockIndex::none; }
    /// How far one of its blocks has sunk.
    [[nodiscard]] double sagOf(const Block& block) const {
        return -displacements_[graph_.index.at(block.cell)].along.y;
    }

private:
    [[nodiscard]] Wrench forceIn(const Joint& joint) const { return graph_.forceIn(joint, displacements_); }
    [[nodiscard]] std::vector<Twist> influenceOn(const Joint& joint, bool buckles, const Progress* progress);
    /// Returns the block on which the weight that counts most lies.
    std::uint32_t weigh(std::span<const Twist> influence, LoadFinding& finding) const;
    [[nodiscard]] FailureMode modeOf(const Joint& joint) const;
    [[nodiscard]] bool tipsOver(const Joint& joint) const;

    const LoadCase& subject_;
    Structure graph_;
    std::span<const Twist> displacements_;
    Block failing_{};
};

/// In metres along each axis of its part: how far the blocks go on in a row through this one, up to a few metres.
Vec3 runThrough(const Block& block, const BlockGrid& blocks);

} // namespace corbel
