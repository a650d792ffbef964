#include "engine/io/formats/mesh/text_lines.h"

#include "engine/io/formats/assets/mesh_assembler.h"
#include "engine/io/formats/importing/import_job.h"

#include <charconv>

namespace corbel {

std::string_view TextLines::takeLine() {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(rest_, [](char c) { return c == '\r' || c == '\n'; }) - rest_.begin());
    const std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(std::min(end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1), rest_.size()));
    ++number_;
    return trimmed(line);
}

bool TextLines::next() {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
    for (words_.clear(); words_.empty() && !rest_.empty();) {
        line_ = takeLine();
        // A comment may end in a Windows path.
        while (line_.ends_with('\\') && !line_.starts_with('#')) {
            line_.back() = ' ';
            line_ += takeLine();
        }
        for (auto start = line_.begin(); start != line_.end() && *start != '#';) {
            const auto end = std::find_if(start, line_.end(), isSpace);
            words_.emplace_back(start, end);
            start = std::find_if_not(end, line_.end(), isSpace);
        }
    }
    if (words_.empty()) {
        return false;
    }
    keyword_ = words_[0];
    std::ranges::for_each(keyword_, [](char& c) { c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    words_.erase(words_.begin());
    return true;
}

std::string_view TextLines::from(std::size_t word) const {
    // A name may begin as a comment does.
    const std::size_t start =
        word > 0 ? words_[word - 1].data() + words_[word - 1].size() - line_.data() : keyword_.size();
    return trimmed(std::string_view(line_).substr(start));
}

std::optional<double> TextLines::number(std::size_t word) const {
    if (word >= words_.size()) {
        return std::nullopt;
    }
    std::string digits(words_[word].substr(words_[word].starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const bool isNumber =
        error == std::errc() && end == digits.data() + digits.size() && std::abs(value) < limits::maxFigure;
    return isNumber ? std::optional(value) : std::nullopt;
}

Vec3 TextLines::vertex() const {
    Vec3 place;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> value = number(axis);
        if (!value) {
            refuse(Text::tr("a vertex needs three numbers"));
        }
        place[axis] = *value;
    }
    return place;
}

void TextLines::refuse(const std::string& cause) const {
    throw ReadError(Text::tr("line {0}", number_), cause);
}

Vec3 surveyOriginIn(std::string_view text, std::string_view keyword) {
    // So many tell where the model lies.
    constexpr std::size_t sample = 255;
    std::vector<Vec3> vertices;
    for (TextLines lines(text); vertices.size() < sample && lines.next();) {
        if (lines.keyword() == keyword) {
            vertices.push_back(lines.vertex());
        }
    }
    return surveyOriginOf(vertices);
}

} // namespace corbel
