#pragma once

#include "engine/blocks/joins/run_merger.h"
#include "engine/io/json/json_text.h"
#include "engine/level/level.h"

namespace corbel {

std::string colorText(std::uint32_t color);
/// Unknown fields go along when a record becomes one of another kind, in which `names` have a meaning. This renames
/// each of those to `unknown-NAME`, so that it is neither lost nor misread.
std::string setAsideIn(const std::string& unknownFields, std::initializer_list<std::string_view> names);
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

/// Of a record that has a frame itself. If none of its blocks is in `own`, that becomes the frame of some.
struct Framing {
    Frame own;
    Frame within; ///< that of its owner
};

/// Each writes `blocks` and `beams`, and `parts` for those in other frames.
JsonBlock& addBlocks(JsonBlock& text, const BlockList& blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish = {}, Framing* framing = nullptr);
JsonBlock& addBlocks(JsonBlock& text, std::span<const Block> blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish = {});

} // namespace corbel
