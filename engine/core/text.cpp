#include "engine/core/text.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <numeric>

#include <utility>

namespace corbel {
namespace {

std::atomic<Text::Translator> installedTranslator{nullptr};

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

} // namespace

void Text::setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string Text::fill(const char* source, fmt::format_args args) {
    const Translator translator = installedTranslator;
    return fmt::vformat(translator != nullptr ? translator(source) : source, args);
}

std::string_view trimmed(std::string_view text) {
    const auto isPlain = [](char byte) { return byte > ' ' && byte < 0x7f; };
    for (std::size_t before = 0;
         before != text.size() && !text.empty() && (!isPlain(text.front()) || !isPlain(text.back()));) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0", "\u3000"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string_view nearestName(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t compared = 64;
    const std::string folded = foldName(word.substr(0, compared));
    return std::ranges::min(candidates, {}, [&](std::string_view candidate) {
        return editDistance(folded, foldName(candidate.substr(0, compared)));
    });
}

bool resembles(std::string_view word, std::string_view name) {
    // Any two short words are near each other.
    const std::size_t slips = name.size() < 5 ? 1 : 2;
    return word.size() <= name.size() + slips && editDistance(foldName(word), name) <= slips;
}

std::string listNames(std::span<const std::string_view> names) {
    constexpr std::size_t most = 12;
    std::string list;
    for (const std::string_view name : names.first(std::min(names.size(), most))) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return names.size() > most ? list + ", ..." : list;
}

std::string quote(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 80);
    while (length < text.size() && length > 0 && continuesCharacter(text[length])) {
        --length;
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::optional<std::size_t> findName(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, foldName(name));
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

} // namespace corbel
