#include "engine/io/formats/format_table.h"

#include "engine/core/text.h"

// A row for each format. Each names the function, in the format's own file, that describes it.
#define CORBEL_FORMATS(ROW)                                                                                            \
    ROW(gltfFormat)                                                                                                    \
    ROW(voxFormat)                                                                                                     \
    ROW(webPageFormat)                                                                                                 \
    ROW(minecraftFormat)                                                                                               \
    ROW(spongeFormat)                                                                                                  \
    ROW(litematicaFormat)                                                                                              \
    ROW(structureFormat)                                                                                               \
    ROW(ifcFormat)                                                                                                     \
    ROW(gltfMeshFormat)                                                                                                \
    ROW(objFormat)                                                                                                     \
    ROW(stlFormat)                                                                                                     \
    ROW(plyFormat)                                                                                                     \
    ROW(fbxFormat)                                                                                                     \
    ROW(colladaFormat)                                                                                                 \
    ROW(pngHeightmapFormat)                                                                                            \
    ROW(rawHeightmapFormat)                                                                                            \
    ROW(hgtFormat)                                                                                                     \
    ROW(tiffFormat)                                                                                                    \
    ROW(exrFormat)

namespace corbel {

#define CORBEL_DECLARE(describe) FileFormat describe();
CORBEL_FORMATS(CORBEL_DECLARE)
#undef CORBEL_DECLARE

namespace {

std::vector<FileFormat> allFormats() {
#define CORBEL_DESCRIBE(describe) describe(),
    return {CORBEL_FORMATS(CORBEL_DESCRIBE)};
#undef CORBEL_DESCRIBE
}

} // namespace

std::vector<FileFormat> readableFormats() {
    std::vector<FileFormat> formats = allFormats();
    std::erase_if(formats, [](const FileFormat& format) { return format.read == nullptr; });
    return formats;
}

std::vector<FileFormat> writableFormats() {
    std::vector<FileFormat> formats = allFormats();
    std::erase_if(formats, [](const FileFormat& format) { return format.write == nullptr; });
    return formats;
}

std::optional<FileFormat> formatNamedBy(const std::filesystem::path& path, const std::vector<FileFormat>& formats) {
    const auto found = std::ranges::find_if(formats, [&](const FileFormat& format) {
        return findName(path.extension().string(), format.extensions) ||
               findName(path.stem().extension().string() + path.extension().string(), format.extensions);
    });
    return found != formats.end() ? std::optional(*found) : std::nullopt;
}

std::string extensionsOf(const std::vector<FileFormat>& formats, std::string_view prefix, std::string_view separator) {
    std::string list;
    for (const FileFormat& format : formats) {
        for (const std::string_view extension : format.extensions) {
            list.append(list.empty() ? "" : separator).append(prefix).append(extension);
        }
    }
    return list;
}

} // namespace corbel
