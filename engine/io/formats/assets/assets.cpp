#include "engine/io/formats/assets/assets.h"

#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"

#include <stb_image.h>

#include <set>

namespace corbel {

Result<Image> decodeImage(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8")) {
        return failure("", Text::tr("this is no PNG or JPEG image"));
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    int channels = 0;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) != 0 &&
        std::max(image.width, image.height) > limits::imageSide) {
        return failure("", Text::tr("at {0} x {1} pixels the image is over the limit of {2} a side", image.width,
                                    image.height, limits::imageSide));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4), stbi_image_free);
    if (!pixels) {
        return failure("", Text::tr("the image is damaged"));
    }
    image.pixels.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
    return image;
}

Result<Image> loadImage(const std::filesystem::path& path) {
    return readFile(path).and_then(decodeImage).map_error([&](Problem problem) {
        problem.file = path;
        return problem;
    });
}

Result<std::string> readCompanion(const std::filesystem::path& folder, std::string name) {
    // Models from Windows have its separators, and often the whole path on their maker's disk.
    std::ranges::replace(name, '\\', '/');
    for (const std::filesystem::path& path : {folder / name, folder / std::filesystem::path(name).filename()}) {
        if (std::error_code missing; is_regular_file(path, missing)) {
            return readFile(path);
        }
    }
    return failure("", Text::tr("there is no such file beside the model"), ProblemKind::Io);
}

void requireTriangles(std::size_t count) {
    if (count > limits::meshTriangles) {
        throw ReadError("", Text::tr("the mesh is over the limit of {0} triangles", limits::meshTriangles));
    }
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
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() == EntityKind::Prop) {
            attempt(
                entity.text("mesh"),
                Text::tr("the prop {0} at [{1}, {2}, {3}]", quote(entity.name), entity.at.x, entity.at.y, entity.at.z),
                loadPropMesh);
        }
    });
    return warnings;
}

} // namespace corbel
