#pragma once

#include "engine/io/native/records/record_readers.h"

namespace corbel {

/// With `buildings`, an action that places blocks may name the one whose frame they lie in.
Action readAction(const Field& field, const MaterialLookup& materials, FieldWarnings& warnings,
                  const BuildingList* buildings = nullptr);
std::string actionText(const Action& action, const MaterialTable& materials);

} // namespace corbel
