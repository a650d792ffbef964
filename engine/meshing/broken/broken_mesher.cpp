#include "engine/meshing/broken/broken_mesher.h"

#include "engine/meshing/broken/break_shaper.h"
#include "engine/meshing/broken/fabric.h"

namespace corbel {

bool isPane(const BlockKind& kind, const MaterialTable& materials) {
    const Material& material = materials[kind.material];
    return fabricOf(material) == Fabric::Glass && !material.look.isUnseen() && !kind.part.isBeam();
}

BrokenMesher::Mesh& BrokenMesher::meshFor(const BlockKind& kind, const Cell& cell) {
    const bool isClear = remnant_.materials[kind.material].look.isClear();
    // Patterns lie as on a plain mesh if the origin is that of a chunk.
    return meshes_.try_emplace({isClear, kind.part}, Mesh{cell & -BlockChunk::side}).first->second;
}

void BrokenMesher::add(const BrokenBlock& broken) {
    Mesh& own = meshFor(broken.block.kind, broken.block.cell);
    addBrokenBlock(broken, remnant_, own.origin, own.mesh);
}

void BrokenMesher::addShardsOf(const Block& pane, const FrameTest& counts) {
    if (!isPane(pane.kind, remnant_.materials) || remnant_.blocks.at(pane.cell - remnant_.home)) {
        return;
    }
    const auto beyond = [&](Face face) {
        return pane.pose().toWorld(Vec3(face.step()) * (pane.kind.extent() / 2.0 + fineCellSize / 2));
    };
    const int thinAxis = std::ranges::min(std::array{0, 1, 2}, {}, [&](int axis) {
        return std::pair(remnant_.whole.holding(beyond({axis, 1})) || remnant_.whole.holding(beyond({axis, -1})),
                         pane.kind.extent()[axis]);
    });
    for (const Face edge : allFaces) {
        const auto frame =
            edge.axis == thinAxis ? std::nullopt : remnant_.blocks.holding(beyond(edge) - toMetres(remnant_.home));
        if (frame && !isPane(frame->kind, remnant_.materials) && (!counts || counts(*frame))) {
            Mesh& own = meshFor(pane.kind, pane.cell - remnant_.home);
            addShards(pane, edge, thinAxis, own.origin + remnant_.home, own.mesh);
        }
    }
}

BrokenMesher::Meshes BrokenMesher::take() {
    Meshes all;
    for (const auto& [key, own] : std::exchange(meshes_, {})) {
        // The copy takes no more memory than it needs.
        if (!own.mesh.indices.empty()) {
            (key.first ? all.clear : all.solid)
                .push_back({std::make_shared<BlockMesh>(own.mesh), poseOfCell(*key.second, own.origin)});
        }
    }
    return all;
}

} // namespace corbel
