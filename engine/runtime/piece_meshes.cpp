#include "engine/runtime/piece_meshes.h"

#include "engine/core/parallel.h"
#include "engine/meshing/block_mesher.h"

namespace corbel {

PieceMeshes::Mesh meshOrNull(const BlockGrid& blocks) {
    return blocks.empty() ? nullptr : std::make_shared<std::vector<PartMesh>>(meshParts(blocks));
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

void PieceMeshes::update(const PieceSet& pieces, const MaterialTable& materials) {
    entries_.truncate(pieces.nextId());
    while (entries_.size() < pieces.nextId()) {
        entries_.append({});
    }
    const auto isClear = [&](const BlockKind& kind) { return materials[kind.material].look.isClear(); };
    const auto isSeen = [&](const BlockKind& kind) { return !materials[kind.material].look.isUnseen(); };
    std::vector<Entry*> stale;
    for (PieceId id = 0; id < pieces.nextId(); ++id) {
        const Piece& piece = pieces[id];
        const Entry& known = entries_[id];
        if (known.shape == piece.shape && known.damage.sameAs(piece.damage) && known.joints.sameAs(piece.joints)) {
            continue;
        }
        Entry& entry = entries_.edit(id);
        entry = {piece.shape, piece.damage, piece.joints,
                 entry.shape == piece.shape ? Meshes{entry.meshes.solid, entry.meshes.clear} : Meshes()};
        if (!piece.shape) {
            continue;
        }
        if (const std::vector<Block>& blocks = piece.shape->blocks;
            blocks.size() == 1 && !blocks[0].kind.shape.isCube() && isSeen(blocks[0].kind)) {
            (isClear(blocks[0].kind) ? entry.meshes.clear : entry.meshes.solid) = meshOfSingle(blocks[0]);
        }
        stale.push_back(&entry);
    }
    parallelFor(stale.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (Entry* entry : std::span(stale).subspan(begin, end - begin)) {
            const BlockGrid blocks(entry->shape->blocks);
            const HarmedBlocks harmed(blocks, *entry->damage, entry->joints, materials);
            Meshes& meshes = entry->meshes;
            if (!meshes.solid && !meshes.clear) {
                const BlockGrid clear = blocks.ofKinds(isClear);
                meshes.clear = meshOrNull(clear.ofKinds(isSeen));
                meshes.solid = meshOrNull(clear.empty() ? blocks : blocks.ofKinds(std::not_fn(isClear)));
            }
            meshes.cracked = meshOrNull(harmed.cracked);
            std::ranges::transform(harmed.damaged, meshes.damaged.begin(), meshOrNull);
        }
    });
}

} // namespace corbel
