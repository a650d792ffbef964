#include "engine/io/formats/assets/assets.h"

#include "engine/io/base/files.h"
#include "engine/io/base/input_log.h"
#include "engine/io/base/read_error.h"
#include "engine/io/native/native_file.h"

#include <set>

namespace corbel {

Result<Image> loadImage(const std::filesystem::path& path) {
    return readFile(path).and_then(decodeImage).map_error([&](Problem problem) {
        problem.file = path;
        return problem;
    });
}

Result<PropMesh> loadPropMesh(const std::filesystem::path& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        std::vector<std::string> warnings;
        return catchReadError(path, [&] { return parseGltf(bytes, path.parent_path(), warnings); });
    });
}

std::vector<Problem> assetWarnings(const Level& level, const std::string& file) {
    std::vector<Problem> warnings;
    std::set<std::string> tried;
    const auto attempt = [&](const std::string& path, const std::string& place, const auto& load) {
        if (path.empty() || !tried.insert(path).second) {
            return;
        }
        if (const auto loaded = load(path); !loaded) {
            warnings.push_back({file, place, Text::tr("{0}; a stand-in is shown", loaded.error().text())});
        }
    };
    for (std::size_t index = 0; index < level.materials.own().size(); ++index) {
        attempt(level.materials.own()[index].look.texture, fmt::format("materials[{}].texture", index), loadImage);
    }
    const auto attemptProp = [&](const Entity& entity) {
        if (entity.kind() == EntityKind::Prop) {
            attempt(
                entity.text("mesh"),
                Text::tr("the prop {0} at [{1}, {2}, {3}]", quote(entity.name), entity.at.x, entity.at.y, entity.at.z),
                loadPropMesh);
        }
    };
    level.entities.forEach([&](EntityId, const Entity& entity) { attemptProp(entity); });
    level.prefabs.forEach(
        [&](PrefabId, const Prefab& prefab) { std::ranges::for_each(prefab.own.entities, attemptProp); });
    return warnings;
}

std::optional<std::string> objectionToReplacing(const std::filesystem::path& output, const Level& level) {
    if (std::error_code missing; !exists(output, missing)) {
        return std::nullopt;
    }
    const InputLog inputs;
    assetWarnings(level, "");
    level.prefabs.forEach([](PrefabId, const Prefab& prefab) {
        if (!prefab.file.empty()) {
            std::ignore = loadLevelOrBuilding(prefab.file);
        }
    });
    if (const GeneratorSettings& terrain = level.terrain.settings(); terrain.heightmap) {
        InputLog::note(terrain.file);
    }
    return InputLog::objectionTo(output);
}

} // namespace corbel
