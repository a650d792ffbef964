#pragma once

#include <cstdint>
#include <string>

namespace corbel {

enum class Comments : std::uint8_t { Keep, Drop };

/// Takes a file as its records wrote it, with the hidden members of `findComments`, and makes comments of those again.
/// One whose field is no longer written goes to what would have held that field.
std::string restoreComments(std::string text, Comments comments = Comments::Keep);

} // namespace corbel
