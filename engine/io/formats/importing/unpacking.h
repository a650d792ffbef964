#pragma once

#include <string>

namespace corbel {

/// The bytes of a file that may be compressed with gzip or zlib, or be the first in a zip archive. Throws a ReadError.
std::string unpacked(std::string_view bytes);

} // namespace corbel
