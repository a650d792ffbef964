#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/level.h"

namespace corbel {

KeptTie readTie(const Field& field, const MaterialTable& materials, FieldWarnings& warnings);
std::string tieText(const KeptTie& tie, const MaterialTable& materials);

} // namespace corbel
