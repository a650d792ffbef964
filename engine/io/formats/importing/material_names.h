#pragma once

#include "engine/blocks/material.h"

namespace corbel {

/// What the words in a name say that a material is, by material_names.json. None if they say nothing.
std::optional<Material> materialByName(const std::string& name);

} // namespace corbel
