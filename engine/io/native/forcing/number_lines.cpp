#include "engine/io/native/forcing/number_lines.h"

#include <algorithm>
#include <cstdlib>

namespace corbel {
namespace {

std::vector<std::string> partedBy(std::string_view separators, std::string_view text) {
    std::vector<std::string> fields;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        const std::string_view field = text.substr(at, end - at);
        if (const std::size_t first = field.find_first_not_of(','); first != std::string_view::npos) {
            fields.emplace_back(field.substr(first, field.find_last_not_of(',') + 1 - first));
        }
        at = end + 1;
    }
    return fields;
}

void replaceEach(std::string& text, std::string_view from, char to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
        text.replace(at, from.size(), 1, to);
    }
}

/// Takes the first letter, if it is one of these.
std::string takeOneOf(std::string_view letters, std::string_view& text) {
    const bool isThere = !text.empty() && letters.find(text[0]) != std::string_view::npos;
    std::string taken(text.substr(0, isThere ? 1 : 0));
    text.remove_prefix(taken.size());
    return taken;
}

std::string takeDigits(std::string_view& text) {
    std::string digits(text.substr(0, text.find_first_not_of("0123456789")));
    text.remove_prefix(digits.size());
    return digits;
}

/// Fortran drops the letter from an exponent of three digits.
bool isBareExponent(std::string_view text) {
    return text.size() == 4 && !takeOneOf("+-", text).empty() && takeDigits(text).size() == 3;
}

std::optional<double> takeNumber(std::string_view& text) {
    const std::string sign = takeOneOf("+-", text);
    const std::string whole = takeDigits(text);
    const std::string fraction = takeOneOf(".,", text).empty() ? "" : takeDigits(text);
    if (whole.empty() && fraction.empty()) {
        return std::nullopt;
    }
    long exponent = 0;
    if (!takeOneOf("eEdD", text).empty() || (!fraction.empty() && isBareExponent(text))) {
        const std::string way = takeOneOf("+-", text);
        const std::string digits = takeDigits(text);
        if (digits.empty() || digits.size() > 3) {
            return std::nullopt;
        }
        exponent = std::stol(way + digits);
    }
    // Without a decimal point, the locale has no say.
    const std::string plain = sign + whole + fraction + "e" + std::to_string(exponent - std::ssize(fraction));
    return std::strtod(plain.c_str(), nullptr);
}

} // namespace

std::vector<std::string> fieldsOfLine(std::string_view line) {
    std::string plain(line);
    replaceEach(plain, "\u00a0", ' ');
    replaceEach(plain, "\u2212", '-');
    const std::vector<std::string> fields = partedBy(" \t;\"\x1a", plain);
    return fields.size() == 1 ? partedBy(",", fields[0]) : fields;
}

bool addNumbersOf(std::string_view field, std::vector<double>& numbers) {
    do {
        const std::optional<double> number = takeNumber(field);
        if (!number) {
            return false;
        }
        numbers.push_back(*number);
    } while (field.starts_with('-'));
    return field.empty();
}

} // namespace corbel
