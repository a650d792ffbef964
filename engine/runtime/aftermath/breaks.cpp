#include "engine/runtime/aftermath/breaks.h"

#include <set>

namespace corbel {
namespace {

void addIfBroken(const Block& block, const Remnant& remnant, BrokenMesher& mesher, BlockGrid& plain) {
    if (const BrokenBlock broken = remnant.brokenOf(block); broken.sides != 0) {
        mesher.add(broken);
        if (broken.losesPlainMesh()) {
            plain.erase(block);
        }
    }
}

} // namespace

Breaks::Breaks(const Level& level)
    : whole_(level.blocks),
      panes_(level.blocks.ofKinds([&](const BlockKind& kind) { return isPane(kind, level.materials); })),
      kept_(level.rubble), materials_(level.materials) {}

BrokenBlocks Breaks::ofPiece(const Piece& piece, const BlockGrid& blocks) const {
    const BlockGrid whole = piece.keptAs ? BlockGrid((*kept_)[*piece.keptAs].blocks) : whole_;
    const Remnant remnant{blocks, whole, piece.home, materials_};
    BrokenMesher mesher(remnant);
    BlockGrid plain = blocks;
    for (const Block& block : piece.shape->blocks) {
        addIfBroken(block, remnant, mesher, plain);
    }
    if (!piece.keptAs && piece.shape->typicalKind().building != noBuilding) {
        const Box stood = piece.shape->collider.bounds.moved(piece.shape->centre + toMetres(piece.home));
        panes_.forEachNear(stood.grown(fineCellSize), [&](const Block& pane) { mesher.addShardsOf(pane); });
    }
    return {std::move(plain), mesher.take()};
}

BrokenBlocks Breaks::ofStanding(const BlockGrid& standing, BlockGrid plain, const Box& bounds,
                                const BrokenMesher::FrameTest& wanted) const {
    const Remnant remnant = remnantOf(standing);
    BrokenMesher mesher(remnant);
    for (const Block& block : plain.blocks()) {
        if (wanted(block)) {
            addIfBroken(block, remnant, mesher, plain);
        } else if (remnant.brokenOf(block).losesPlainMesh()) {
            plain.erase(block);
        }
    }
    panes_.forEachNear(bounds, [&](const Block& pane) { mesher.addShardsOf(pane, wanted); });
    return {std::move(plain), mesher.take()};
}

bool BrokenStanding::note(const BrokenBlock& broken) {
    const Cell& cell = broken.block.cell;
    const auto patch = patches_->find(cell >> BlockChunk::shift);
    const bool isListed = patch != patches_->end() && patch->second->blocks.contains(cell);
    if ((isListed ? patch->second->blocks.at(cell).sides : 0) == broken.sides) {
        return false;
    }
    auto& blocks = patches_.edit()[cell >> BlockChunk::shift].edit().blocks;
    if (broken.sides == 0) {
        blocks.erase(cell);
    } else {
        blocks[cell] = broken;
    }
    return true;
}

void BrokenStanding::remesh(const Int3& key, const Remnant& remnant) {
    Patch& patch = patches_.edit()[key].edit();
    BrokenMesher mesher(remnant);
    patch.bounds = {};
    for (const auto& [cell, broken] : patch.blocks) {
        mesher.add(broken);
        patch.bounds.include(broken.block.bounds().grown(raggedReach));
    }
    patch.meshes = mesher.take();
    if (patch.blocks.empty()) {
        patches_.edit().erase(key);
    }
}

void BrokenStanding::updateShards(const BlockGrid::Changes& changes, const Remnant& remnant) {
    for (const Block& block : changes.removed) {
        if (isPane(block.kind, remnant.materials) && !lostPanes_.firstIn(block.cells())) {
            lostPanes_.insert(block);
        }
    }
    for (const Block& block : changes.added) {
        std::ranges::for_each(lostPanes_.blocksIn(block.cells()), [&](const Block& pane) { lostPanes_.erase(pane); });
    }
    BrokenMesher mesher(remnant);
    lostPanes_.forEach([&](const Block& pane) { mesher.addShardsOf(pane); });
    shards_ = Shared(Patch{{}, mesher.take(), lostPanes_.bounds().grown(raggedReach)});
}

void BrokenStanding::update(const BlockGrid& standing, const Breaks& breaks) {
    if (standing.sameAs(standing_)) {
        return;
    }
    const BlockGrid::Changes changes = standing.changesSince(std::exchange(standing_, standing));
    const Remnant remnant = breaks.remnantOf(standing);
    std::set<Int3, GridOrder> stale;
    const auto follow = [&](const BrokenBlock& broken, bool isPlain) {
        if (note(broken)) {
            stale.insert(broken.block.cell >> BlockChunk::shift);
        }
        if (isPlain && !plain_.holds(broken.block)) {
            plain_.insert(broken.block);
        } else if (!isPlain && plain_.holds(broken.block)) {
            plain_.erase(broken.block);
        }
    };
    const auto review = [&](const Block& block) {
        const BrokenBlock broken = remnant.brokenOf(block);
        follow(broken, !broken.losesPlainMesh());
    };
    std::ranges::for_each(changes.removed, [&](const Block& block) { follow({block}, false); });
    std::ranges::for_each(changes.added, review);
    for (const std::vector<Block>* blocks : {&changes.removed, &changes.added}) {
        for (const Block& block : *blocks) {
            std::ranges::for_each(allFaces, [&](Face face) { standing.forEachIn(block.cellsBeyond(face), review); });
        }
    }
    std::ranges::for_each(stale, [&](const Int3& key) { remesh(key, remnant); });
    updateShards(changes, remnant);
    // Linked copies share their meshes only while their chunks are those of the level.
    if (patches_->empty()) {
        plain_ = standing;
    }
}

} // namespace corbel
