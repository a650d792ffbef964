#pragma once

#include "editor/document/session.h"
#include "editor/tools/mirror_plane.h"
#include "editor/tools/preview.h"
#include "engine/edits/shapes/forms.h"

namespace corbel {

/// A shape as it was dragged. The edit is worked out from it anew whenever one of its measures changes.
struct Sketch {
    FormRecord form;
    std::optional<MirrorPlane> mirror;

    /// It is kept in the record of its building, as is its reflection.
    [[nodiscard]] Result<BlockEdit> editOf(const Level& level, Session& session) const;
    /// For the undo step.
    [[nodiscard]] std::string nameOf(const BlockEdit& edit) const;
    /// What it would do to `level`, or why it cannot.
    [[nodiscard]] Preview previewIn(const Level& level, Session& session) const;
};

} // namespace corbel
