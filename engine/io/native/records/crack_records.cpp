#include "engine/io/native/records/crack_records.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

Block blockAt(const Field& field, const BlockGrid& blocks) {
    const Vec3 corner = field.vector(worldBounds.grown(2 * limits::worldRadius));
    const std::optional<Block> block = blocks.at(cellAt(corner));
    if (!block || toMetres(block->cell) != corner) {
        field.refuse(Text::tr("no block has its lowest corner here; remove this crack"));
    }
    return *block;
}

/// A block of the world's own grid is named by its lowest corner, and any other by a point within it.
std::optional<Block> blockNamedIn(Record& record, std::string_view corner, std::string_view within,
                                  const BlockGrid& blocks) {
    if (const std::optional<Field> point = record.optional(within)) {
        const std::optional<Block> block = blocks.holding(point->vector(worldBounds.grown(2 * limits::worldRadius)));
        if (!block) {
            point->refuse(Text::tr("no block holds this point; remove this crack"));
        }
        return block;
    }
    const std::optional<Field> at = record.optional(corner);
    return at ? std::optional(blockAt(*at, blocks)) : std::nullopt;
}

void addBlockName(JsonLine& line, std::string_view corner, std::string_view within, const Block& block) {
    line.add(block.kind.part.isWorld() ? corner : within,
             block.kind.part.isWorld() ? toMetres(block.cell) : block.centre());
}

} // namespace

JointStates readCracks(const Field& list, const BlockGrid& blocks, bool areStanding) {
    constexpr std::array<std::string_view, 5> fieldNames{"at", "to", "in", "into", "state"};
    if (std::cmp_greater(list.size(), limits::cracks)) {
        list.refuse(Text::tr("more than the limit of {0} cracks", limits::cracks));
    }
    JointStates joints;
    list.forEachItem([&](const Field& item) {
        Record record(item);
        item.forEachMember([&](const std::string& name, const Field& value) {
            if (std::ranges::find(fieldNames, name) == fieldNames.end()) {
                value.refuse(unknownNameMessage(name, fieldNames));
            }
        });
        const std::optional<Block> first = blockNamedIn(record, "at", "in", blocks);
        const Block block = first ? *first : blockAt(record.required("at"), blocks);
        const std::optional<Block> second = blockNamedIn(record, "to", "into", blocks);
        const Block other = second || areStanding ? second.value_or(block) : blockAt(record.required("to"), blocks);
        bool isJoined = !second;
        blocks.forEachJoined(block, [&](const Block& neighbour) { isJoined = isJoined || neighbour == other; });
        if (!isJoined && block.kind.part.isWorld() && other.kind.part.isWorld()) {
            record.required("to").refuse(Text::tr("these two blocks share no face; remove this crack"));
        }
        // Fine blocks may be bundled otherwise than when they cracked, and there is no joint within a bundle.
        if (!isJoined) {
            return;
        }
        const std::optional<Field> state = record.optional("state");
        const std::size_t broken = state ? state->choice(std::span(jointStateNames).subspan(1)) : 0;
        joints.set(block.cell, other.cell, static_cast<JointState>(broken + 1));
    });
    return joints;
}

void addCracks(JsonBlock& text, const JointStates& joints, const BlockGrid& blocks) {
    std::vector<std::string> lines;
    for (const auto& [cells, state] : joints.all()) {
        const std::optional<Block> first = blocks.at(cells.first);
        const std::optional<Block> second = blocks.at(cells.second);
        if (GridOrder()(cells.second, cells.first) || !first || !second) {
            continue;
        }
        JsonLine line;
        addBlockName(line, "at", "in", *first);
        if (cells.second != cells.first) {
            addBlockName(line, "to", "into", *second);
        }
        lines.push_back(line.add("state", jointStateNames[static_cast<std::size_t>(state)]).text());
    }
    text.list("cracks", lines, std::identity());
}

} // namespace corbel
