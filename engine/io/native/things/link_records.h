#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/things/hosts.h"

namespace corbel {

/// Refuses one with an end in none of the blocks that `hosts` knows. It is given `within` the frame of its owner.
Link readLink(const Field& field, const HostFinder& hosts, FieldWarnings& warnings, const Frame& within = {});
std::string linkText(const Link& link, const Frame& within = {});

} // namespace corbel
