#pragma once

#include "engine/io/formats/importing/import_job.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// A mesh in its file's own axes.
struct MeshFile {
    PropMesh mesh;
    UpAxis up = UpAxis::Y;
    /// Whether the file says that `up` is up and that a unit is a metre. Else that is only the format's custom.
    bool statesAxes = false;
    std::vector<std::string> warnings;
};

/// Makes blocks of a mesh. Throws a ReadError.
Imported importMesh(MeshFile file, const ImportJob& job);

} // namespace corbel
