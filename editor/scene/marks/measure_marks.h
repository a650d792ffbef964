#pragma once

#include "editor/scene/picture.h"
#include "editor/tools/preview.h"

/// What helps to build to measure.
namespace corbel {

/// The lengths of what is measured, its grips, the ruler, curves, and the figure for scale. With `showsFigure`, that
/// also stands beside whatever is measured.
void addMeasures(const Preview& preview, bool showsFigure, Picture& picture);

/// In perspective, a patch of the working plane and the axes at the origin. In a drafting view, the whole plane.
void addWorkingGrid(const std::optional<Preview::Grid>& grid, Picture& picture);

} // namespace corbel
