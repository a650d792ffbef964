#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace corbel {

/// Messages of the layers that know no Qt. The program installs a translator; without one they stay English.
struct Text {
    using Translator = std::string (*)(const char* source);
    static void setTranslator(Translator translator);

    /// Translates `source` and fills its {0}, {1}... placeholders.
    template <class... Args>
    static std::string tr(const char* source, const Args&... args) {
        return [source](const auto&... shown) {
            return fill(source, fmt::make_format_args(shown...));
        }(withPlainZero(args)...);
    }

private:
    /// Rounding gives -0, which nobody wants to read.
    template <class Value>
    static decltype(auto) withPlainZero(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>) {
            return value + Value{0};
        } else {
            return (value);
        }
    }
    static std::string fill(const char* source, fmt::format_args args);
};

std::string_view trimmed(std::string_view text);

/// The form in which names are compared: trimmed, and in lower case in every script. What is no UTF-8 is only trimmed.
std::string foldName(std::string_view name);

/// The candidate with the smallest edit distance from `word`.
std::string_view nearestName(std::string_view word, std::span<const std::string_view> candidates);

/// Whether `word` may be a slip of the hand for `name`, which is folded.
bool resembles(std::string_view word, std::string_view name);

/// "a, b, c", cut short after a dozen.
std::string listNames(std::span<const std::string_view> names);

/// Users' text in double quotes for a message: shortened, and with control characters blanked.
std::string quote(std::string_view text);

/// The index of `name` among `names`, which are already folded.
std::optional<std::size_t> findName(std::string_view name, std::span<const std::string_view> names);

bool isUtf8(std::string_view text);

} // namespace corbel
