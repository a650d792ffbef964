#pragma once

#include "engine/blocks/shape.h"
#include "engine/core/progress.h"
#include "engine/io/formats/ifc/solid.h"

#include <functional>

namespace corbel {

/// Calls `visit(cell, shape)` for each fine cell that holds some of the solids, less their openings. One that a surface
/// passes through is cut by the one or two of their planes that fit it best. All lie on the positive side of the
/// origin.
void forEachCellOf(std::span<const ClosedMesh> solids, std::span<const ClosedMesh> openings, const Progress* progress,
                   const std::function<void(const Int3&, Shape)>& visit);

/// An end that reaches so little into a cell that no sample would see it is drawn out until one does. Otherwise light
/// would show between one wall and the next. The solids' thickness stays.
std::vector<ClosedMesh> withoutSlivers(std::vector<ClosedMesh> solids);

} // namespace corbel
