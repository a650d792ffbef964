#pragma once

#include "engine/io/formats/importing/import_job.h"
#include "engine/io/formats/importing/solids.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// The one whose corners start at this one of the mesh's indices.
inline Triangle triangleAt(const PropMesh& mesh, std::size_t first) {
    const auto cornerAt = [&](std::size_t index) { return Vec3(mesh.vertices[mesh.indices[index]].position); };
    return {cornerAt(first), cornerAt(first + 1), cornerAt(first + 2)};
}

double surfaceOf(const PropMesh& mesh);

/// The bounds of a mesh without its specks: what lies apart from the rest, and has next to none of the surface.
Box boundsWithoutSpecks(const PropMesh& mesh);

/// Takes out the triangles that reach outside `room`, and returns how many those were.
std::size_t dropOutside(const Box& room, PropMesh& mesh);

/// The axis along which the part of a mesh in `bounds` looks most like a building. `usual` has the benefit of the
/// doubt.
UpAxis upAxisByShape(const PropMesh& mesh, const Box& bounds, UpAxis usual);

} // namespace corbel
