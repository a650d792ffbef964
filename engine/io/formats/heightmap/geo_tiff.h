#pragma once

#include "engine/io/formats/heightmap/elevation.h"
#include "engine/io/formats/heightmap/tiff_file.h"

namespace corbel {

/// By which GDAL marks samples without data.
constexpr ttag_t noDataTag = 42113;

/// Applies the tags of GeoTIFF 1.1 and of GDAL: it makes the samples metres, turns north to the top, and sets the
/// spacing on the ground. Returns whether the file tells of any of that, so that its samples are heights and not
/// shades.
bool readGeography(const TiffFile& file, Elevation& map, const ImportJob& job);

} // namespace corbel
