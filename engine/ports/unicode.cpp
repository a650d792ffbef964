// Stands in for core/unicode.cpp where there are only header-only libraries.
#include "engine/core/text.h"

#include <boost/regex/pending/unicode_iterator.hpp>
#include <boost/spirit/home/support/char_encoding/unicode/query.hpp>

namespace corbel {

std::string foldName(std::string_view name) {
    name = trimmed(name);
    using Decoder = boost::u8_to_u32_iterator<std::string_view::const_iterator>;
    std::string folded;
    boost::utf8_output_iterator encoder(std::back_inserter(folded));
    try {
        for (Decoder next(name.begin(), name.begin(), name.end()); next.base() != name.end(); ++next) {
            *encoder++ = boost::spirit::ucd::to_lowercase(*next);
        }
    } catch (const std::out_of_range&) {
        return std::string(name);
    }
    return folded;
}

} // namespace corbel
