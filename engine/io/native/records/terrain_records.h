#pragma once

#include "engine/io/json/json_field.h"
#include "engine/io/json/json_text.h"
#include "engine/terrain/terrain.h"

namespace corbel {

/// Reads all but `op`.
TerrainEdit readEdit(Record& record, EditOp op);
/// Writes all but `op`.
void addEdit(JsonLine& line, const TerrainEdit& edit);

/// Reads `water` and `scatter`.
void readLandscape(Record& record, Terrain& terrain, FieldWarnings& warnings);
void addLandscape(JsonBlock& text, const Terrain& terrain);

} // namespace corbel
