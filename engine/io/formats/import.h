#pragma once

#include "engine/io/formats/importing/import_job.h"

namespace corbel {

/// A level made from a file of any format in the table.
Result<Imported> importFile(const std::filesystem::path& path, const ImportOptions& options = {},
                            Progress* progress = nullptr);
/// The same, for a file that has been read.
Result<Imported> importBytes(const ImportJob& job);

} // namespace corbel
