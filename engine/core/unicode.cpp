#include "engine/core/text.h"

#include <boost/locale/encoding_utf.hpp>
// The next header needs this one, and does not include it.
#include <boost/cstdint.hpp>
#include <boost/spirit/home/support/char_encoding/unicode.hpp>

namespace corbel {

std::string foldName(std::string_view name) {
    using boost::locale::conv::utf_to_utf;
    name = trimmed(name);
    if (!isUtf8(name)) {
        return std::string(name);
    }
    std::u32string letters = utf_to_utf<char32_t>(name.data(), name.data() + name.size());
    // Full case folding would make one name of "Maße" and "Masse", which a saved level may both have.
    std::ranges::transform(letters, letters.begin(), boost::spirit::char_encoding::unicode::tolower);
    return utf_to_utf<char>(letters);
}

bool isUtf8(std::string_view text) {
    // Converting skips all that is not valid.
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size()).size() == text.size();
}

} // namespace corbel
