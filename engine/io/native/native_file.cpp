#include "engine/io/native/native_file.h"

#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/json/json_stream.h"
#include "engine/io/native/building_file.h"

namespace corbel {
namespace {

Result<std::string> readText(const std::filesystem::path& path) {
    return readFile(path).and_then(
        [&](std::string bytes) { return catchReadError(path.string(), [&] { return decodeText(std::move(bytes)); }); });
}

} // namespace

std::optional<std::string> declaredFormatOf(std::string_view text) {
    // The parser has no other way to stop early.
    struct Stop {
        std::optional<std::string> format;
    };
    bool isAtFormat = false;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (isAtFormat || depth > limits::nesting) {
            throw Stop{isAtFormat && parsed.is_string() ? std::optional(foldName(parsed.get<std::string>()))
                                                        : std::nullopt};
        }
        isAtFormat = depth == 1 && event == Json::parse_event_t::key && parsed == "format";
        return depth == 0 || isAtFormat;
    };
    try {
        std::ignore = Json::parse(text, watch, false, true);
    } catch (const Stop& stop) {
        return stop.format;
    }
    return std::nullopt;
}

Result<LoadedLevel> loadLevelOrBuilding(const std::filesystem::path& path, Progress* progress) {
    return readText(path).and_then([&](std::string text) {
        const auto parse = declaredFormatOf(text) == buildingFormatName ? parseBuilding : parseLevel;
        return parse(std::move(text), path, progress);
    });
}

bool holdsLevelOrBuilding(const std::filesystem::path& path) {
    std::error_code missing;
    if (!is_regular_file(path, missing) || file_size(path, missing) == 0) {
        return false;
    }
    const std::string name = foldName(path.filename().string());
    if (name.ends_with(levelSuffix) || name.ends_with(buildingSuffix)) {
        return true;
    }
    const std::optional<std::string> format = declaredFormatOf(readText(path).value_or(""));
    return format == levelFormatName || format == buildingFormatName;
}

} // namespace corbel
