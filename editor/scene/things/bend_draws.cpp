#include "editor/scene/things/bend_draws.h"

#include "editor/scene/marks/motion_marks.h"
#include "editor/scene/piece_draws.h"
#include "engine/simulation/ties/bends.h"

namespace corbel {

void BendDraws::add(Session& session, Picture& picture) {
    const WorldView world = session.world();
    const auto gridOf = [&](PieceId id) {
        return world.pieces[id].shape->gridPoseFor(drawnPose(id, world.pieces[id], session.playback()));
    };
    std::map<BlockKind, PieceMeshes::Mesh> known = std::exchange(meshes_, {});
    for (const auto& [id, pose, blocks] : bendsOf(world.ties, world.materials, gridOf)) {
        PieceMeshes::Mesh& mesh = meshes_.try_emplace(blocks[0].kind, known[blocks[0].kind]).first->second;
        if (!mesh) {
            mesh = std::make_shared<std::vector<PartMesh>>(meshParts(BlockGrid(blocks)));
        }
        if (!world.slice || pose.position.y < *world.slice * cellSize) {
            addPieceMesh(mesh, pose, boundsAround(blocks).placed(pose), {}, picture.solids);
        }
    }
}

} // namespace corbel
