#include "editor/scene/things/standing_draws.h"

#include "editor/scene/marks/preview_marks.h"
#include "engine/edits/frames/framing.h"

namespace corbel {

void StandingDraws::updateLayers(Layers& layers, const BlockGrid& blocks, const FilteredGrid::Test& wanted,
                                 std::span<const IntBox> retested) const {
    for (std::size_t layer = 0; layer < 2; ++layer) {
        const auto isOfLayer = [&](const BlockKind& kind) {
            const MaterialLook& look = materials_[kind.material].look;
            return wanted(kind) && !look.isUnseen() && look.isClear() == (layer == 1);
        };
        layers.meshes[layer].update(layers.blocks[layer].update(blocks, isOfLayer, retested));
    }
}

const StandingDraws::Variant& StandingDraws::variantOf(const Level& level, const Placement& placement) {
    const GridMove turn{Int3(0), placement.move.quarterTurns, placement.move.mirrorAxis};
    Variant& variant = variants_[{placement.prefab, turn.quarterTurns, turn.mirrorAxis.value_or(-1)}];
    if (const BlockGrid& blocks = level.prefabs[placement.prefab].whole.blocks; !variant.source.sameAs(blocks)) {
        const BlockGrid::Changes changes = blocks.changesSince(std::exchange(variant.source, blocks));
        std::ranges::for_each(changes.removed, [&](const Block& block) { variant.turned.erase(turn(block)); });
        std::ranges::for_each(changes.added, [&](const Block& block) { variant.turned.insert(turn(block)); });
        variant.cells = variant.turned.cells();
        updateLayers(variant.layers, variant.turned, [](const BlockKind&) { return true; }, {});
    }
    return variant;
}

std::vector<IntBox> StandingDraws::findCopies(const Level& level, const BlockGrid& shown) {
    // A copy that has a block in a chunk that is sliced, hidden or harmed is meshed as any other building.
    std::vector<bool> isTouched(level.buildings.nextId());
    const auto touch = [&](const BlockChunk* chunk) {
        for (const BlockChunk::Entry& entry :
             chunk != nullptr ? std::span(chunk->palette()) : std::span<const BlockChunk::Entry>()) {
            if (entry.cells > 0 && entry.kind.building < isTouched.size()) {
                isTouched[level.buildings.copyHolding(entry.kind.building).value_or(entry.kind.building)] = true;
            }
        }
    };
    if (!level.prefabs.empty()) {
        shown.chunks().forEachChange(level.blocks.chunks(),
                                     [&](const Int3&, const BlockChunk* authored, const BlockChunk* now) {
                                         touch(authored);
                                         touch(now);
                                     });
    }
    std::vector<IntBox> changed;
    copies_.resize(std::max<std::size_t>(copies_.size(), level.prefabs.empty() ? 0 : level.buildings.nextId()));
    for (BuildingId id = 0; id < copies_.size(); ++id) {
        Copy copy;
        const BuildingId holder = level.buildings.copyHolding(id).value_or(id);
        if (const Placement* placement = level.buildings.placementOf(holder);
            placement != nullptr && !isTouched[holder]) {
            const Variant& variant = variantOf(level, *placement);
            const GridMove shift{.offset = placement->move.offset, .frame = placement->move.frame};
            const bool isOnGrid = shift.frame.isWorld() && !variant.turned.hasParts();
            copy = {&variant, shift.frame.isWorld() ? Pose{toMetres(shift.offset)} : poseOf(shift),
                    isOnGrid ? shift(variant.cells) : BlockGrid::allCells(), holder != id};
        }
        if ((copy.variant == nullptr) != (copies_[id].variant == nullptr)) {
            changed.push_back(copy.variant != nullptr ? copy.cells : copies_[id].cells);
        }
        copies_[id] = copy;
    }
    const bool hasAll = std::ranges::count(changed, BlockGrid::allCells()) > 0;
    return hasAll ? std::vector{BlockGrid::allCells()} : changed;
}

void StandingDraws::update(const WorldView& world, const BlockGrid& blocks) {
    static const Level none;
    const Level& level = world.level != nullptr ? *world.level : none;
    const bool restyles = !materials_.sameAs(world.materials);
    if (!restyles && shown_.sameAs(blocks) && seen_.blocks.sameAs(level.blocks) &&
        seen_.buildings.sameAs(level.buildings) && seen_.prefabs.sameAs(level.prefabs)) {
        return;
    }
    materials_ = world.materials;
    shown_ = blocks;
    seen_ = {.buildings = level.buildings, .blocks = level.blocks, .prefabs = level.prefabs};
    if (restyles) {
        variants_.clear();
    }
    std::vector<IntBox> retested = findCopies(level, shown_);
    if (restyles) {
        retested = {BlockGrid::allCells()};
    }
    updateLayers(
        own_, shown_,
        [&](const BlockKind& kind) {
            return kind.building >= copies_.size() || copies_[kind.building].variant == nullptr;
        },
        retested);
}

void StandingDraws::add(std::size_t layer, const BlockDraw& style, std::vector<BlockDraw>& draws) const {
    draws.reserve(draws.size() + own_.meshes[layer].regions().size() + copies_.size());
    addRegions(own_.meshes[layer], style, draws);
    for (const Copy& copy : copies_) {
        if (copy.variant != nullptr && !copy.isMember) {
            addRegions(copy.variant->layers.meshes[layer], style, draws, copy.pose);
        }
    }
}

} // namespace corbel
