#include "engine/edits/forms/replay.h"

namespace corbel {

std::optional<Block> segmentLike(const Block& segment, const BlockGrid& blocks) {
    constexpr double rounding = 1e-3;
    if (const std::optional<Block> same = blocks.at(segment.cell)) {
        return same;
    }
    const Part& own = *segment.kind.part;
    std::optional<Block> found;
    blocks.forEachInPartsNear(Box::around(segment.centre(), Vec3(rounding)), [&](const Block& block) {
        const Part& other = *block.kind.part;
        if (other.beam && other.beam->section == own.beam->section &&
            distance(block.centre(), segment.centre()) < rounding &&
            std::abs(other.beam->span() - own.beam->span()) < rounding &&
            length(cross(other.axes[0], own.axes[0])) < rounding) {
            found = block;
        }
    });
    return found;
}

FormReplay::FormReplay(const FormList& forms, BuildingId building, GroundField& ground) : building_(building) {
    const auto foundTag = static_cast<std::uint32_t>(forms.records.size() + 1);
    Level level;
    level.buildings.add({});
    const PieceSet none;
    for (BlockRun run : forms.found) {
        run.first.kind.note = foundTag;
        if (const Result<BlockEdit> placed = placeBlocksIn(0, level, {&run, 1}, none)) {
            level = placed->level;
        }
    }
    for (FormRecord form : forms.records) {
        const auto tag = static_cast<std::uint32_t>(faults_.size() + 1);
        form.spec.box.first.kind.note = tag;
        Result<BlockEdit> edit = drawForm(form, level, {ground, none}, 0);
        faults_.push_back(edit ? std::nullopt : std::optional(edit.error().cause));
        cuts_.push_back(edit && !edit->removed.empty() &&
                        (form.isOpening() || form.purpose == FormRecord::Purpose::Erase));
        if (edit) {
            const BlockGrid untagged = edit->added.ofKinds([](const BlockKind& kind) { return kind.note == 0; });
            level = restyleBlocks(edit->level, untagged, [&](BlockKind& kind) { kind.note = tag; }).level;
        }
    }
    blocks_ = level.blocks;
}

Block FormReplay::untagged(Block block) const {
    block.kind.note = 0;
    block.kind.building = building_;
    return block;
}

std::optional<Block> FormReplay::at(const Cell& cell) const {
    const std::optional<Block> block = blocks_.at(cell);
    return block ? std::optional(untagged(*block)) : std::nullopt;
}

bool FormReplay::has(const Block& block) const {
    if (!block.kind.part.isBeam()) {
        return at(block.cell) == block;
    }
    const std::optional<Block> own = segmentLike(block, blocks_);
    return own && own->kind.material == block.kind.material;
}

std::vector<Block> FormReplay::without(const FormReplay& other) const {
    std::vector<Block> blocks;
    for (const Block& block : blocks_.changesSince(other.blocks_).added) {
        if (!other.has(untagged(block))) {
            blocks.push_back(untagged(block));
        }
    }
    return blocks;
}

std::vector<Block> FormReplay::inTheWayOf(const BlockGrid& blocks) const {
    BlockGrid found;
    blocks.forEach([&](const Block& block) {
        blocks_.forEachIn(block.cells(), [&](const Block& own) {
            if (!found.at(own.cell)) {
                found.insert(untagged(own));
            }
        });
    });
    return found.blocks();
}

std::optional<std::size_t> FormReplay::formOf(const Block& block) const {
    const std::optional<Block> own = block.kind.part.isBeam() ? segmentLike(block, blocks_) : blocks_.at(block.cell);
    return own && own->kind.note <= faults_.size() ? std::optional<std::size_t>(own->kind.note - 1) : std::nullopt;
}

std::vector<bool> FormReplay::formsLeftIn(const BlockGrid& standing) const {
    std::vector<bool> left = cuts_;
    blocks_.forEach([&](const Block& block) {
        if (const std::size_t form = block.kind.note - 1; form < left.size() && !left[form]) {
            const std::optional<Block> own =
                block.kind.part.isBeam() ? segmentLike(block, standing) : standing.at(block.cell);
            left[form] = own && own->kind.building == building_;
        }
    });
    return left;
}

} // namespace corbel
