#include "editor/scene/piece_draws.h"

#include "editor/scene/marks/motion_marks.h"

namespace corbel {
namespace {

struct ShownPiece {
    PieceId id;
    const Piece* piece;
    Pose pose;
    Box bounds;
    const PieceMeshes::Meshes* meshes;
};

/// Draws `meshOf(shown)` for each piece for which that is not null.
template <class MeshOf>
void addEach(std::span<const ShownPiece> pieces, const BlockDraw& style, std::vector<BlockDraw>& draws,
             const MeshOf& meshOf) {
    for (const ShownPiece& shown : pieces) {
        if (const PieceMeshes::Mesh& mesh = meshOf(shown)) {
            addPieceMesh(mesh, shown.pose, shown.bounds, style, draws);
        }
    }
}

BlockDraw tintOf(std::uint32_t color, float opacity) {
    return {.look = BlockDraw::Look::Tint, .color = color, .strength = opacity};
}

void addPieceLoads(std::span<const ShownPiece> pieces, const PieceLoadUpdater& loads, Picture& picture) {
    for (std::size_t grade = 0; grade < marks::load.size(); ++grade) {
        addEach(pieces, loadStyle(grade, marks::loadOpacity), picture.marks, [&](const ShownPiece& shown) {
            const PieceLoadUpdater::Graded* graded = loads.find(*shown.piece);
            return graded != nullptr ? (*graded)[grade] : nullptr;
        });
    }
}

/// On the nearest pieces before the eye, for as long as that can be afforded.
void showBrokenFaces(std::span<ShownPiece> pieces, const PieceMeshes& meshes, const Allowance& allowance,
                     const Camera& camera) {
    const Vec3 forward = camera.forward();
    std::vector<std::pair<double, ShownPiece*>> near;
    for (ShownPiece& shown : pieces) {
        const double metre = metreSeenIn(shown.bounds, camera);
        if (metre > allowance.smallestBreak &&
            dot(shown.bounds.centre() - camera.eye, forward) > -shown.piece->shape->radius) {
            near.emplace_back(metre, &shown);
        }
    }
    std::ranges::sort(near, std::greater());
    std::size_t left = allowance.mostBrokenTriangles;
    for (const auto& [metre, shown] : near) {
        const PieceMeshes::Meshes& broken = meshes.broken(shown->id);
        std::size_t triangles = 0;
        for (const PartMesh& part : broken.solid ? std::span(*broken.solid) : std::span<const PartMesh>()) {
            triangles += part.mesh->indices.size() / 3;
        }
        if (triangles <= left) {
            left -= triangles;
            shown->meshes = &broken;
            shown->bounds = shown->bounds.grown(raggedReach);
        }
    }
}

} // namespace

void addPieceMesh(const PieceMeshes::Mesh& parts, const Pose& grid, const Box& bounds, const BlockDraw& style,
                  std::vector<BlockDraw>& draws) {
    for (const auto& [mesh, pose] : parts ? std::span(*parts) : std::span<const PartMesh>()) {
        draws.push_back(
            {mesh, grid.carrying(pose), bounds, style.look, style.color, style.strength, Vec3(1), true, true});
    }
}

BlockDraw damageStyle(std::size_t grade, Overlay overlay) {
    if (overlay == Overlay::Damage) {
        return tintOf(marks::damage[grade + 1], 1);
    }
    return {.look = BlockDraw::Look::Cracks, .strength = static_cast<float>(grade + 1) / damageGrades};
}

BlockDraw crackedStyle() {
    return damageStyle(1, Overlay::None);
}

BlockDraw crackLineStyle() {
    return tintOf(0x17110f, 0.88F);
}

BlockDraw loadStyle(std::size_t grade, float opacity) {
    return {.look = grade < LoadSurvey::overloadedGrade || grade == LoadSurvey::yieldingGrade
                        ? BlockDraw::Look::Tint
                        : BlockDraw::Look::Stripes,
            .color = marks::load[grade],
            .strength = opacity};
}

void addPieces(Session& session, const PieceMeshes& meshes, Overlay overlay, bool showsSleep, const Allowance* breaks,
               Picture& picture) {
    const WorldView world = session.world();
    std::vector<ShownPiece> pieces;
    pieces.reserve(world.pieces.falling().size());
    world.pieces.forEach([&](PieceId id, const Piece& piece) {
        if (world.shows(piece)) {
            pieces.push_back({id, &piece, piece.shape->gridPoseFor(drawnPose(id, piece, session.playback())),
                              piece.roughBounds().swept(-piece.velocity * frameTime), &meshes[id]});
        }
    });
    if (breaks != nullptr) {
        showBrokenFaces(pieces, meshes, *breaks, picture.camera);
    }
    const auto solidOf = [&](const ShownPiece& shown) -> auto& { return shown.meshes->solid; };
    const auto tint = [&](std::uint32_t color, float opacity, const auto& wanted) {
        addEach(pieces, tintOf(color, opacity), picture.marks,
                [&](const ShownPiece& shown) { return wanted(shown) ? solidOf(shown) : nullptr; });
    };
    picture.solids.reserve(picture.solids.size() + pieces.size());
    addEach(pieces, {}, picture.solids, solidOf);
    addEach(pieces, {}, picture.glass, [&](const ShownPiece& shown) -> auto& { return shown.meshes->clear; });
    if (showsSleep) {
        tint(marks::asleep, 0.7F, [](const ShownPiece& shown) { return shown.piece->isRubble; });
        tint(marks::awake, 0.7F, [](const ShownPiece& shown) { return !shown.piece->isRubble; });
    } else if (overlay == Overlay::Damage) {
        addEach(pieces, tintOf(marks::damage[0], marks::overlayOpacity), picture.marks, solidOf);
    } else if (const PieceLoadUpdater* loads =
                   overlay == Overlay::Utilisation ? session.analysis().pieceLoads() : nullptr) {
        addPieceLoads(pieces, *loads, picture);
    }
    for (std::size_t grade = 0; grade < damageGrades; ++grade) {
        addEach(pieces, damageStyle(grade, overlay), picture.marks,
                [&](const ShownPiece& shown) -> auto& { return shown.meshes->damaged[grade]; });
    }
    if (overlay != Overlay::Damage) {
        addEach(pieces, crackedStyle(), picture.marks,
                [&](const ShownPiece& shown) -> auto& { return shown.meshes->cracked; });
        addEach(pieces, crackLineStyle(), picture.marks,
                [&](const ShownPiece& shown) -> auto& { return shown.meshes->crackLines; });
    }
    tint(marks::selected, 0.3F,
         [inspected = session.inspection().target().piece](const ShownPiece& shown) { return shown.id == inspected; });
}

} // namespace corbel
