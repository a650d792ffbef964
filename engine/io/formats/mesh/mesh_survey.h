#pragma once

#include "engine/io/formats/importing/import_job.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

double surfaceOf(const PropMesh& mesh);

/// The bounds of a mesh without its specks: what lies apart from the rest, and has next to none of the surface.
Box boundsWithoutSpecks(const PropMesh& mesh);

/// Takes out the triangles that reach outside `room`, and returns how many those were.
std::size_t dropOutside(const Box& room, PropMesh& mesh);

/// The axis along which the part of a mesh in `bounds` looks most like a building. `usual` has the benefit of the
/// doubt.
UpAxis upAxisByShape(const PropMesh& mesh, const Box& bounds, UpAxis usual);

} // namespace corbel
