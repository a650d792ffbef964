#pragma once

#include "engine/edits/forms/drawing.h"

namespace corbel {

/// The blocks that a building's forms give by themselves, each with the form that it is of. None are in bundles.
class FormReplay {
public:
    FormReplay(const FormList& forms, BuildingId building, GroundField& ground);

    /// The one that takes this cell, as the building would have it.
    [[nodiscard]] std::optional<Block> at(const Cell& cell) const;
    /// Whether it has this block, or for a beam's segment that beam.
    [[nodiscard]] bool has(const Block& block) const;
    /// Those that `other` has not.
    [[nodiscard]] std::vector<Block> without(const FormReplay& other) const;
    [[nodiscard]] std::vector<Block> inTheWayOf(const BlockGrid& blocks) const;
    /// The form that has made a block of the building, or the one in whose place it lies.
    [[nodiscard]] std::optional<std::size_t> formOf(const Block& block) const;
    /// Why a form has changed nothing, if that is so.
    [[nodiscard]] const std::optional<std::string>& faultOf(std::size_t form) const { return faults_[form]; }
    /// For each form, whether `standing` still has any of its blocks. An opening or a gap counts while it cuts any.
    [[nodiscard]] std::vector<bool> formsLeftIn(const BlockGrid& standing) const;

private:
    [[nodiscard]] Block untagged(Block block) const;

    BuildingId building_;
    BlockGrid blocks_; ///< each has the place of its form, from 1, as its note
    std::vector<bool> cuts_;
    std::vector<std::optional<std::string>> faults_;
};

/// The segment that lies as this one does. A beam that was turned has its ends only to the millionth.
std::optional<Block> segmentLike(const Block& segment, const BlockGrid& blocks);

} // namespace corbel
