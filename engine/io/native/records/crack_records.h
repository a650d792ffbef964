#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/joint_states.h"
#include "engine/io/json/json_field.h"
#include "engine/io/json/json_text.h"

namespace corbel {

/// Reads a `cracks` list, whose joints must be between `blocks`. Only standing blocks have joints with the ground.
JointStates readCracks(const Field& list, const BlockGrid& blocks, bool areStanding);

/// Writes a `cracks` list, unless it would be empty.
void addCracks(JsonBlock& text, const JointStates& joints, const BlockGrid& blocks);

} // namespace corbel
