#pragma once

#include "editor/document/modes/mode.h"

namespace corbel {

class Session;

/// Shows the document's level, less what is hidden or sliced off, and changes it in undo steps.
class EditMode final : public Mode {
public:
    explicit EditMode(Session& session) : session_(session) {}

    /// What starts at or above this height in cells is hidden.
    [[nodiscard]] std::optional<int> slice() const { return slice_; }
    void setSlice(std::optional<int> slice) { slice_ = slice; }

    [[nodiscard]] ModeKind kind() const override { return ModeKind::Edit; }
    WorldView world() override;
    BlockGrid shownPartOf(const BlockGrid& blocks, ShownBlocks& cache) override;
    Level levelNow() override { return level(); }
    [[nodiscard]] bool isEditable(const Block& block) const override;
    void eraseLoose(const RayHit& aim) override;

private:
    [[nodiscard]] const Level& level() const;

    Session& session_;
    Ties ties_;
    std::optional<int> slice_;
    ShownBlocks shown_;
    Level rubbleSource_; ///< what `rubble_` was made from
    PieceSet rubble_;
};

} // namespace corbel
