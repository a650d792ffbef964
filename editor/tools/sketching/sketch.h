#pragma once

#include "editor/document/session.h"
#include "editor/tools/mirror_plane.h"
#include "editor/tools/preview.h"
#include "engine/edits/shapes/forms.h"

namespace corbel {

/// A shape as it was dragged. The edit is worked out from it anew whenever one of its measures changes.
struct Sketch {
    enum class Purpose : std::uint8_t { Build, Erase, Window, Door };

    Purpose purpose = Purpose::Build;
    FormSpec spec; ///< an opening grows into its wall
    std::optional<MirrorPlane> mirror;

    /// With their reflections.
    [[nodiscard]] Result<std::vector<BlockRun>> runsIn(const Level& level, Session& session) const;
    [[nodiscard]] Result<BlockEdit> editOf(const Level& level, Session& session) const;
    /// For the undo step.
    [[nodiscard]] std::string nameOf(const BlockEdit& edit) const;
    /// What it would do to `level`, or why it cannot.
    [[nodiscard]] Preview previewIn(const Level& level, Session& session) const;
};

} // namespace corbel
