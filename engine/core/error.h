#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace corbel {

/// An error or a warning. Parts that do not apply are empty.
struct Problem {
    std::string file;
    std::string place;
    std::string cause;

    [[nodiscard]] std::string text() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }
};

template <class T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> failure(std::string file, std::string cause) {
    return tl::unexpected(Problem{.file = std::move(file), .cause = std::move(cause)});
}

} // namespace corbel
