#pragma once

#include "engine/io/json/json_text.h"
#include "engine/level/level.h"

namespace corbel {

std::string colorText(std::uint32_t color);
/// Version 1 keeps fields that it does not know, and version 2 gives `names` a meaning. So in version 2 this renames
/// each of those to `version-1-NAME`, and it is neither lost nor taken for the new field.
std::string keptFields(const std::string& unknownFields, int version, std::initializer_list<std::string_view> names);
std::string environmentText(const Environment& environment);
/// Writes `shape` or `edges`, or for a cube neither.
void addShape(JsonLine& line, Shape shape);
/// Writes `size`, `material` and the shape.
void addKind(JsonLine& line, const BlockKind& kind, const MaterialTable& materials);
void addRun(JsonLine& line, const BlockRun& run, const MaterialTable& materials);
/// Writes a `blocks` list, with equal neighbours merged.
JsonBlock& addBlocks(JsonBlock& text, std::vector<Block> blocks, const DamageMap& damage, const Level& level);

} // namespace corbel
