#pragma once

#include "engine/io/json/json_text.h"
#include "engine/io/native/records/record_readers.h"

namespace corbel {

/// All of a piece but its blocks and its cracks. `origin` gets the building of the blocks that name none.
KeptRubble readRubble(const Field& field, const Level& level, BuildingId& origin, FieldWarnings& warnings);
std::string rubbleText(const KeptRubble& rubble, const Level& level);

KeptRun readKeptRun(const Field& field, const BlockGrid& blocks, FieldWarnings& warnings);
std::string keptRunText(const KeptRun& run, const BlockGrid& blocks);

} // namespace corbel
