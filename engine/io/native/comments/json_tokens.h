#pragma once

#include "engine/io/json/json_stream.h"

#include <string_view>

namespace corbel {

/// A stretch of JSON text: a string, a number or word, a comment, or a mark such as a bracket.
struct JsonToken {
    std::size_t start = 0;
    std::size_t end = 0;
    char kind = '\0'; ///< its first character, or zero past the end of the text

    [[nodiscard]] bool isComment() const { return kind == '/'; }
    [[nodiscard]] bool opens() const { return kind == '{' || kind == '['; }
    [[nodiscard]] bool closes() const { return kind == '}' || kind == ']'; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(start, end - start); }
};

/// The first from an offset on. It gets through any text, and leaves faults for the parser to report.
JsonToken tokenFrom(std::string_view text, std::size_t offset);

/// Where the value that begins with `first` ends.
std::size_t endOfValue(std::string_view text, const JsonToken& first);

/// Where a comment stands by a value. Only the file as a whole has comments below it.
enum class CommentSide : std::uint8_t { After, FirstInside, LastInside, Before, Below };

/// What tells a value from the others in its container, even once that is written anew: its key; for a record in a
/// list, its points `at` and `to`; or else its index.
Json stepTo(std::string_view text, const JsonToken& key, std::size_t index, const JsonToken& value);

} // namespace corbel
