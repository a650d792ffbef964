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
    const auto levelOnIt = [&](Heightmap heightmap) { return levelOn(std::move(heightmap), path); };
    if (namesHeightmap(path)) {
        return loadHeightmap(path).map(levelOnIt);
    }
    return readFile(path).and_then([&](const std::string& bytes) {
        return bytes.starts_with("\x89PNG") ? parseHeightmap(bytes, path).map(levelOnIt)
                                            : importVox(bytes, path, options, progress);
    });
}

} // namespace corbel
