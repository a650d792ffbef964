#include "engine/io/formats/file_format.h"
#include "engine/io/formats/heightmap/elevation.h"
#include "engine/io/native/heightmap_reader.h"

namespace corbel {

FileFormat pngHeightmapFormat() {
    return {.name = Text::tr("Heightmap"),
            .extensions = {".png"},
            .signatures = {"\x89PNG"},
            .read = [](const ImportJob& job) { return importInPlace(readPngHeightmap(job.bytes), job); },
            .contents = Contents::Heights};
}

} // namespace corbel
