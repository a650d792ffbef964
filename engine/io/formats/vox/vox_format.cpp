#include "engine/core/text.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/vox/vox_export.h"
#include "engine/io/formats/vox/vox_import.h"

namespace corbel {
namespace {

Result<ExportedFile> writeVox(const Level& level, const BakedRun& /*run*/, const ExportSettings& /*settings*/,
                              Progress& /*progress*/) {
    return voxOf(level).map([&](std::string bytes) {
        ExportedFile file{std::move(bytes)};
        for (std::string& loss : lostInVox(level)) {
            file.warnings.push_back({.cause = std::move(loss)});
        }
        return file;
    });
}

} // namespace

FileFormat voxFormat() {
    return {.name = Text::tr("MagicaVoxel"),
            .extensions = {".vox"},
            .signatures = {"VOX "},
            .read = importVox,
            .write = writeVox};
}

} // namespace corbel
