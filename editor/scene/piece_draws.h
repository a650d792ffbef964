#pragma once

#include "editor/document/session.h"
#include "editor/scene/aftermath/aftermath_draws.h"
#include "editor/scene/overlays.h"
#include "editor/scene/picture.h"
#include "engine/runtime/piece_meshes.h"

namespace corbel {

/// How blocks are marked that have this grade of damage, that have a broken joint, and that have this grade of load.
BlockDraw damageStyle(std::size_t grade, Overlay overlay);
BlockDraw crackedStyle();
BlockDraw crackLineStyle();
BlockDraw loadStyle(std::size_t grade, float opacity);

/// Adds the pieces and their marks. Marks of one style follow each other, so that they can be drawn as one. Without
/// `breaks` none has broken faces.
void addPieces(Session& session, const PieceMeshes& meshes, Overlay overlay, bool showsSleep, const Allowance* breaks,
               Picture& picture);

/// Adds nothing for a null mesh.
void addPieceMesh(const PieceMeshes::Mesh& parts, const Pose& grid, const Box& bounds, const BlockDraw& style,
                  std::vector<BlockDraw>& draws);

} // namespace corbel
