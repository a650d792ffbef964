#pragma once

#include "engine/terrain/sample_grid.h"

#include <functional>

namespace corbel::bench {

/// Copies the samples into a narrow-band level set. The function that it returns meshes that with volumeToMesh, and
/// returns how many triangles it made.
std::function<std::size_t()> openVdbMesher(const SampleGrid& samples);

} // namespace corbel::bench
