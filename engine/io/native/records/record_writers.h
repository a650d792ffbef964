#pragma once

#include "engine/blocks/joins/run_merger.h"
#include "engine/io/json/json_text.h"
#include "engine/level/level.h"

namespace corbel {

std::string colorText(std::uint32_t color);
/// A version keeps the fields that it does not know, and version `since` gives `names` a meaning. So from then on this
/// renames each of those, as to `version-1-NAME`, and it is neither lost nor taken for the new field.
std::string keptFields(const std::string& unknownFields, int version, std::initializer_list<std::string_view> names,
                       int since = 2);
std::string environmentText(const Environment& environment);
/// Writes `shape` or `edges`, or for a cube neither.
void addShape(JsonLine& line, Shape shape);
/// Writes `size`, `material` and the shape.
void addKind(JsonLine& line, const BlockKind& kind, const MaterialTable& materials);
void addRun(JsonLine& line, const BlockRun& run, const MaterialTable& materials);
/// The blocks of one list in a file. Equal neighbours share a record, and a damaged block has its own.
struct BlockList {
    RunMerger whole;
    std::vector<Block> damaged;

    [[nodiscard]] bool empty() const { return whole.empty() && damaged.empty(); }
    void add(const Block& block, const DamageMap& damage);
};

/// Adds to a block's record what only some lists have, and returns its text. It is given the block's unknown fields.
using BlockFinisher =
    std::function<std::string(JsonLine& line, const BlockKind& kind, const std::string& unknownFields)>;

/// Each writes a `blocks` list.
JsonBlock& addBlocks(JsonBlock& text, const BlockList& blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish = {});
JsonBlock& addBlocks(JsonBlock& text, std::span<const Block> blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish = {});

} // namespace corbel
