#include "engine/io/formats/mesh/ply_check.h"

#include "engine/io/formats/importing/byte_cursor.h"
#include "engine/io/formats/importing/import_job.h"
#include "engine/io/formats/mesh/text_lines.h"

#include <charconv>

namespace corbel {
namespace {

struct PlyProperty {
    std::size_t countBytes; ///< 0 unless it is a list
    std::size_t bytes;
};

struct PlyElement {
    std::size_t count;
    bool isFace;
    std::vector<PlyProperty> properties;
};

std::size_t bytesOfType(const TextLines& line, std::size_t word) {
    constexpr std::array<std::string_view, 16> types{"char",  "uchar",   "int8",   "uint8",  "short", "ushort",
                                                     "int16", "uint16",  "int",    "uint",   "int32", "uint32",
                                                     "float", "float32", "double", "float64"};
    const std::string_view name = word < line.words().size() ? line.words()[word] : "";
    const std::optional<std::size_t> type = findName(name, types);
    if (!type) {
        line.refuse(unknownNameMessage(name, types));
    }
    return *type >= 14 ? 8 : std::size_t{1} << std::min<std::size_t>(*type / 4, 2);
}

void checkPlyText(TextLines& line, const PlyElement& element) {
    for (std::size_t item = 0; item < element.count; ++item) {
        const bool isThere = line.next();
        // A list starts with its count.
        std::size_t values = 0;
        const std::string_view count = line.keyword();
        if (element.properties.empty() || element.properties[0].countBytes > 0) {
            std::from_chars(count.data(), count.data() + count.size(), values);
        }
        if (!isThere || line.words().size() + 1 < std::max(element.properties.size(), values + 1)) {
            line.refuse(Text::tr("the file is cut short: it has less than its header lists"));
        }
    }
}

void checkPlyBytes(ByteCursor& body, const PlyElement& element, std::endian order) {
    for (std::size_t item = 0; item < element.count && !element.properties.empty(); ++item) {
        for (const auto& [countBytes, bytes] : element.properties) {
            body.take(bytes * (countBytes > 0 ? numberIn(body.take(countBytes), order) & 0xffffffff : 1));
        }
    }
}

} // namespace

void checkPly(std::string_view bytes) {
    TextLines line(bytes);
    std::string format;
    std::vector<PlyElement> elements;
    while (line.next() && line.keyword() != "end_header") {
        if (line.keyword() == "format") {
            format = foldName(line.from(0));
        } else if (line.keyword() == "element") {
            const auto count = static_cast<std::size_t>(std::abs(line.number(1).value_or(limits::maxFigure)));
            elements.push_back({count, line.from(0).starts_with("face") || line.from(0).starts_with("tristrips")});
            requireTriangles(elements.back().isFace ? count : count / 3);
        } else if (line.keyword() == "property" && !elements.empty()) {
            const bool isList = line.from(0).starts_with("list");
            elements.back().properties.push_back(
                {isList ? bytesOfType(line, 1) : 0, bytesOfType(line, isList ? 2 : 0)});
        }
    }
    if (line.keyword() != "end_header") {
        line.refuse(Text::tr("the file is cut short, or is no PLY file: its header has no end"));
    }
    if (std::ranges::none_of(elements, [](const PlyElement& element) { return element.isFace && element.count > 0; })) {
        throw ReadError("", Text::tr("the file has only points and no faces; make a mesh of it first"));
    }
    ByteCursor body(line.rest(), bytes.size() - line.rest().size());
    for (const PlyElement& element : elements) {
        if (format.starts_with("binary")) {
            checkPlyBytes(body, element, format.starts_with("binary_big") ? std::endian::big : std::endian::little);
        } else {
            checkPlyText(line, element);
        }
    }
}

} // namespace corbel
