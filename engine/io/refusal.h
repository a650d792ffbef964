#pragma once

#include "engine/core/error.h"

#include <exception>

namespace corbel {

/// Unwinds a reader from wherever it finds bad input. It never leaves this layer.
struct Refusal : std::exception {
    Refusal(std::string where, std::string why) : place(std::move(where)), cause(std::move(why)) {}
    [[nodiscard]] const char* what() const noexcept override { return cause.c_str(); }

    std::string place;
    std::string cause;
};

/// Runs a reader of `file`, and turns its refusal into a result.
template <class Read>
auto catchRefusal(const std::string& file, const Read& read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const Refusal& refusal) {
        return tl::unexpected(Problem{file, refusal.place, refusal.cause});
    }
}

} // namespace corbel
