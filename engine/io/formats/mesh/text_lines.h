#pragma once

#include "engine/math/vectors.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace corbel {

/// The lines of an OBJ, MTL or STL file, with any line endings. One that ends in a backslash goes on in the next.
class TextLines {
public:
    explicit TextLines(std::string_view text) : rest_(text) {}

    /// Goes to the next that has words. Returns false at the end.
    bool next();

    /// Its first word, in lower case.
    [[nodiscard]] const std::string& keyword() const { return keyword_; }
    /// The others, up to any comment.
    [[nodiscard]] std::span<const std::string_view> words() const { return words_; }
    /// From one of those to the end of the line, for a name that may have spaces in it.
    [[nodiscard]] std::string_view from(std::size_t word) const;
    /// None unless that word is there and is a number, with a decimal point or comma.
    [[nodiscard]] std::optional<double> number(std::size_t word) const;
    /// The first three words. It refuses a line that lacks them.
    [[nodiscard]] Vec3 vertex() const;

    /// All that follows this line.
    [[nodiscard]] std::string_view rest() const { return rest_; }

    /// Throws a ReadError that names the line.
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    std::string_view takeLine();

    std::string_view rest_;
    std::size_t number_ = 0;
    std::string line_;
    std::string keyword_;
    std::vector<std::string_view> words_;
};

/// What to take from the vertices of a file, which are the lines with this keyword, so that floats can hold them.
Vec3 surveyOriginIn(std::string_view text, std::string_view keyword);

} // namespace corbel
