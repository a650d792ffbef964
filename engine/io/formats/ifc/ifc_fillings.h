#pragma once

#include "engine/io/formats/ifc/solid.h"
#include "engine/level/level.h"

namespace corbel {

/// A door or a window as one even sheet, which has its volume and fills its opening.
struct OpeningSheet {
    /// `opening` is empty if the file names none.
    OpeningSheet(std::span<const ClosedMesh> solids, std::span<const ClosedMesh> opening, double thinnest);

    [[nodiscard]] ClosedMesh sheet() const;
    /// Adds one or two leaves on hinges, as buildings like `door`. Returns false if no jamb would hold one.
    bool hang(const Building& door, MaterialId material, Level& level) const;

    Pose pose;
    Box box;     ///< in those axes
    int through; ///< the thin one of those
};

} // namespace corbel
