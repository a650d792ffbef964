#include "engine/io/base/text_encoding.h"

#include "engine/core/text.h"
#include "engine/io/base/read_error.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

namespace corbel {
namespace {

/// RapidJSON's own buffer adds to a null pointer, which is undefined.
struct Utf8Output {
    using Ch = char;
    std::string text;

    void Put(char byte) { text += byte; } // NOLINT(readability-identifier-naming): RapidJSON names it
};

} // namespace

std::string decodeText(std::string bytes) {
    rapidjson::MemoryStream memory(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(memory);
    if (input.GetType() == rapidjson::kUTF8) {
        constexpr std::size_t markSize = 3;
        bytes.erase(0, input.HasBOM() ? markSize : 0);
        return bytes;
    }
    Utf8Output output;
    // The stream gives zeros past its end.
    bool isValid = true;
    while (isValid && input.Peek() != 0) {
        isValid = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(input, output);
    }
    const std::string_view decoded = output.text;
    if (!isValid || memory.Tell() < bytes.size() || bytes.size() % 2 != 0) {
        throw ReadError(lineAndColumn(decoded, decoded.size()),
                        bytes.size() % 2 != 0 ? Text::tr("the UTF-16 text is cut short")
                                              : Text::tr("this is not valid UTF-16"),
                        ProblemKind::Syntax);
    }
    return std::string(decoded);
}

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    std::size_t column = 1;
    for (const char byte : text.substr(0, offset)) {
        line += byte == '\n' ? 1 : 0;
        column = byte == '\n' ? 1 : column + ((byte & 0xc0) != 0x80 ? 1 : 0);
    }
    return Text::tr("line {0}, column {1}", line, column);
}

} // namespace corbel
