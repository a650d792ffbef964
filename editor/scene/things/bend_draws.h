#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"
#include "engine/runtime/piece_meshes.h"

namespace corbel {

/// Draws bent members as bent, and bars across open cracks.
class BendDraws {
public:
    void add(Session& session, Picture& picture);

private:
    std::map<BlockKind, PieceMeshes::Mesh> meshes_; ///< by the first block of each form that was last drawn
};

} // namespace corbel
