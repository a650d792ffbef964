#pragma once

#include "engine/io/json/json_field.h"
#include "engine/io/json/json_text.h"
#include "engine/terrain/terrain.h"

namespace corbel {

/// Whether the record means the same in every version, and so can be read before the file's version is known.
bool isPlainEdit(const Json& record);
/// Reads all but `op`.
TerrainEdit readEdit(Record& record, EditOp op, int version);
/// Writes all but `op`.
void addEdit(JsonLine& line, const TerrainEdit& edit);

/// Reads `water` and `scatter`.
void readLandscape(Record& record, Terrain& terrain, FieldWarnings& warnings);
void addLandscape(JsonBlock& text, const Terrain& terrain);

} // namespace corbel
