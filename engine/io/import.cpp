#include "engine/io/import.h"

#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/heightmap_reader.h"

namespace corbel {
namespace {

std::string extensionOf(const std::filesystem::path& path) {
    return foldName(path.extension().string());
}

bool namesHeightmap(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".png" || extension == ".r16" || extension == ".raw";
}

Level levelOn(Heightmap heightmap, const std::filesystem::path& path) {
    Level level;
    level.terrain = Terrain({.kind = GeneratorKind::Heightmap,
                             .file = std::filesystem::absolute(path).lexically_normal(),
                             .heightmap = std::make_shared<Heightmap>(std::move(heightmap))});
    level.spawn = Spawn{{0, std::ceil(level.terrain.generator().column(0, 0).height), 0}};
    return level;
}

} // namespace

bool isImportable(const std::filesystem::path& path) {
    return extensionOf(path) == ".vox" || namesHeightmap(path);
}

Result<Level> importFile(const std::filesystem::path& path, const ImportOptions& options, Progress* progress) {
    return readFile(path).and_then([&](const std::string& bytes) -> Result<Level> {
        if (namesHeightmap(path) || bytes.starts_with("\x89PNG")) {
            return parseHeightmap(bytes, path).map([&](Heightmap heightmap) {
                return levelOn(std::move(heightmap), path);
            });
        }
        return importVox(bytes, path, options, progress);
    });
}

} // namespace corbel
