#include "engine/io/formats/mesh/mtl_reader.h"

#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/assets/model_files.h"
#include "engine/io/formats/mesh/text_lines.h"

#include <sstream>

namespace corbel {
namespace {

struct MtlTexture {
    std::string name;
    glm::dvec2 offset{0};
    glm::dvec2 scale{1};
    bool isClamped = false;
};

struct MtlMaterial {
    Vec3 color{1};
    Vec3 emission{0};
    std::optional<double> opacity;
    MtlTexture texture;
    std::string mask;
    bool hasGlowTexture = false;
};

MtlTexture textureOn(const TextLines& line) {
    constexpr std::array<std::string_view, 10> withOneValue{"-blendu", "-blendv", "-bm",      "-boost", "-cc",
                                                            "-clamp",  "-texres", "-imfchan", "-type",  "-colorspace"};
    const std::span words = line.words();
    MtlTexture texture;
    std::size_t next = 0;
    while (next + 2 < words.size()) {
        const std::string option = foldName(words[next]);
        if (findName(option, withOneValue)) {
            texture.isClamped = option == "-clamp" ? foldName(words[next + 1]) == "on" : texture.isClamped;
            next += 2;
            continue;
        }
        if (option != "-o" && option != "-s" && option != "-t" && option != "-mm") {
            break;
        }
        // These take one to three numbers, and the last word is always the name.
        Vec3 values(option == "-s" ? 1 : 0);
        ++next;
        for (int axis = 0; axis < (option == "-mm" ? 2 : 3) && next + 1 < words.size() && line.number(next); ++axis) {
            values[axis] = line.number(next++).value_or(0);
        }
        texture.offset = option == "-o" ? glm::dvec2(values) : texture.offset;
        texture.scale = option == "-s" ? glm::dvec2(values) : texture.scale;
    }
    texture.name = line.from(next);
    return texture;
}

double numberOn(const TextLines& line, std::size_t word) {
    const std::optional<double> value = line.number(word);
    if (!value) {
        line.refuse(Text::tr("{0} needs a number", quote(line.keyword())));
    }
    return *value;
}

/// One number stands for all three channels. A spectrum is not read.
Vec3 colorOn(const TextLines& line, const Vec3& absent) {
    const std::string kind = foldName(line.words().empty() ? "" : line.words()[0]);
    if (kind == "spectral" || kind == "xyz") {
        return absent;
    }
    return line.words().size() == 1 ? Vec3(numberOn(line, 0))
                                    : Vec3{numberOn(line, 0), numberOn(line, 1), numberOn(line, 2)};
}

void readMtlLine(const TextLines& line, MtlMaterial& material) {
    const std::string& keyword = line.keyword();
    if (keyword == "kd") {
        material.color = colorOn(line, material.color);
    } else if (keyword == "ke") {
        material.emission = colorOn(line, material.emission);
    } else if (keyword == "d") {
        material.opacity = numberOn(line, line.from(0).starts_with("-halo") ? 1 : 0);
    } else if (keyword == "tr") {
        material.opacity = material.opacity.value_or(1 - numberOn(line, 0));
    } else if (keyword == "map_kd") {
        material.texture = textureOn(line);
    } else if (keyword == "map_d") {
        material.mask = textureOn(line).name;
    } else if (keyword == "map_ke") {
        material.hasGlowTexture = true;
    }
}

/// A mask without an alpha of its own is read by its shade.
Image masked(const Image* colors, const Image& mask) {
    Image image = colors != nullptr
                      ? *colors
                      : Image{mask.width, mask.height, std::vector<std::uint8_t>(mask.pixels.size(), 255)};
    std::size_t channel = 0;
    for (std::size_t alpha = 3; alpha < mask.pixels.size() && channel == 0; alpha += 4) {
        channel = mask.pixels[alpha] < 255 ? 3 : 0;
    }
    for (std::size_t row = 0; std::cmp_less(row, image.height); ++row) {
        for (std::size_t column = 0; std::cmp_less(column, image.width); ++column) {
            const std::size_t source =
                row * mask.height / image.height * mask.width + column * mask.width / image.width;
            image.pixels[4 * (row * image.width + column) + 3] = mask.pixels[4 * source + channel];
        }
    }
    return image;
}

class MtlReader {
public:
    MtlReader(const std::filesystem::path& folder, std::vector<std::string>& warnings)
        : folder_(folder), warnings_(warnings), images_(folder, warnings) {}

    /// The format has several names on a line, but programs write one name with spaces in it too.
    void readLibraries(const std::string& line) {
        std::istringstream words(line);
        const bool isOneName = readCompanion(folder_, line).has_value();
        for (const std::string& name :
             isOneName ? std::vector{line} : std::vector<std::string>{std::istream_iterator<std::string>(words), {}}) {
            const Result<std::string> bytes = readCompanion(folder_, name);
            if (!bytes) {
                isAnyMissing_ = true;
                warnings_.push_back(
                    Text::tr("the materials of {0} are left out: {1}", quote(name), bytes.error().cause));
            } else if (const Result<bool> read = catchReadError(name, [&] { return readLibrary(decodeText(*bytes)); });
                       !read) {
                throw ReadError("", validText(read.error().text()));
            }
        }
    }

    SceneLook lookOf(const std::string& name) {
        const auto found = materials_.find(name);
        if (found == materials_.end() && !materials_.empty() && !std::exchange(isAnyMissing_, true)) {
            warnings_.push_back(Text::tr("the material {0} is in none of the model's libraries", quote(name)));
        }
        const MtlMaterial material = found != materials_.end() ? found->second : MtlMaterial();
        const MtlTexture& texture = material.texture;
        SceneLook look{.onImage{{texture.scale.x, 0, 0}, {0, texture.scale.y, 0}, Vec3(texture.offset, 1)}};
        PropMesh::Part& part = look.part;
        part.material = validText(name);
        part.image = images_.named(texture.name);
        part.wraps.fill(texture.isClamped ? PropMesh::Wrap::Clamp : PropMesh::Wrap::Repeat);
        part.opacity = static_cast<float>(material.opacity.value_or(1));
        part.glow = material.hasGlowTexture ? 0 : static_cast<float>(material.emission[largestAxis(material.emission)]);
        look.color = part.image ? Vec3(1) : material.color;
        if (const std::shared_ptr<const Image> mask = images_.named(material.mask)) {
            part.alpha = PropMesh::Alpha::Mask;
            part.image =
                images_.kept(texture.name + '\n' + material.mask, [&] { return masked(part.image.get(), *mask); });
        }
        return look;
    }

private:
    bool readLibrary(const std::string& text) {
        MtlMaterial* material = nullptr;
        for (TextLines line(text); line.next();) {
            if (line.keyword() == "newmtl") {
                material = &materials_[std::string(line.from(0))];
            } else if (material != nullptr) {
                readMtlLine(line, *material);
            }
        }
        return true;
    }

    std::filesystem::path folder_;
    std::vector<std::string>& warnings_;
    ModelImages images_;
    std::map<std::string, MtlMaterial> materials_;
    bool isAnyMissing_ = false;
};

} // namespace

std::vector<SceneLook> readMtlLooks(std::span<const std::string> materials, const std::set<std::string>& libraries,
                                    const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    MtlReader reader(folder, warnings);
    std::ranges::for_each(libraries, [&](const std::string& line) { reader.readLibraries(line); });
    std::vector<SceneLook> looks(materials.size());
    std::ranges::transform(materials, looks.begin(), [&](const std::string& name) { return reader.lookOf(name); });
    return looks;
}

} // namespace corbel
