#pragma once

#include "engine/io/formats/importing/import_job.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// In degrees, within 45 of 0: how far most of a mesh's walls are turned about y. It is 0 if they share no angle.
double yawOfWalls(const PropMesh& mesh);

/// The largest size of block, up to 0.5 m, at which its walls keep their thickness and its openings stay open. A unit
/// of the mesh is `scale` metres.
double blockSizeFor(const PropMesh& mesh, const Box& bounds, double scale);

} // namespace corbel
