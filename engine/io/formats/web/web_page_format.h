#pragma once

#include "engine/io/formats/file_format.h"

namespace corbel {

struct PageLevel {
    Level level;
    std::string name;
    std::optional<std::string> scenario; ///< to play at once
    std::string picture;                 ///< the bytes of a PNG or a JPEG for the start screen, or empty
};

FileFormat webPageFormat();

/// With more than one level, the page begins at a start screen.
Result<ExportedFile> webPageOf(std::span<const PageLevel> levels);

} // namespace corbel
