#pragma once

#include "engine/io/formats/importing/import_job.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// Makes blocks of a mesh. `up` is its format's upward axis, and `warnings` are its reader's. Throws a ReadError.
Imported importMesh(PropMesh mesh, UpAxis up, std::vector<std::string> warnings, const ImportJob& job);

} // namespace corbel
