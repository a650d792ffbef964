#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/things/hosts.h"

namespace corbel {

/// Refuses one with an end in none of the blocks that `hosts` knows.
Link readLink(const Field& field, const HostFinder& hosts, FieldWarnings& warnings);
std::string linkText(const Link& link);

} // namespace corbel
