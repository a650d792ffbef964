#include "engine/io/native/comments/json_tokens.h"

#include "engine/core/hash.h"

namespace corbel {

namespace {

constexpr std::string_view jsonSpace = " \t\r\n";

std::size_t endOfToken(std::string_view text, std::size_t start) {
    const std::string_view rest = text.substr(start);
    if (rest.starts_with("//")) {
        return text.find_first_of("\r\n", start);
    }
    if (rest.starts_with("/*")) {
        return std::min(text.find("*/", start + 2), text.size()) + 2;
    }
    if (rest.starts_with('"')) {
        std::size_t end = start + 1;
        while (end < text.size() && text[end] != '"') {
            end += text[end] == '\\' ? 2 : 1;
        }
        return end + 1;
    }
    return std::max(start + 1, text.find_first_of(" \t\r\n{}[],:/\"", start));
}

/// It goes by the numbers and not by their spelling, and the two points may change places.
std::uint64_t digestOfPoints(std::string_view text, const JsonToken& record) {
    std::uint64_t digest = 0;
    const std::size_t end = endOfValue(text, record);
    for (JsonToken token = record; token.end < end; token = tokenFrom(text, token.end)) {
        if (token.in(text) != "\"at\"" && token.in(text) != "\"to\"") {
            continue;
        }
        Hasher point;
        for (; token.end < end && !token.closes(); token = tokenFrom(text, token.end)) {
            if (const Json number = token.opens() ? Json() : Json::parse(token.in(text), nullptr, false);
                number.is_number()) {
                point.add(number.get<double>());
            }
        }
        digest += point.value();
    }
    return digest;
}

} // namespace

JsonToken tokenFrom(std::string_view text, std::size_t offset) {
    const std::size_t start = text.find_first_not_of(jsonSpace, offset);
    if (start == std::string_view::npos) {
        return {text.size(), text.size()};
    }
    return {start, std::min(endOfToken(text, start), text.size()), text[start]};
}

std::size_t endOfValue(std::string_view text, const JsonToken& first) {
    JsonToken token = first;
    for (int depth = first.opens() ? 1 : 0; depth > 0 && token.kind != '\0';) {
        token = tokenFrom(text, token.end);
        depth += static_cast<int>(token.opens()) - static_cast<int>(token.closes());
    }
    return token.end;
}

Json stepTo(std::string_view text, const JsonToken& key, std::size_t index, const JsonToken& value) {
    if (key.kind == '"') {
        return Json::parse(key.in(text), nullptr, false);
    }
    return value.kind == '{' ? Json::array({digestOfPoints(text, value)}) : Json(index);
}

} // namespace corbel
