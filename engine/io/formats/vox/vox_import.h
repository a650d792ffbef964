#pragma once

#include "engine/io/formats/importing/import_job.h"

namespace corbel {

/// Each named object becomes a building, and each colour a material. Throws a ReadError.
Imported importVox(const ImportJob& job);

} // namespace corbel
