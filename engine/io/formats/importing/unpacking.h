#pragma once

#include <string>

namespace corbel {

/// Throws a ReadError if what a file unpacks to is past the limit.
void limitUnpacked(double bytes);

/// The bytes of a file that may be compressed with gzip or zlib, or be the first in a zip archive. Throws a ReadError.
std::string unpacked(std::string_view bytes);

} // namespace corbel
