#include "engine/io/text_encoding.h"

#include "engine/core/text.h"
#include "engine/io/refusal.h"

namespace corbel {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::string text;
    const auto nextUnit = [&]() -> char32_t {
        if (bytes.size() < 2) {
            throw Refusal(lineAndColumn(text, text.size()), Text::tr("the UTF-16 text is cut short"));
        }
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? 0 : 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? 1 : 0]);
        bytes.remove_prefix(2);
        return high << 8 | low;
    };
    while (!bytes.empty()) {
        char32_t codePoint = nextUnit();
        if (codePoint >> 11 == 0x1b) {
            const char32_t second = codePoint < 0xdc00 ? nextUnit() : 0;
            if (second >> 10 != 0x37) {
                throw Refusal(lineAndColumn(text, text.size()), Text::tr("this is not valid UTF-16"));
            }
            codePoint = 0x10000 + ((codePoint & 0x3ff) << 10 | (second & 0x3ff));
        }
        appendUtf8(text, codePoint);
    }
    return text;
}

} // namespace

std::string decodeText(std::string bytes) {
    // JSON starts with an ASCII character, so without a mark the zero byte tells the order.
    const bool hasTwo = bytes.size() >= 2;
    if (bytes.starts_with("\xff\xfe") || (hasTwo && bytes[0] != 0 && bytes[1] == 0)) {
        bytes = fromUtf16(bytes, false);
    } else if (bytes.starts_with("\xfe\xff") || (hasTwo && bytes[0] == 0 && bytes[1] != 0)) {
        bytes = fromUtf16(bytes, true);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
    }
    return bytes;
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
