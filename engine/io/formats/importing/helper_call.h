#pragma once

#include "engine/core/progress.h"
#include "engine/helpers/message.h"

namespace corbel {

/// Runs one of the programs of engine/helpers, and returns its reply. Their libraries are too large to trust with a
/// damaged file, or to load at every start. If it fails or crashes, this throws a ReadError that names `format`.
std::string callHelper(std::string_view name, const helper::Writer& request, std::string_view format,
                       const Progress* progress = nullptr);

} // namespace corbel
