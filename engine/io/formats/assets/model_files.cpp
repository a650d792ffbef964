#include "engine/io/formats/assets/model_files.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/looks/images.h"

#include <webp/decode.h>

namespace corbel {
namespace {

namespace fs = std::filesystem;

/// Models from Windows and macOS do not mind the letter case of their files.
std::optional<fs::path> inAnyCase(fs::path found, const fs::path& name) {
    std::error_code missing;
    for (const fs::path& step : name) {
        const fs::path folder = std::exchange(found, found / step);
        const std::string wanted = foldName(step.string());
        for (auto entry = exists(found, missing) ? fs::directory_iterator() : fs::directory_iterator(folder, missing);
             entry != fs::directory_iterator(); entry.increment(missing)) {
            found = foldName(entry->path().filename().string()) == wanted ? entry->path() : found;
        }
    }
    return is_regular_file(found, missing) ? std::optional(found) : std::nullopt;
}

Result<Image> decodeWebP(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    Image image;
    if (WebPGetInfo(data, bytes.size(), &image.width, &image.height) == 0) {
        return failure("", Text::tr("the image is damaged"));
    }
    return checkImageSize(image).and_then([&]() -> Result<Image> {
        image.pixels.resize(std::size_t{4} * image.width * image.height);
        if (WebPDecodeRGBAInto(data, bytes.size(), image.pixels.data(), image.pixels.size(), 4 * image.width) ==
            nullptr) {
            return failure("", Text::tr("the image is damaged"));
        }
        return std::move(image);
    });
}

} // namespace

Result<std::string> readCompanion(const fs::path& folder, std::string name) {
    // Models from Windows have its separators, and often the whole path on their maker's disk.
    std::ranges::replace(name, '\\', '/');
    const fs::path bare = fs::path(name).filename();
    // The last three are where Blender, Sketchfab and Gazebo put textures.
    for (const fs::path& place :
         {fs::path(name), bare, "textures" / bare, "../textures" / bare, "../materials/textures" / bare}) {
        if (const std::optional<fs::path> path = inAnyCase(folder.empty() ? "." : folder, place)) {
            return readFile(*path);
        }
    }
    return failure("", Text::tr("there is no such file beside the model"), ProblemKind::Io);
}

std::shared_ptr<const Image> ModelImages::named(const std::string& name) {
    return name.empty() ? nullptr : named(name, [&] { return readCompanion(folder_, name); });
}

std::shared_ptr<const Image> ModelImages::named(const std::string& name,
                                                const std::function<Result<std::string>()>& read) {
    return kept(name, [&] {
        return read().and_then([](const std::string& bytes) {
            return bytes.starts_with("RIFF") ? decodeWebP(bytes) : decodeImage(bytes);
        });
    });
}

std::shared_ptr<const Image> ModelImages::kept(const std::string& name, const std::function<Result<Image>()>& make) {
    const auto [known, isNew] = known_.try_emplace(name);
    if (!isNew) {
        return known->second;
    }
    Result<Image> image =
        bytes_ <= limits::textureBytes
            ? make()
            : failure("", Text::tr("the model's textures are over the limit of {0} MiB", limits::textureBytes >> 20));
    if (image) {
        bytes_ += image->pixels.size();
        known->second = std::make_shared<Image>(std::move(*image));
    } else {
        warnings_.push_back(Text::tr("the texture {0} is left out: {1}", quote(name), image.error().cause));
    }
    return known->second;
}

} // namespace corbel
