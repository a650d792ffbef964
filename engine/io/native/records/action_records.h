#pragma once

#include "engine/io/native/records/record_readers.h"

namespace corbel {

Action readAction(const Field& field, const MaterialLookup& materials, FieldWarnings& warnings);
std::string actionText(const Action& action, const MaterialTable& materials);

} // namespace corbel
