#include "engine/runtime/piece_meshes.h"

#include "engine/core/parallel.h"
#include "engine/meshing/block_mesher.h"

namespace corbel {
namespace {

PieceMeshes::Mesh sharedOrNull(std::vector<PartMesh> parts) {
    return parts.empty() ? nullptr : std::make_shared<std::vector<PartMesh>>(std::move(parts));
}

/// Adds `blocks` to the meshes that there are.
PieceMeshes::Meshes surfacesWith(const BlockGrid& blocks, const MaterialTable& materials, BrokenMesher::Meshes parts) {
    const auto isClear = [&](const BlockKind& kind) { return materials[kind.material].look.isClear(); };
    const auto isSeen = [&](const BlockKind& kind) { return !materials[kind.material].look.isUnseen(); };
    const BlockGrid clear = blocks.ofKinds(isClear);
    std::ranges::move(meshParts(clear.ofKinds(isSeen)), std::back_inserter(parts.clear));
    std::ranges::move(meshParts(clear.empty() ? blocks : blocks.ofKinds(std::not_fn(isClear))),
                      std::back_inserter(parts.solid));
    return {sharedOrNull(std::move(parts.solid)), sharedOrNull(std::move(parts.clear))};
}

void meshHarm(const HarmedBlocks& harmed, PieceMeshes::Meshes& meshes) {
    meshes.cracked = meshOrNull(harmed.cracked);
    meshes.crackLines = sharedOrNull(harmed.crackLines);
    std::ranges::transform(harmed.damaged, meshes.damaged.begin(), meshOrNull);
}

} // namespace

PieceMeshes::Mesh meshOrNull(const BlockGrid& blocks) {
    return sharedOrNull(meshParts(blocks));
}

PieceMeshes::Mesh PieceMeshes::meshOfSingle(const Block& block) {
    const Single key{{block.cell.x, block.cell.y, block.cell.z}, block.kind};
    const auto known = singles_->find(key);
    Mesh mesh = known != singles_->end() ? known->second.lock() : nullptr;
    if (!mesh) {
        mesh = meshOrNull(BlockGrid({&block, 1}));
        std::erase_if(singles_.edit(), [](const auto& entry) { return entry.second.expired(); });
        singles_.edit()[key] = mesh;
    }
    return mesh;
}

void PieceMeshes::remesh(Entry& entry, const Piece& piece, const MaterialTable& materials, const Breaks* breaks) {
    const BlockGrid blocks(piece.shape->blocks);
    if (!entry.meshes.solid && !entry.meshes.clear) {
        entry.meshes = surfacesWith(blocks, materials, {});
    }
    if (BrokenBlocks broken = breaks != nullptr && !entry.broken.solid && !entry.broken.clear
                                  ? breaks->ofPiece(piece, blocks)
                                  : BrokenBlocks();
        !broken.meshes.solid.empty() || !broken.meshes.clear.empty()) {
        entry.broken = surfacesWith(broken.plain, materials, std::move(broken.meshes));
        entry.unbroken = broken.plain;
    }
    meshHarm({blocks, *piece.damage, piece.joints, materials}, entry.meshes);
    if (entry.unbroken) {
        meshHarm({*entry.unbroken, *piece.damage, piece.joints, materials}, entry.broken);
    } else {
        entry.broken = entry.meshes;
    }
}

void PieceMeshes::update(const PieceSet& pieces, const MaterialTable& materials, const Breaks* breaks) {
    entries_.truncate(pieces.nextId());
    while (entries_.size() < pieces.nextId()) {
        entries_.append({});
    }
    std::vector<std::pair<Entry*, const Piece*>> stale;
    for (PieceId id = 0; id < pieces.nextId(); ++id) {
        const Piece& piece = pieces[id];
        const Entry& known = entries_[id];
        if (known.shape == piece.shape && known.damage.sameAs(piece.damage) && known.joints.sameAs(piece.joints)) {
            continue;
        }
        Entry& entry = entries_.edit(id);
        if (entry.shape != piece.shape) {
            entry = {piece.shape};
        }
        entry.damage = piece.damage;
        entry.joints = piece.joints;
        if (!piece.shape) {
            continue;
        }
        const Block& first = piece.shape->blocks[0];
        if (const MaterialLook& look = materials[first.kind.material].look;
            piece.shape->blocks.size() == 1 && !first.kind.shape.isCube() && !look.isUnseen()) {
            (look.isClear() ? entry.meshes.clear : entry.meshes.solid) = meshOfSingle(first);
        }
        stale.emplace_back(&entry, &piece);
    }
    parallelFor(stale.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (const auto& [entry, piece] : std::span(stale).subspan(begin, end - begin)) {
            remesh(*entry, *piece, materials, breaks);
        }
    });
}

} // namespace corbel
